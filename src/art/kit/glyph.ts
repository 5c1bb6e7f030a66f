import type { Drawing } from './drawing';
import { cel, line } from './marks';
import { INK, PALETTE, shade } from './palette';

/** The glyphs' 512 grid, with room for the outline. */
const GLYPH_BOUNDS = { x: -36, y: -36, width: 584, height: 584 };

/** Gives a `virtual:glyph/<name>` path the house outline and tones, so it matches drawn art. */
export function glyph(path: string, colour: string = PALETTE.bone): Drawing {
  const fill = cel(path, colour, 16, '', { outline: 0, dark: shade(colour, 0.22) });
  return { markup: line(path, INK, 58) + fill, bounds: GLYPH_BOUNDS };
}
