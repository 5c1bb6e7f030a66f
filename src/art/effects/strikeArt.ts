import type { Family } from '../../content/pieces';
import { ARROW } from '../heroes/weapons';
import { memoise, standing, type Drawing } from '../kit/drawing';
import { at, flat, line, repeat, scaled } from '../kit/marks';
import { ellipse, polyline, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { crescent, polar, sliver, toned } from './effectShapes';
import { FAMILY_TONES, type Tones } from './families';

// A strike comes from the left. Its origin is its victim's chest, and it is about 50 in radius.

interface Moment {
  /** How far it has opened, of its full size. */
  readonly grown: number;
  /** How much of its thickness is left. */
  readonly left: number;
  /** How far through its life it is. */
  readonly age: number;
}

const MOMENTS: readonly Moment[] = [
  { grown: 0.6, left: 1, age: 0 },
  { grown: 0.92, left: 1, age: 0.2 },
  { grown: 1, left: 0.95, age: 0.45 },
  { grown: 1.05, left: 0.6, age: 0.75 },
  { grown: 1.08, left: 0.25, age: 1 },
];

/** The frame that stands for the whole, when motion is reduced. */
export const STILL_FRAME = 2;
export const STRIKE_MS = 380;

const GROUND = 24;

type Draw = (tones: Tones, moment: Moment) => string;

function flash(tones: Tones, radius: number, tips = 8): string {
  return toned(tones, (girth) => star(0, 0, radius * girth, radius * girth * 0.42, tips));
}

/** Copies of a mark, thrown outward as the strike ages. */
function thrown(count: number, { age, left }: Moment, mark: string): string {
  return repeat(count, (index) => {
    const degrees = 17 + (index * 360) / count + (index % 3) * 11;
    const reach = (26 + age * 26) * (index % 2 ? 0.85 : 1.05);
    return at(...polar(reach, degrees), mark, degrees, 0.4 + left * 0.7);
  });
}

function spark(tones: Tones): string {
  return toned(tones, (girth) => sliver(-7, 8, 2.6 * girth));
}

function groundRing({ edge, body }: Tones, { age, left }: Moment): string {
  const ring = ellipse(0, GROUND, 26 + age * 22, 9 + age * 8);
  return line(ring, edge, 7 * left) + line(ring, body, 4.4 * left) + line(ring, '#fff', 1.6 * left);
}

const slash: Draw = (tones, moment) => {
  const { grown, left, age } = moment;
  const [from, to] = [-125 + age * 70, -60 + grown * 125];
  const arc = toned(tones, (girth) => crescent(60 - (1 - girth) * 7, 30 * girth * left, from, to));
  return flash(tones, 24 * left) + at(-38, 8, arc, 8, 1, 0.9) + thrown(5, moment, spark(tones));
};

const arrow: Draw = (tones, { grown, left, age }) => {
  const wake = toned(tones, (girth) => sliver(-62 + age * 50, 58 * grown, 9 * girth * left));
  const hoop = (x: number, size: number): string => {
    const bow = (girth: number): string => `M0-22Q${8 + 14 * girth * left} 0 0 22Q8 0 0-22Z`;
    return at(x, 0, toned(tones, bow), 0, size * grown);
  };
  const splinters = repeat(4, (index) =>
    at(0, 0, at(26 + age * 26, 0, spark(tones), 0, left * 1.3), [-44, -22, 24, 47][index]),
  );
  const shaft = left > 0.5 ? at(-17, 0, ARROW, 0, 1.7) : '';
  return at(
    0,
    0,
    hoop(6 + age * 8, 1.35) +
      hoop(24 + age * 14, 0.85) +
      wake +
      splinters +
      flash(tones, 22 * left, 6) +
      shaft,
    8,
  );
};

const FLAME =
  'M0 0C-24 0-34-16-28-36Q-25-28-19-27Q-24-48-10-62Q-10-50-3-47Q-2-66 9-80Q8-60 19-48Q23-52 23-60Q38-36 30-18Q24 0 0 0Z';

const fire: Draw = (tones, moment) => {
  const { grown, left, age } = moment;
  const tongues =
    flat(FLAME, tones.edge) +
    at(0, -2, flat(FLAME, tones.body), 0, 0.74) +
    at(0, -4, flat(FLAME, '#fff'), 0, 0.4);
  const ember = toned(tones, (girth) => star(0, 0, 6 * girth, 3 * girth, 4));
  // It flickers by turning over from frame to frame, and lifts off as it dies.
  const flicker = age === 0.2 || age === 0.75 ? -1 : 1;
  const size = grown * (0.2 + 0.8 * left);
  const side = (sign: number): string =>
    at(sign * (22 + age * 14), GROUND, tongues, sign * 28, size * 0.5);
  return (
    side(-1) +
    side(1) +
    at(0, GROUND + 3 - (1 - left) * 56, tongues, 0, size * flicker * 1.1, size * 1.05) +
    at(0, -16, thrown(7, moment, ember))
  );
};

/** Where each spike of ice stands, how far it leans, and its height. The last is in front. */
const SPIKES = [
  [-3, -5, 76],
  [11, 20, 60],
  [-15, -27, 56],
  [22, 52, 42],
  [-24, -58, 36],
  [3, 8, 30],
] as const;

const ice: Draw = (tones, moment) => {
  const { grown, left } = moment;
  const spikes = SPIKES.map(([x, lean, height]) => {
    const tall = height * grown * (left < 0.5 ? 0.45 : 1);
    const prism = (girth: number): string => {
      const [half, tip] = [height * 0.15 * girth * (0.4 + 0.6 * left), tall * (0.8 + 0.2 * girth)];
      return `M${-half * 0.6} 0L${-half} ${-tip * 0.68}L0 ${-tip}L${half} ${-tip * 0.6}L${half * 0.6} 0Z`;
    };
    return at(x, GROUND + 2, toned(tones, prism), lean);
  });
  const flake = toned(tones, (girth) => star(0, 0, 8 * girth, 3 * girth, 6));
  return groundRing(tones, moment) + spikes.join('') + at(0, -12, thrown(6, moment, flake));
};

const BOLT = 'M4-112H26L7-76L24-78L2-38L16-40L-6 22L-3-22L-18-20L-3-60L-20-57Z';

const lightning: Draw = (tones, moment) => {
  const { left, age } = moment;
  const bolt =
    line(BOLT, tones.edge, 11 * left) + line(BOLT, tones.body, 5.5 * left) + flat(BOLT, '#fff');
  const crackle =
    line('M-8 0l5-4l3 7l8-4', tones.edge, 4.4) + line('M-8 0l5-4l3 7l8-4', tones.body, 2.2);
  return (
    groundRing(tones, moment) +
    flash(tones, 32 * left, 7) +
    at(0, 0, bolt, 0, (age === 0.45 ? -1 : 1) * left, 1) +
    thrown(6, moment, crackle)
  );
};

const poison: Draw = (tones, moment) => {
  const { grown, left, age } = moment;
  const cloud = (x: number, y: number, radius: number): string => {
    const size = radius * grown * (0.25 + 0.75 * left);
    const billow = (girth: number): string =>
      puff(0, 0, size * girth, size * girth * 0.8, seeded(radius), 7);
    const tints =
      flat(billow(1), tones.edge) +
      flat(billow(0.84), tones.body) +
      at(-size / 5, -size / 5, flat(billow(0.3), '#fff'));
    return at(x * (0.8 + age * 0.5), y - age * 12, tints);
  };
  const bubble =
    flat(ellipse(0, 0, 6), tones.edge) +
    flat(ellipse(0, 0, 4.4), tones.body) +
    flat(ellipse(-1.4, -1.4, 1.8), '#fff');
  const bubbles = repeat(6, (index) =>
    at(
      (index - 2.5) * 14,
      -18 - ((index * 7) % 5) * 6 - age * 28,
      bubble,
      0,
      0.6 + (index % 3) * 0.3,
    ),
  );
  return cloud(2, -12, 23) + cloud(-22, 10, 21) + cloud(22, 13, 19) + cloud(0, 20, 15) + bubbles;
};

const holy: Draw = (tones, moment) => {
  const { grown, left, age } = moment;
  const ray = (x: number, height: number, half: number): string => {
    const beam = toned(tones, (girth) => sliver(-height * grown, 6, half * girth * left));
    return at(x, GROUND, beam, 90 + x * 0.7);
  };
  const shaft = ray(-20, 84, 6) + ray(20, 92, 6) + ray(0, 132, 17);
  const glint = toned(tones, (girth) => star(0, 0, 11 * girth, 3.6 * girth, 4));
  const glints = repeat(4, (index) =>
    at(
      (index % 2 ? 1 : -1) * (38 - index * 3),
      6 - index * 17 - age * 22,
      glint,
      0,
      0.5 + left * 0.6,
    ),
  );
  const halo = at(0, -68 - age * 8, groundRing(tones, { grown, left, age: 0 }), 0, 0.9 * grown);
  return groundRing(tones, moment) + shaft + halo + glints;
};

const shadow: Draw = (tones, moment) => {
  const { grown, left, age } = moment;
  const arm = toned(tones, (girth) => crescent(30 - (1 - girth) * 7, 20 * girth * left, -200, -10));
  const whirl = repeat(3, (index) => at(0, 0, at(17, 0, arm), index * 120 + age * 150));
  const gloom = flat(puff(0, 0, 22 * left, 22 * left, seeded(3), 9), tones.edge);
  const eye = flat('M4 2L20-9Q20 5 11 5Z', tones.body) + flat('M8 2L17-4Q16 3 11 3Z', '#fff');
  const eyes = scaled(left * 0.85, eye + at(0, 0, eye, 0, -1));
  return scaled(grown * 1.15, whirl + gloom + eyes);
};

const shield: Draw = ({ edge, body }, moment) => {
  const { grown, left } = moment;
  const outline = 'M0-46Q16-36 35-37Q40 18 0 42Q-40 18-35-37Q-16-36 0-46Z';
  const rim =
    line(outline, edge, 10 * left) +
    line(outline, body, 6.4 * left) +
    line(outline, '#fff', 2.4 * left);
  const gleam = at(27, -34, flash({ edge, body }, 19 * left, 4));
  // It is a frame and not a plate, so that whoever it guards is still seen.
  return at(0, -4, flat(outline, body, 0.35 * left) + rim + gleam, 0, grown);
};

const arcane: Draw = (tones, moment) => {
  const { grown, left, age } = moment;
  const radius = 40 * grown;
  const corners = Array.from({ length: 4 }, (_, index) =>
    polar(radius, index * 90 + 45 + age * 60),
  );
  const sigil = `${ellipse(0, 0, radius)}${polyline(corners)}Z`;
  const mote = toned(tones, (girth) => star(0, 0, 8 * girth, 3 * girth, 4));
  return (
    line(sigil, tones.edge, 6.5 * left) +
    line(sigil, tones.body, 3.2 * left) +
    at(
      0,
      0,
      toned(tones, (girth) => star(0, 0, 54 * girth * left, 14 * girth * left, 4)),
      age * 30,
    ) +
    thrown(5, moment, mote)
  );
};

const rally: Draw = (tones, moment) => {
  const { left, age } = moment;
  const chevron = toned(tones, (girth) => {
    const [half, thick] = [14 + 8 * girth, 8 * girth];
    return `M0 ${-9 - thick}L${half} ${7 - thick}V${7 + thick}L0 ${-9 + thick}L${-half} ${7 + thick}V${7 - thick}Z`;
  });
  const rising = (x: number, y: number, size: number): string =>
    at(x, y - age * 30, chevron, 0, size * (0.35 + 0.65 * left));
  return (
    groundRing(tones, moment) +
    rising(-33, 8, 0.55) +
    rising(33, 2, 0.55) +
    rising(0, -48, 0.85) +
    rising(0, -66, 1)
  );
};

const STRIKES: Readonly<Record<Family, Draw>> = {
  slash,
  arrow,
  fire,
  ice,
  lightning,
  poison,
  holy,
  shadow,
  shield,
  arcane,
  rally,
};

/** The frames of a family's effect, which play once over `STRIKE_MS`. */
export const strikeFrames = memoise((family: Family): readonly Drawing[] =>
  MOMENTS.map((moment) => standing(STRIKES[family](FAMILY_TONES[family], moment), 68, 120, 66)),
);
