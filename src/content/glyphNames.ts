import { STATUS_RULES } from '../rules/effects/statuses';
import { CATALOGUE } from './catalogue';
import { valuesAt } from './valuesAt';

/** Every game-icons glyph that the art of a piece or a status names. The build bundles these and no others. */
export const GLYPH_NAMES: readonly string[] = [
  ...new Set(valuesAt([CATALOGUE, STATUS_RULES], 'glyph')),
];
