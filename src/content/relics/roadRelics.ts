import type { RelicPiece } from '../pieces';

/** Relics of gold, offers and the stops between battles. */
export const ROAD_RELICS: readonly RelicPiece[] = [
  {
    id: 'paymasters_seal',
    art: { glyph: 'wax-seal', colour: '#ff7a5c' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [{ on: 'cardPlayed', when: 'tacticCard', effects: [{ op: 'gold', amount: 9 }] }],
    },
  },
  {
    id: 'loaded_dice',
    art: { glyph: 'rolling-dices', colour: '#fbefcd' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { finerRerolls: 1 } },
  },
  {
    id: 'long_menu',
    art: { glyph: 'scroll-unfurled', colour: '#f6e3b4' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { extraPickOffers: 1, extraCardOptions: 1 } },
  },
  {
    id: 'begging_bowl',
    art: { glyph: 'bowl-of-rice', colour: '#e8d8b8' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { skippedPickGold: 70 } },
  },
  {
    id: 'betting_slip',
    art: { glyph: 'ticket', colour: '#ff9ac4' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { dareGold: 90 } },
  },
  {
    id: 'ledger',
    art: { glyph: 'notebook', colour: '#7fc95a' },
    rarity: 'rare',
    worksInDuels: false,
    perks: { rules: { interest: 10 } },
  },
  {
    id: 'coupon',
    art: { glyph: 'price-tag', colour: '#ffc95c' },
    rarity: 'rare',
    worksInDuels: false,
    perks: { rules: { villageDiscount: 25 } },
  },
  {
    id: 'smelling_salts',
    art: { glyph: 'salt-shaker', colour: '#e6eef2' },
    rarity: 'rare',
    worksInDuels: false,
    perks: { rules: { fallenRise: 25 } },
  },
  {
    id: 'hammock',
    art: { glyph: 'camping-tent', colour: '#5cc9a7' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { restAtStops: 20 } },
  },
];
