import type { Livery } from '../../rules/hall/definitions';
import { memoise, standing, type Drawing } from '../kit/drawing';
import { at, flat, repeat } from '../kit/marks';
import { ellipse } from '../kit/paths';
import { lameWagon, wagon } from '../props/wagon';

/** From the centre of its collision square, which is each sprite's origin, down to the ground. */
const GROUND = 46;
/** To the top of the tallest banner. */
const TOP = 66;

/** A wheel looks the same after each eighth of a turn, which these frames divide. */
const ROLLING_FRAMES = 4;

export const paintedWagonArt = memoise((livery: Livery): Drawing =>
  standing(at(0, GROUND, wagon(0, livery)), 62, TOP, 62),
);

/** On the move, with dust behind its wheels. */
function rollingArt(livery: Livery, share: number): Drawing {
  const dust = repeat(3, (puff) => {
    const age = (puff + share) / 3;
    const cloud = ellipse(0, 0, 5 + age * 8) + ellipse(8, 3, 3 + age * 5);
    return at(-42 - age * 36, -4 - age * 12, flat(cloud, '#f3e6c8', 0.85 * (1 - age * age)));
  });
  return standing(at(0, GROUND, dust + wagon(share * 45, livery)), 94, TOP, 62);
}

export interface WagonSprites {
  readonly still: Drawing;
  readonly rolling: readonly Drawing[];
  readonly lame: Drawing;
}

export const wagonSprites = memoise((livery: Livery): WagonSprites => ({
  still: paintedWagonArt(livery),
  rolling: Array.from({ length: ROLLING_FRAMES }, (_, frame) =>
    rollingArt(livery, frame / ROLLING_FRAMES),
  ),
  lame: standing(at(0, GROUND, lameWagon(livery)), 62, TOP, 62),
}));
