import { atRest } from '../figure';
import { heroFigure, type HeroLook } from '../heroes/heroFigure';
import { at, cel, mirrored, repeat, rod } from '../kit/marks';
import { light, PALETTE } from '../kit/palette';
import { box, type Point } from '../kit/paths';
import { shingles } from '../props/masonry';

/** A tower before it is put on its plot. It faces right. */
export interface TowerDesign {
  markup: string;
  muzzle: Point;
}

/** A small character on watch, feet at (0, `y`), to be half hidden by a parapet. */
export function sentry(look: HeroLook, y: number): string {
  return at(-2, y, atRest(heroFigure(look)), 0, 0.72);
}

/** A curved wall of sharpened planks whose foot is at `y`. */
export function palisade(halfWidth: number, y: number, planks: number): string {
  const width = (halfWidth * 2) / planks;
  const boards = repeat(planks, (index) => {
    const foot = y + 3.5 * Math.sin((index / (planks - 1)) * Math.PI);
    const outline = `M${index * width - halfWidth} ${foot}v-13l${width / 2} -4l${width / 2} 4v13Z`;
    return cel(outline, light(PALETTE.wood, index % 2 ? 0 : 0.15), 1.2);
  });
  return (
    boards + rod(`M${-halfWidth} ${y - 5}Q0 ${y + 3} ${halfWidth} ${y - 5}`, PALETTE.woodDark, 2.2)
  );
}

/** Blocks round the near half of a drum's top. */
export function merlons(radius: number, y: number, colour: string): string {
  const block = cel(box(-4.5, -8, 9, 10, 1.5), colour, 1.5);
  return mirrored(
    at(radius * 0.86, y + radius * 0.17, block) + at(radius * 0.34, y + radius * 0.36, block),
  );
}

/** A hipped, tiled roof from its eaves up to its ridge beam. */
export function roof(halfWidth: number, eaves: number, ridge: number, colour: string): string {
  const top = halfWidth * 0.52;
  const waist = `${halfWidth * 0.68} ${eaves - 12}`;
  const outline = `M${-halfWidth} ${eaves}Q-${waist} ${-top} ${ridge}H${top}Q${waist} ${halfWidth} ${eaves}Q0 ${eaves + 5} ${-halfWidth} ${eaves}Z`;
  return (
    cel(outline, colour, 2.6, shingles(ridge + 5, 5, colour), { slant: 2 }) +
    cel(box(-top - 3, ridge - 3, top * 2 + 6, 5, 2), PALETTE.wood, 1)
  );
}
