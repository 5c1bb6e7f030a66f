import { at, cel, flat, inked, line, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { between, ellipse, polyline, type Point } from '../../kit/paths';
import { seeded } from '../../kit/scatter';
import { gape, isHurt, type BossPose } from './bossRig';

const OUTLINE = 2.2;
const TAPER_STEPS = 14;

export function solid(path: string, colour: string, depth = 5, detail = ''): string {
  return cel(path, colour, depth, detail, { outline: OUTLINE });
}

/** A band with an outline: straps, trim, hafts. */
export function strap(path: string, colour: string, width: number): string {
  return line(path, INK, width + OUTLINE * 1.8) + line(path, colour, width);
}

export function stud(x: number, y: number, colour: string = PALETTE.steel, radius = 2.6): string {
  return inked(ellipse(x, y, radius), colour, 1.3);
}

/** A place on a curve, and the width of a limb there. */
type Knot = readonly [x: number, y: number, width: number];

function knotAlong(knots: readonly Knot[], share: number): Knot {
  const nearer = knots.slice(1).map((to, index): Knot => {
    const from = knots[index] ?? to;
    const [x, y] = between([from[0], from[1]], [to[0], to[1]], share);
    return [x, y, from[2] + (to[2] - from[2]) * share];
  });
  return nearer.length ? knotAlong(nearer, share) : (knots[0] ?? [0, 0, 0]);
}

/** The outline of a limb, horn or tail along the Bézier curve that the knots steer. */
export function taper(...knots: Knot[]): string {
  const side = (sign: number): Point[] =>
    Array.from({ length: TAPER_STEPS + 1 }, (_, step) => {
      const share = step / TAPER_STEPS;
      const [x, y, width] = knotAlong(knots, share);
      const [aheadX, aheadY] = knotAlong(knots, share + 0.01);
      const reach = (sign * width) / 2 / Math.hypot(aheadX - x, aheadY - y);
      return [x + (aheadY - y) * reach, y - (aheadX - x) * reach];
    });
  const [out, back] = [side(1), side(-1).toReversed()];
  const cap = (to: readonly Point[]): string => `A.1 .1 0 0 1${polyline(to).slice(1)}`;
  return `${polyline(out)}${cap(back.slice(0, 1))}L${polyline(back).slice(1)}${cap(out.slice(0, 1))}Z`;
}

/** The outline of a mass of fur, whose tufts sweep round it. */
export function shag(x: number, y: number, rx: number, ry: number, tufts: number): string {
  const scatter = seeded(tufts * 977 + rx);
  const place = (turn: number, reach: number): string => {
    const angle = (turn / tufts) * Math.PI * 2;
    return `${(x + Math.cos(angle) * rx * reach).toFixed(1)} ${(y + Math.sin(angle) * ry * reach).toFixed(1)}`;
  };
  const tuft = (index: number): string => {
    // Tufts hang: they sweep clockwise on the right and against the clock on the left.
    const isRight = Math.cos(((index + 0.5) / tufts) * Math.PI * 2) > 0;
    const tip = place(index + (isRight ? 0.9 : 0.1), 1.04 + scatter() * 0.16);
    const [rise, drop] = isRight ? [1, 0.92] : [0.92, 1];
    return `Q${place(index + 0.3, rise)} ${tip}Q${place(index + 0.7, drop)} ${place(index + 1, 0.84)}`;
  };
  return `M${place(0, 0.84)}${repeat(tufts, tuft)}Z`;
}

/** A tusk, claw or stud, 26 long before scaling. */
export function fang(
  x: number,
  y: number,
  turn: number,
  size = 1,
  colour: string = PALETTE.bone,
): string {
  const shape = cel('M-7 0Q-7-14 0-26Q7-14 7 0Q0 4-7 0Z', colour, 3, '', {
    outline: OUTLINE / size,
  });
  return at(x, y, shape, turn, size);
}

/** A shard of ice, 48 long before scaling. */
export function icicle(x: number, y: number, turn: number, size = 1, colour = '#aef0ff'): string {
  const outline = 'M-8 0L-11-28L0-48L11-28L8 0Z';
  const facets =
    flat('M1 0L2-27L0-48L11-28L8 0Z', PALETTE.blue, 0.4) + flat('M0-48L-11-28L-4-24Z', '#fff', 0.9);
  return at(x, y, flat(outline, colour) + facets + line(outline, INK, OUTLINE / size), turn, size);
}

/** A closed hand, 50 across before scaling. */
export function fist(x: number, y: number, colour: string, size = 1, turn = 0): string {
  const fingers = line('M28-8H5M28 3H5M26 13H5M-14-12Q-2-16 2-6', INK, 2 / size);
  const hand = cel('M-24-18Q0-28 24-18Q30 2 22 20Q0 28-22 20Q-30 0-24-18Z', colour, 6, fingers, {
    outline: OUTLINE / size,
  });
  return at(x, y, hand, turn, size);
}

interface EyeLook {
  colour: string;
  brow: string;
  size: number;
}

/** An angry eye whose brow falls to the right. The eye that `winces` shuts at a blow. */
export function eye(pose: BossPose, { colour, brow }: EyeLook, winces = true): string {
  const eyebrow = inked('M-18-19L16-5L14 2L-17-10Z', brow, 1.8);
  const marked = (path: string): string => line(path, colour, 7) + line(path, INK, 3.8);
  if (pose.fall) return marked('M-9-7l16 16m0-16l-16 16');
  if (isHurt(pose) && winces) return marked('M-11-4L8 4L-10 11') + at(0, -3, eyebrow);
  const pupil = isHurt(pose) ? ellipse(-1, 3, 2.4) : ellipse(1, 3, 3.4, 5);
  const inside = flat(pupil, INK) + flat(ellipse(-5, 1, 1.7), '#fff');
  const ball = cel('M-13-11L12 0Q9 13-3 12Q-16 10-13-11Z', colour, 1.6, inside, { outline: 2 });
  return ball + at(0, isHurt(pose) ? -3 : 0, eyebrow);
}

/** Both eyes about the bridge of the nose; the far one is a little smaller. */
export function eyes(pose: BossPose, x: number, y: number, look: EyeLook): string {
  const pair = at(-18, 0, eye(pose, look, false)) + at(17, 0, eye(pose, look), 0, -0.88, 0.92);
  return at(x, y, pair, 0, look.size);
}

/** A snarl from the middle of its upper lip, which opens to a roar. */
export function maw(pose: BossPose, half: number, depth: number, teeth: number): string {
  const drop = depth * (0.55 + gape(pose) * 0.6);
  const sag = isHurt(pose) ? -half * 0.3 : half * 0.2;
  const pitch = (half * 2) / teeth;
  const tooth = (index: number): string => {
    const left = index * pitch - half;
    const tip = sag * 0.4 + pitch * (index % 2 ? 0.8 : 1.1);
    return `M${left} -12V${sag * 0.3}L${left + pitch / 2} ${tip}L${left + pitch} ${sag * 0.3}V-12Z`;
  };
  const inside =
    inked(ellipse(0, drop, half * 0.6, drop * 0.36), '#e8566b', 1.4) +
    inked(repeat(teeth, tooth), '#fff', 1.3);
  const lips = `M${-half} 0Q0 ${sag} ${half} -2Q${half} ${drop} 0 ${drop}T${-half} 0Z`;
  return cel(lips, '#5e1420', 0.1, inside, { outline: 2.4 });
}

/** Creases and folds, a darker tone of what they lie on. */
export function creases(path: string, colour: string, width = 2.2): string {
  return line(path, shade(colour, 0.5), width);
}

/** A right wing of skin from its root, 170 long. */
export function wing(skin: string, bone: string): string {
  const folds = flat(
    'M88-88L116 24Q100 2 86 8ZM88-88L170 8Q156-6 146-6ZM88-88L62 36Q52 18 42 18Z',
    INK,
    0.16,
  );
  const membrane = 'M0-14Q40-84 88-88Q146-64 170 8Q132-18 116 24Q84-8 62 36Q34 8 0 30Z';
  return (
    fang(88, -90, 14, 1) +
    solid(membrane, skin, 8, folds) +
    solid(taper([88, -86, 8], [112, -40, 6], [116, 24, 1]), bone, 1.5) +
    solid(taper([88, -86, 8], [82, -30, 6], [62, 36, 1]), bone, 1.5) +
    solid(taper([88, -88, 13], [146, -64, 10], [170, 8, 1]), bone, 2) +
    solid(taper([0, -8, 20], [36, -78, 12], [88, -88, 14]), bone, 3)
  );
}
