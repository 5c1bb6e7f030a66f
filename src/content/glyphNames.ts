import { CATALOGUE } from './catalogue';
import { valuesAt } from './valuesAt';

/** Every game-icons glyph that a piece's art names. The build bundles these and no others. */
export const GLYPH_NAMES: readonly string[] = [...new Set(valuesAt(CATALOGUE, 'glyph'))];
