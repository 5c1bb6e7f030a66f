import type { RelicPiece } from '../pieces';

/** Relics of the belt. */
export const POTION_RELICS: readonly RelicPiece[] = [
  {
    id: 'corkscrew',
    art: { glyph: 'corkscrew', colour: '#c3d2dc' },
    rarity: 'common',
    worksInDuels: true,
    perks: { rules: { potionEnergy: 4 } },
  },
  {
    id: 'double_still',
    art: { glyph: 'bubbling-flask', colour: '#e3b8ff' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { rules: { potionsTwice: 1 } },
  },
  {
    id: 'long_straw',
    art: { glyph: 'bamboo', colour: '#f0d27a' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { potionsShared: 1 } },
  },
  {
    id: 'bandolier',
    art: { glyph: 'belt-armor', colour: '#d9964a' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { extraPockets: 1, potionsAlwaysDrop: 1 } },
  },
];
