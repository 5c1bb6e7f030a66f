import { featsOf } from './feat';

export const TRIALS_FEATS = featsOf('trials', [
  { id: 'top_rung', glyph: 'ladder', atLeast: { won: 1 }, reward: { banner: 'ace' } },
  { id: 'thin_deck', glyph: 'razor', atLeast: { won: 1 }, atMost: { cards: 12 } },
  { id: 'thick_deck', glyph: 'book-pile', atLeast: { won: 1, cards: 22 } },
  { id: 'polished', glyph: 'sparkles', atLeast: { won: 1, upgradedShare: 50 } },
  { id: 'brisk', glyph: 'sprint', atLeast: { won: 1 }, atMost: { turns: 40 } },
  { id: 'last_breath', glyph: 'bleeding-heart', atLeast: { won: 1 }, atMost: { hp: 5 } },
  { id: 'sleepless', glyph: 'night-sleep', atLeast: { won: 1 }, atMost: { rests: 0 } },
  { id: 'picking_fights', glyph: 'fist', atLeast: { champions: 5 } },
  { id: 'bare_pockets', glyph: 'swap-bag', atLeast: { won: 1 }, atMost: { relics: 1 } },
  {
    id: 'all_rounder',
    glyph: 'jester-hat',
    atLeast: { classesClimbed: 4 },
    reward: { paint: 'harlequin' },
  },
]);
