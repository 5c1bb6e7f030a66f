import { featsOf } from './feat';

export const FRONTIER_FEATS = featsOf('frontier', [
  { id: 'line_held', glyph: 'watchtower', atLeast: { won: 1 } },
  {
    id: 'airtight',
    glyph: 'shield-reflect',
    atLeast: { won: 1, bossStage: 1 },
    atMost: { livesLost: 0 },
  },
  {
    id: 'by_a_thread',
    glyph: 'heart-beats',
    atLeast: { won: 1, livesLost: 10 },
    atMost: { lives: 1 },
  },
  {
    id: 'monoculture',
    glyph: 'archery-target',
    atLeast: { won: 1, stars: 3, towers: 4 },
    atMost: { towerKinds: 1 },
  },
  { id: 'full_set', glyph: 'castle', atLeast: { won: 1, stars: 3, towerKinds: 4 } },
  { id: 'skeleton_crew', glyph: 'hand-saw', atLeast: { won: 1 }, atMost: { towers: 3 } },
  {
    id: 'impatient',
    glyph: 'ringing-bell',
    atLeast: { won: 1, stars: 3 },
    atMost: { callsMissed: 0 },
  },
  {
    id: 'no_magic',
    glyph: 'interdiction',
    atLeast: { won: 1, bossStage: 1 },
    atMost: { casts: 0 },
  },
  { id: 'property_ladder', glyph: 'receive-money', atLeast: { won: 1, towersSold: 5 } },
  { id: 'war_chest', glyph: 'locked-chest', atLeast: { won: 1, stars: 3, gold: 1000 } },
  {
    id: 'unimproved',
    glyph: 'round-star',
    atLeast: { won: 1, bossStage: 1, hard: 1 },
    atMost: { starUpgrades: 0 },
  },
  {
    id: 'siege_lifted',
    glyph: 'siege-tower',
    atLeast: { won: 1, siege: 1 },
    reward: { paint: 'ironclad' },
  },
  { id: 'puzzle_solved', glyph: 'puzzle', atLeast: { won: 1, puzzle: 1 } },
  {
    id: 'frontier_closed',
    glyph: 'stone-throne',
    atLeast: { won: 1, lastStage: 1 },
    reward: { banner: 'tower' },
  },
  { id: 'night_shift', glyph: 'hourglass', atLeast: { wavesHeld: 25 } },
]);
