import type { RelicPiece } from '../pieces';

/** Relics of the wagon and the waves. */
export const WAGON_RELICS: readonly RelicPiece[] = [
  {
    id: 'herald_horn',
    art: { glyph: 'hunting-horn', colour: '#fbefcd' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'earlyCall',
          effects: [
            { op: 'gold', amount: 10 },
            { op: 'buff', to: 'allies', modifiers: { attackSpeed: 30 }, seconds: 15 },
          ],
        },
      ],
    },
  },
  {
    id: 'spiked_wheels',
    art: { glyph: 'cartwheel', colour: '#d9964a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      modifiers: { wagonGuard: 15 },
      triggers: [{ on: 'wagonHurt', effects: [{ op: 'strike', percent: 80 }] }],
    },
  },
  {
    id: 'tinkers_kit',
    art: { glyph: 'toolbox', colour: '#f0834a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      modifiers: { freeRerolls: 3 },
      triggers: [{ on: 'waveEnd', effects: [{ op: 'repair', amount: 30 }] }],
    },
  },
  {
    id: 'stew_pot',
    art: { glyph: 'cooking-pot', colour: '#d9964a' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'wagonHurt',
          cooldown: 20,
          effects: [{ op: 'muster', soldierId: 'footman', count: 3, seconds: 12 }],
        },
      ],
    },
  },
  {
    id: 'flywheel',
    art: { glyph: 'gears', colour: '#aebfd0' },
    rarity: 'rare',
    worksInDuels: false,
    needs: 'module',
    perks: { rules: { moduleChargeKept: 30 } },
  },
  {
    id: 'rooster',
    art: { glyph: 'rooster', colour: '#ff7a5c' },
    rarity: 'common',
    worksInDuels: false,
    needs: 'module',
    perks: { rules: { modulesReady: 1 } },
  },
  {
    id: 'draught_excluder',
    art: { glyph: 'sand-snake', colour: '#b8e04e' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { riftSealed: 1 } },
  },
  {
    id: 'alarm_clock',
    art: { glyph: 'alarm-clock', colour: '#ffd84a' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { earlyCallTurn: 1 } },
  },
];
