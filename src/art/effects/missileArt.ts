import type { Family } from '../../content/pieces';
import { ARROW } from '../heroes/weapons';
import { memoise, type Drawing } from '../kit/drawing';
import { at, flat } from '../kit/marks';
import { ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { crescent, sliver, tapered, toned } from './effectShapes';
import { FAMILY_TONES, type Tones } from './families';

const COMET =
  'M22 0Q22 22-2 24Q-26 26-52 30Q-40 22-40 17Q-66 20-92 14Q-72 11-68 5Q-98 4-124-4Q-92-6-74-11Q-84-16-98-22Q-62-17-44-20Q-48-26-58-31Q-26-27-2-24Q22-22 22 0Z';
const ZIGZAG = [
  [0, -12],
  [9, 10],
  [-7, 16],
  [8, 38],
  [-6, 44],
  [0, 68],
] as const;

function wake(tones: Tones, half: number): string {
  return toned(tones, (girth) => sliver(-70, 10, half * girth));
}

function starred(tones: Tones, tips: number): string {
  return wake(tones, 7) + toned(tones, (girth) => star(0, 0, 18 * girth, 7 * girth, tips));
}

function wave(tones: Tones): string {
  const blade = toned(tones, (girth) => crescent(24 - (1 - girth) * 4, 15 * girth, -85, 75));
  return at(-42, 0, blade, 0, 0.45) + at(-30, 0, blade, 0, 0.7) + at(-14, 0, blade);
}

const MISSILES: Readonly<Record<Family, (tones: Tones) => string>> = {
  slash: wave,
  shield: wave,
  rally: wave,
  arrow: (tones) => wake(tones, 6) + at(-4, 0, ARROW, 0, 1.6),
  fire: ({ edge, body }) =>
    at(0, 0, flat(COMET, edge), 0, 0.56) +
    at(1, 0, flat(COMET, body), 0, 0.41) +
    at(3, 0, flat(COMET, '#fff'), 0, 0.22),
  ice: (tones) =>
    wake(tones, 4) +
    toned(
      tones,
      (girth) => `M${18 * girth} 0L-8 ${-10 * girth}L${-38 * girth} 0L-8 ${10 * girth}Z`,
    ),
  lightning: (tones) =>
    at(
      0,
      0,
      toned(tones, (girth) => tapered(ZIGZAG, 8 * girth)),
      90,
    ),
  poison: (tones) =>
    toned(
      tones,
      (girth) =>
        puff(0, 0, 15 * girth, 13 * girth, seeded(2), 7) +
        ellipse(-26, 4, 8 * girth) +
        ellipse(-43, -3, 5.5 * girth) +
        ellipse(-58, 2, 3.5 * girth),
    ),
  holy: (tones) => starred(tones, 4),
  shadow: (tones) => starred(tones, 3),
  arcane: (tones) => wake(tones, 9) + toned(tones, (girth) => ellipse(0, 0, 13 * girth)),
};

/** A family's shot flying right, with its origin at its head. */
export const missileArt = memoise((family: Family): Drawing => ({
  markup: MISSILES[family](FAMILY_TONES[family]),
  bounds: { x: -72, y: -26, width: 92, height: 52 },
}));
