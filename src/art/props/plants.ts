import {
  at,
  cel,
  contour,
  flat,
  inked,
  line,
  repeat,
  rod,
  shadow,
  stamped,
  type CelStyle,
} from '../kit/marks';
import { mix, PALETTE, shade } from '../kit/palette';
import { box, ellipse, puff } from '../kit/paths';
import { seeded, type Scatter } from '../kit/scatter';

export const SNOW = '#f4faff';
export const SNOW_SHADE = '#b9cfec';
export const EMBER = '#ff7a1f';

const DEEP_LEAF = '#123a48';
const BARK = '#8a5528';

function foliage(colour: string): CelStyle & { dark: string } {
  return { dark: mix(colour, DEEP_LEAF, 0.42), ink: mix(colour, '#10201c', 0.82) };
}

export function leafClump(
  x: number,
  y: number,
  rx: number,
  ry: number,
  colour: string,
  scatter: Scatter,
): string {
  const outline = puff(x, y, rx, ry, scatter);
  const leaves = repeat(
    3,
    () => `M${x - rx * 0.6 + scatter() * rx} ${y - ry * 0.4 + scatter() * ry * 0.7}q2 3 4.5 0`,
  );
  return cel(outline, colour, 4.2, line(leaves, foliage(colour).dark, 1.1), foliage(colour));
}

export function tree(
  seed: number,
  leaf: string = PALETTE.leaf,
  crown = mix(leaf, '#d6ee50', 0.16),
  bark = BARK,
): string {
  const scatter = seeded(seed * 977 + 5);
  const trunk = cel('M-8 2Q-3-4-4-20H5Q4-4 9 2L3 1L0 3.5L-3 1Z', bark, 2);
  const leaves =
    leafClump(-11, -26, 14, 11, mix(leaf, DEEP_LEAF, 0.1), scatter) +
    leafClump(12, -27, 14, 11, mix(leaf, DEEP_LEAF, 0.14), scatter) +
    leafClump(0, -41, 18, 14, crown, scatter);
  return shadow(23, 9, 4) + contour(trunk + leaves);
}

const PINE_TIER = 'M0-27Q8-11 20-3Q15 0 11-2Q8 3 3 0Q-1 4-5 0Q-9 2-12-2Q-16 0-20-3Q-8-11 0-27Z';

/** `dusting` is drawn over each tier of branches. */
export function pine(colour: string = PALETTE.pine, dusting = ''): string {
  const tiers = repeat(3, (tier) => {
    const boughs = cel(PINE_TIER, mix(colour, '#b5e060', tier * 0.08), 2.6, dusting, {
      ...foliage(colour),
      slant: 2,
    });
    return at(0, -7 - tier * 13, boughs, 0, 1 - tier * 0.2, 1 - tier * 0.1);
  });
  return shadow(17, 7, 3) + contour(cel(box(-3, -10, 6, 12), PALETTE.woodDark, 1) + tiers);
}

export function snowyPine(colour = '#2a7278'): string {
  const cap = 'M-22-30V-6Q-13-2-10-7Q-6-1-1-6Q4-1 8-7Q13-3 22-7V-30Z';
  return pine(colour, flat(cap, SNOW) + flat('M1-28L4-4L8-7Q13-3 22-7Z', SNOW_SHADE));
}

export function deadTree(colour = '#54404a', veins = EMBER): string {
  const limbs =
    'M-11 2Q-4-6-6-20L-19-29L-23-44L-16-33L-9-30L-11-41L-4-31L-2-44L-7-55L2-47L5-58L5-33L13-38L15-50L18-39L25-42L19-33L6-23Q5-8 12 2L4 0L0 4L-4 0Z';
  const cracks = line('M-1-2l2-7-3-6 2-8M1-9l3-3', veins, 1.3);
  return shadow(17, 7, 2) + contour(cel(limbs, colour, 1.8, cracks));
}

export function bush(seed: number, colour = '#58ab3a', berry?: string): string {
  const leaves = cel(puff(0, -7, 12, 7, seeded(seed * 71), 8), colour, 2.8, '', foliage(colour));
  const berries = berry
    ? stamped(
        [
          [-6, -9],
          [1, -12],
          [6, -6],
          [-1, -5],
        ],
        inked(ellipse(0, 0, 1.7), berry, 0.6),
      )
    : '';
  return shadow(14, 5, 2) + contour(leaves) + berries;
}

export function fern(colour: string): string {
  const frond = cel(
    'M0 0Q-5-8 0-16Q5-8 0 0Z',
    colour,
    1.2,
    line('M0 0V-11', foliage(colour).dark, 0.7),
    foliage(colour),
  );
  return shadow(10, 3) + [-62, 62, -30, 30, 0].map((turn) => at(0, 0, frond, turn)).join('');
}

export function twigs(colour: string, bud: string): string {
  const stems = rod('M0 0Q-2-7-9-11M0 0Q1-8-1-15M0 0Q4-5 9-10', colour, 1.1);
  return (
    shadow(9, 3) +
    stems +
    stamped(
      [
        [-9, -11],
        [-1, -15],
        [9, -10],
        [3, -8],
      ],
      inked(ellipse(0, 0, 2), bud, 0.7),
    )
  );
}

export function mushroom(colour: string = PALETTE.red): string {
  const spots = flat(ellipse(-1.5, -7, 1.1) + ellipse(2.3, -6, 0.8), '#fff');
  return contour(
    inked(box(-1.5, -5, 3, 5), PALETTE.bone, 0.5) +
      cel('M-5-4Q-4-10 0-10T5-4Z', colour, 1, spots, { outline: 0.5 }),
  );
}

export function stump(top = '#ebc582', bark = BARK): string {
  return (
    shadow(11) +
    contour(
      cel('M-7-9Q-7-2-10 1L-4 1L0 3L4 1H10Q7-2 7-9Z', bark, 1.5) +
        inked(ellipse(0, -9, 7, 3.2), top) +
        line(ellipse(0, -9, 3.4, 1.4), shade(top), 0.8),
    )
  );
}

export function flower(colour: string, stem = '#3f7d2a'): string {
  const petals = repeat(5, (petal) => {
    const angle = (petal / 5) * Math.PI * 2;
    return ellipse(
      Math.round(Math.sin(angle) * 19) / 10,
      Math.round(-50 - Math.cos(angle) * 19) / 10,
      1.4,
    );
  });
  return line('M0 0V-4', stem) + flat(petals, colour) + flat(ellipse(0, -5, 1.1), '#f5a01e');
}

export function tuft(colour: string): string {
  return flat('M-5 0Q-5-3-7-5.5Q-3-4.5-2-2Q-2-6 0-8.5Q2-5 1.8-2Q3.5-5 7-5.5Q5-3 4.5 0Z', colour);
}
