import { at, flat, inked, line, mirrored, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { between, ellipse, star, type Point } from '../../kit/paths';
import { impact } from '../parts';
import { creases, eyes, fang, icicle, maw, shag, solid, strap, stud, taper } from './bossParts';
import { gape, isHurt, type BossDrawing, type BossPose } from './bossRig';

const SHELL = '#7a3f9e';
const FACE = '#9a5cbd';
const SILK = '#f2f4ff';
const EYE = '#ff5470';

function leg(hip: Point, knee: Point, foot: Point, colour: string): string {
  const [bowX, bowY] = between(knee, foot, 0.4);
  const bow = bowX + Math.sign(knee[0] - hip[0]) * 24;
  const [, bandY] = between(knee, foot, 0.68);
  const tip = flat(
    `M-400 ${bandY}H400V${foot[1] + Math.sign(foot[1] - knee[1]) * 9}H-400Z`,
    '#9fe4fb',
  );
  return (
    solid(taper([...hip, 24], [...knee, 17]), colour, 4) +
    solid(taper([...knee, 20], [bow, bowY, 30], [...foot, 2]), colour, 4, tip) +
    solid(shag(...knee, 16, 14, 8), SILK, 3)
  );
}

/** Every other leg lifts in a stride, and all of them curl up in death. */
function walkingLegs(pose: BossPose, colour: string, legs: [Point, Point, Point][]): string {
  return legs
    .map(([hip, knee, foot], index) => {
      const step = pose.stride * (index % 2 ? 1 : -1);
      const lift = Math.max(step, 0) * 14;
      const placed: Point = [foot[0] + step * 14, foot[1] - lift];
      const curled = between(placed, [hip[0], -10], pose.fall * 0.5);
      return leg([hip[0], hip[1] + pose.bob], [knee[0] + step * 6, knee[1] - lift], curled, colour);
    })
    .join('');
}

const WEB_MARK =
  line(star(0, 0, 62, 50, 8) + star(0, 0, 86, 72, 8), '#c9a6e8', 2) +
  repeat(4, (spoke) => at(0, 0, line('M0-100V100', '#c9a6e8', 2), spoke * 45)) +
  inked('M-26-40H26L6 0L26 40H-26L-6 0Z', EYE, 2.2) +
  flat('M-20-36H2L-4-12Z', '#fff', 0.5);

const EGGS = repeat(5, (egg) =>
  solid(ellipse(-166 + egg * 17, -104 + (egg % 2) * 12 + egg * 5, 14), '#dff6ff', 4),
);

const ABDOMEN =
  icicle(-142, -226, -44, 0.9) +
  icicle(-106, -252, -18, 1.15) +
  icicle(-62, -256, 8, 0.95) +
  fang(-170, -150, -104, 1.5, shade(SHELL, 0.2)) +
  solid(ellipse(-78, -172, 100, 90), SHELL, 14, at(-86, -184, WEB_MARK, -18)) +
  EGGS +
  line('M-176-112Q-130-100-92-72M-160-84L-120-112', SILK, 2.4);

function head(pose: BossPose): string {
  const smallEye = (x: number, y: number): string =>
    isHurt(pose)
      ? line(`M${x - 5} ${y}h10`, INK, 3)
      : stud(x, y, EYE, 5.5) + flat(ellipse(x - 1.5, y - 1.5, 1.6), '#fff');
  const pincer = at(
    26,
    26,
    solid(taper([2, 16, 16], [8, 44, 12], [-14, 58, 1]), PALETTE.bone, 3) +
      solid(ellipse(0, 8, 14, 17), shade(FACE, 0.15), 4),
    -gape(pose) * 30,
  );
  const tiara =
    mirrored(icicle(28, -40, 30, 0.6) + icicle(15, -44, 14, 0.8)) +
    icicle(0, -46, 0, 1.1) +
    strap('M-36-36Q0-56 36-36', PALETTE.gold, 6) +
    stud(0, -46, EYE, 5);
  return (
    solid('M-52-8Q-50-48 0-48T52-8Q52 40 0 44Q-52 40-52-8Z', FACE, 7) +
    [-34, -11, 15, 36].map((x) => smallEye(x, Math.abs(x) > 20 ? -25 : -29)).join('') +
    eyes(pose, 3, 1, { colour: EYE, brow: '#3a1f55', size: 1.2 }) +
    at(3, 24, maw(pose, 16, 18, 4)) +
    at(3, 0, mirrored(pincer)) +
    at(0, -pose.recoil * 14, tiara, -pose.recoil * 10)
  );
}

function draw(pose: BossPose): string {
  const { swing, recoil, bob, flap } = pose;
  const rear = (pose.fall ? 0 : swing * (swing < 0 ? 16 : 7)) - recoil * 15;
  const upper = (markup: string): string => at(0, bob - 90, at(0, 90, markup), rear);
  const stab = swing * (swing < 0 ? 24 : 30) + flap * 3 - recoil * 14;
  const foreleg = (x: number, y: number, colour: string): string =>
    at(x, y, leg([0, 0], [62, -92], [112, -6], colour), stab);
  return (
    walkingLegs(pose, shade(SHELL, 0.35), [
      [
        [50, -84],
        [128, -128],
        [164, -8],
      ],
      [
        [30, -80],
        [92, -96],
        [116, -10],
      ],
      [
        [-20, -84],
        [-110, -110],
        [-140, -10],
      ],
    ]) +
    at(0, bob * 1.6, ABDOMEN, flap * 0.8) +
    upper(foreleg(84, -136, shade(SHELL, 0.15)) + solid(ellipse(14, -98, 62, 44), SHELL, 8)) +
    walkingLegs(pose, FACE, [
      [
        [-20, -92],
        [-130, -138],
        [-196, -2],
      ],
      [
        [-10, -84],
        [-70, -122],
        [-98, 2],
      ],
      [
        [14, -76],
        [-8, -86],
        [-18, 4],
      ],
    ]) +
    upper(
      solid(
        shag(56, -138, 76, 68, 17),
        SILK,
        8,
        creases('M-2-160l12 6M-6-130h14M4-104l12-6', SILK),
      ) +
        at(40, -84, leg([0, 0], [20, 6], [34, 84], FACE), -Math.abs(stab)) +
        at(72, -140, head(pose), -recoil * 8),
    )
  );
}

export const spiderMatriarch: BossDrawing = {
  stature: 290,
  reach: [218, 312, 236, 12],
  field: {
    height: 123,
    footRadius: 51,
    death: 'roll',
    room: [
      [93, 135, 88, 5],
      [95, 133, 103, 5],
      [121, 149, 91, 40],
    ],
  },
  strike: impact(196, -62, 36),
  draw,
};
