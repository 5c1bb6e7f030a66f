import { glyphsFrom } from '../kit/glyph';
import { DUEL_RELIC_PICTURES } from './duelRelics';
import { FIELD_RELIC_PICTURES } from './fieldRelics';

export const relicArt = glyphsFrom({ ...DUEL_RELIC_PICTURES, ...FIELD_RELIC_PICTURES }, 'relic');
