import { artFor } from '../figure';
import { memoise, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { DUEL_RELIC_PICTURES } from './duelRelics';
import type { RelicPictures } from './picture';

const PICTURES: RelicPictures = { ...DUEL_RELIC_PICTURES };

export const relicArt = memoise((relicId: string): Drawing =>
  glyph(...artFor(PICTURES, 'relic', relicId)),
);
