import { featsOf } from './feat';

export const COMMON_FEATS = featsOf(null, [
  { id: 'first_entry', glyph: 'quill-ink', atLeast: { runs: 1 }, reward: { banner: 'sock' } },
  { id: 'cursed', glyph: 'cursed-star', atLeast: { won: 1, curses: 2 } },
  { id: 'first_forging', glyph: 'anvil-impact', atLeast: { forged: 1 } },
  { id: 'smithy', glyph: 'anvil', atLeast: { won: 1, forged: 4 } },
  { id: 'sworn', glyph: 'wax-seal', atLeast: { won: 1, rank: 1 } },
  {
    id: 'rank_five',
    glyph: 'scroll-quill',
    atLeast: { won: 1, rank: 5 },
    reward: { paint: 'midnight' },
  },
  {
    id: 'rank_ten',
    glyph: 'imperial-crown',
    atLeast: { won: 1, rank: 10 },
    reward: { paint: 'gilded' },
  },
  { id: 'rank_twenty', glyph: 'crossed-chains', atLeast: { won: 1, rank: 20 } },
  {
    id: 'triple_crown',
    glyph: 'trophy-cup',
    atLeast: { modesWon: 3 },
    reward: { banner: 'crown' },
  },
  { id: 'careers_fair', glyph: 'diploma', atLeast: { jobsWon: 12 }, reward: { paint: 'royal' } },
  { id: 'regular', glyph: 'beer-stein', atLeast: { runs: 50 } },
]);
