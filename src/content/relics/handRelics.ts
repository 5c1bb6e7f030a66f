import { block, damage, draw, energy, give } from '../cards/operations';
import { fetchCard, make } from '../cards/pileOperations';
import type { RelicPiece } from '../pieces';

/** Relics of energy, the hand and the piles. */
export const HAND_RELICS: readonly RelicPiece[] = [
  {
    id: 'war_drum',
    art: { glyph: 'drum', colour: '#f0834a' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { triggers: [{ on: 'cardPlayed', every: 5, effects: [energy(1)] }] },
  },
  {
    id: 'cursed_hourglass',
    art: { glyph: 'hourglass', colour: '#d49bff' },
    rarity: 'epic',
    worksInDuels: true,
    perks: { modifiers: { energy: 1, damageTaken: 20 } },
  },
  {
    id: 'sleeve_joker',
    art: { glyph: 'card-joker', colour: '#fbefcd' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'firstCard',
          effects: [draw(1), block(1), damage(1, { to: 'randomFoe' })],
        },
      ],
    },
  },
  {
    id: 'piggy_bank',
    art: { glyph: 'piggy-bank', colour: '#ff9ac4' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'turnStart', every: 4, effects: [energy(1)] }],
      rules: { energyKept: 3 },
    },
  },
  {
    id: 'bookmark',
    art: { glyph: 'bookmarklet', colour: '#e8c487' },
    rarity: 'common',
    worksInDuels: true,
    perks: { triggers: [{ on: 'fightStart', effects: [block(2)] }], rules: { cardsRetained: 1 } },
  },
  {
    id: 'phoenix_quill',
    art: { glyph: 'quill-ink', colour: '#ff8a4a' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'exhaust',
    perks: { rules: { exhaustedReturn: 1 } },
  },
  {
    id: 'water_wheel',
    art: { glyph: 'water-mill', colour: '#8fd3f4' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { modifiers: { towerSpeed: 8 }, rules: { reshuffleEnergy: 2 } },
  },
  {
    id: 'lye_soap',
    art: { glyph: 'soap', colour: '#d9f3ff' },
    rarity: 'common',
    worksInDuels: true,
    perks: { triggers: [{ on: 'fightStart', effects: [block(5)] }], rules: { burdensBurn: 1 } },
  },
  {
    id: 'martyrs_nail',
    art: { glyph: 'nails', colour: '#c3d2dc' },
    rarity: 'common',
    worksInDuels: true,
    perks: { rules: { burdenEnergy: 2 } },
  },
  {
    id: 'crooked_abacus',
    art: { glyph: 'abacus', colour: '#f3c678' },
    rarity: 'common',
    worksInDuels: false,
    needs: 'costsX',
    perks: { rules: { bonusX: 3 } },
  },
  {
    id: 'bottomless_hat',
    art: { glyph: 'magic-hat', colour: '#c9b8ff' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'cardPlayed', when: 'handEmpty', effects: [draw(4), block(4), energy(2)] }],
    },
  },
  {
    id: 'juggling_clubs',
    art: { glyph: 'juggler', colour: '#7fe06a' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'thirdCard',
          every: 2,
          effects: [fetchCard('draw', { pick: 'random', free: true })],
        },
      ],
    },
  },
  {
    id: 'ash_urn',
    art: { glyph: 'amphora', colour: '#b9a89a' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'exhaust',
    perks: { triggers: [{ on: 'cardExhausted', effects: [damage(6, { to: 'aoe' })] }] },
  },
  {
    id: 'tinderbox',
    art: { glyph: 'matchbox', colour: '#ffb52e' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'exhaust',
    perks: { triggers: [{ on: 'cardExhausted', effects: [draw(1), block(4)] }] },
  },
  {
    id: 'wastebasket',
    art: { glyph: 'trash-can', colour: '#aebfd0' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'discard',
    perks: { triggers: [{ on: 'cardDiscarded', effects: [block(3)] }] },
  },
  {
    id: 'boomerang',
    art: { glyph: 'boomerang', colour: '#d9964a' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'discard',
    perks: {
      triggers: [{ on: 'cardDiscarded', effects: [damage(5, { to: 'randomFoe' })] }],
    },
  },
  {
    id: 'hair_shirt',
    art: { glyph: 'fur-shirt', colour: '#c08548' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [
        {
          on: 'fightStart',
          effects: [
            give('strength', 1, { to: 'allies' }),
            block(1, { to: 'allies' }),
            make('Gash', 1, 'draw'),
          ],
        },
      ],
    },
  },
];
