import { at, cel, inked, line, scaled } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';

const OUTLINE = 2.2;
const DOLL_OUTLINE = `stroke="${INK}" stroke-width="1"`;
/** The dark line under a `rod`, which the same path follows in colour. */
const ROD_OUTLINE = new RegExp(
  `(<path d="([^"]+)" fill="none" stroke="${INK}" stroke-width=")([\\d.]+)(?=" /><path d="\\2" fill="none")`,
  'g',
);

/** A solid part of a close-up. */
export function solid(path: string, colour: string, depth = 5, detail = ''): string {
  return cel(path, colour, depth, detail, { outline: OUTLINE });
}

export function thickRod(path: string, colour: string, width: number): string {
  return (
    line(path, INK, width + 2 * OUTLINE) +
    line(path, shade(colour, 0.28), width) +
    at(-width * 0.1, -width * 0.13, line(path, colour, width * 0.66))
  );
}

export function rivet(x: number, y: number, colour: string = PALETTE.gold): string {
  return inked(ellipse(x, y, 2.2), colour, 1.1);
}

/** A part of the field's doll at a close-up's size, with outlines as fine as the close-up's own. */
export function enlarged(markup: string, scale: number): string {
  const finer = `stroke="${INK}" stroke-width="${(OUTLINE / scale).toFixed(2)}"`;
  const excess = 2 - (2 * OUTLINE) / scale;
  const thinned = markup.replace(
    ROD_OUTLINE,
    (_, start: string, _path: string, width: string) => start + (Number(width) - excess).toFixed(2),
  );
  return scaled(scale, thinned.replaceAll(DOLL_OUTLINE, finer));
}
