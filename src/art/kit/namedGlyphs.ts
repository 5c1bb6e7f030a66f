import paths from 'virtual:content-glyphs';
import type { IconArt } from '../../content/pieces';
import { artFor, type Drawing } from './drawing';
import { glyph } from './glyph';

/** The path of a glyph that some piece of content names. */
export function glyphPath(name: string): string {
  return artFor(paths, 'glyph', name);
}

export function drawIcon(art: IconArt): Drawing {
  return glyph(glyphPath(art.glyph), art.colour);
}
