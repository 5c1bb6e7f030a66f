import { artFor, memoise, type Drawing } from './drawing';
import { cel, line } from './marks';
import { INK, PALETTE, shade } from './palette';

/** The glyphs' 512 grid, with room for the outline. */
const GLYPH_BOUNDS = { x: -36, y: -36, width: 584, height: 584 };

/** Gives a `virtual:glyph/<name>` path the house outline and tones, so it matches drawn art. */
export function glyph(path: string, colour: string = PALETTE.bone): Drawing {
  const fill = cel(path, colour, 16, '', { outline: 0, dark: shade(colour, 0.22) });
  return { markup: line(path, INK, 58) + fill, bounds: GLYPH_BOUNDS };
}

/** By content id: a `virtual:glyph` path and its colour. */
export type GlyphTable = Readonly<Record<string, readonly [path: string, colour: string]>>;

/** Gives a function that draws an id's glyph. */
export function glyphsFrom(table: GlyphTable, kind: string): (id: string) => Drawing {
  return memoise((id: string) => glyph(...artFor(table, kind, id)));
}
