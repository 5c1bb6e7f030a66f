import type { ClassDef } from '../../rules/heroes/definitions';
import { STARTING_DECKS } from '../cards/startingDecks';
import { damage, give, spend } from '../cards/operations';

export const CLASSES: readonly ClassDef[] = [
  {
    id: 'warrior',
    attributes: { str: 7, agi: 3, int: 2, range: 40 },
    growth: { str: 2, agi: 0, int: 0, range: 0 },
    startingHp: 80,
    baseAttack: 10,
    attackFrom: { str: 60, agi: 15, int: 20 },
    damageType: 'physical',
    shot: null,
    attackRate: 69,
    moveSpeed: 110,
    modifiers: { armour: 25, magicArmour: 10 },
    startingDeck: STARTING_DECKS.warrior,
    resource: {
      status: 'grit',
      perks: { triggers: [{ on: 'struck', effects: [give('grit', 1)] }] },
    },
  },
  {
    id: 'archer',
    attributes: { str: 3, agi: 7, int: 2, range: 50 },
    growth: { str: 0, agi: 2, int: 0, range: 0 },
    startingHp: 72,
    baseAttack: 8,
    attackFrom: { str: 25, agi: 30, int: 20 },
    damageType: 'physical',
    shot: 'arrow',
    attackRate: 73,
    moveSpeed: 120,
    modifiers: { armour: 5, critChance: 5 },
    startingDeck: STARTING_DECKS.archer,
    resource: {
      status: 'poise',
      perks: {
        triggers: [
          { on: 'turnStart', effects: [give('poise', 1)] },
          { on: 'cardPlayed', when: 'skillCard', effects: [give('poise', 1)] },
          { on: 'hurt', effects: [spend('poise', 1)] },
        ],
      },
    },
  },
  {
    id: 'magician',
    attributes: { str: 2, agi: 3, int: 7, range: 50 },
    growth: { str: 0, agi: 0, int: 2, range: 0 },
    startingHp: 70,
    baseAttack: 7,
    attackFrom: { str: 25, agi: 10, int: 40 },
    damageType: 'magic',
    shot: 'magic',
    attackRate: 48,
    moveSpeed: 105,
    modifiers: { magicArmour: 15, splash: 40 },
    startingDeck: STARTING_DECKS.magician,
    resource: {
      status: 'mana',
      perks: {
        triggers: [
          // So that the third card of the first turn already overflows.
          { on: 'fightStart', effects: [give('mana', 2)] },
          { on: 'cardPlayed', effects: [give('mana', 1)] },
          { on: 'overflow', effects: [damage(4, { to: 'aoe' })] },
        ],
      },
    },
  },
  {
    id: 'assassin',
    attributes: { str: 4, agi: 6, int: 2, range: 30 },
    growth: { str: 1, agi: 2, int: 0, range: 0 },
    startingHp: 68,
    baseAttack: 7,
    attackFrom: { str: 20, agi: 16, int: 15 },
    damageType: 'physical',
    shot: null,
    attackRate: 82,
    moveSpeed: 140,
    modifiers: { armour: 15, critChance: 25 },
    startingDeck: STARTING_DECKS.assassin,
    resource: {
      status: 'tempo',
      perks: {
        triggers: [
          { on: 'cardPlayed', when: 'otherKindCard', effects: [give('tempo', 1)] },
          { on: 'cardPlayed', when: 'sameKindCard', effects: [spend('tempo')] },
        ],
      },
    },
  },
];
