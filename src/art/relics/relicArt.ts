import { artFor } from '../figure';
import { memoise, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { DUEL_RELIC_PICTURES } from './duelRelics';
import { FIELD_RELIC_PICTURES } from './fieldRelics';
import type { RelicPictures } from './picture';

const PICTURES: RelicPictures = { ...DUEL_RELIC_PICTURES, ...FIELD_RELIC_PICTURES };

export const relicArt = memoise((relicId: string): Drawing =>
  glyph(...artFor(PICTURES, 'relic', relicId)),
);
