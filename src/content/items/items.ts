import type { Modifiers } from '../../rules/effects/modifiers';
import type { Rarity, Traits } from '../../rules/effects/vocabulary';
import type { ItemDef, ItemType } from '../../rules/heroes/definitions';

const PRICES: Readonly<Record<ItemType, Readonly<Record<Rarity, number>>>> = {
  WEAPON: { common: 60, rare: 170, epic: 340 },
  ARMOR: { common: 50, rare: 140, epic: 290 },
  BOOTS: { common: 40, rare: 120, epic: 240 },
};

function item(
  id: string,
  type: ItemType,
  rarity: Rarity,
  traits: Traits,
  perUpgrade: Modifiers,
): ItemDef {
  return { id, type, rarity, price: PRICES[type][rarity], traits, perUpgrade };
}

const WEAPONS: readonly ItemDef[] = [
  item(
    'iron_sword',
    'WEAPON',
    'common',
    { modifiers: { attack: 2, str: 2 } },
    { attack: 1, str: 1 },
  ),
  item(
    'hunting_bow',
    'WEAPON',
    'common',
    { modifiers: { attack: 1, agi: 3, range: 10 } },
    { attack: 1, agi: 2 },
  ),
  item(
    'oak_staff',
    'WEAPON',
    'common',
    { modifiers: { attack: 1, int: 4 } },
    { attack: 1, int: 2 },
  ),
  item(
    'flame_sword',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 4 },
      triggers: [
        {
          on: 'hit',
          every: 3,
          effects: [{ op: 'strike', percent: 55, type: 'magic', to: 'splash', radius: 44 }],
        },
      ],
    },
    { attack: 2 },
  ),
  item(
    'viper_fang',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 3, critChance: 15 },
      triggers: [{ on: 'crit', effects: [{ op: 'status', status: 'poison', amount: 1 }] }],
    },
    { attack: 1, critChance: 4 },
  ),
  item(
    'storm_hammer',
    'WEAPON',
    'epic',
    {
      modifiers: { attack: 6 },
      triggers: [
        {
          on: 'hit',
          every: 4,
          effects: [
            { op: 'strike', percent: 120, type: 'magic', to: 'randomFoe' },
            { op: 'stun', seconds: 1 },
          ],
        },
      ],
    },
    { attack: 3 },
  ),
];

const ARMOUR: readonly ItemDef[] = [
  item('leather_vest', 'ARMOR', 'common', { modifiers: { maxHp: 20, armour: 6 } }, { maxHp: 12 }),
  item(
    'chain_mail',
    'ARMOR',
    'common',
    { modifiers: { armour: 18, moveSpeed: -5 } },
    { armour: 4 },
  ),
  item(
    'sage_robe',
    'ARMOR',
    'rare',
    {
      modifiers: { int: 4, magicArmour: 20, maxHp: 15 },
      triggers: [{ on: 'cardPlayed', effects: [{ op: 'shield', percent: 8, to: 'self' }] }],
    },
    { int: 2, maxHp: 10 },
  ),
  item(
    'thorn_plate',
    'ARMOR',
    'rare',
    {
      modifiers: { armour: 18 },
      triggers: [{ on: 'hurt', effects: [{ op: 'strike', percent: 30 }] }],
    },
    { armour: 4, maxHp: 8 },
  ),
  item(
    'troll_hide',
    'ARMOR',
    'epic',
    {
      modifiers: { maxHpPercent: 25 },
      triggers: [{ on: 'second', every: 3, effects: [{ op: 'mend', percent: 2, to: 'self' }] }],
    },
    { maxHpPercent: 8 },
  ),
  item(
    'aegis_plate',
    'ARMOR',
    'epic',
    {
      modifiers: { armour: 20, magicArmour: 15 },
      triggers: [
        { on: 'turnStart', effects: [{ op: 'shield', percent: 8, to: 'allies', radius: 110 }] },
      ],
    },
    { armour: 3, magicArmour: 3, maxHp: 8 },
  ),
];

const BOOTS: readonly ItemDef[] = [
  item('worn_boots', 'BOOTS', 'common', { modifiers: { moveSpeed: 15, agi: 3 } }, { agi: 3 }),
  item(
    'iron_greaves',
    'BOOTS',
    'common',
    { modifiers: { armour: 6, str: 2 } },
    { armour: 2, str: 1 },
  ),
  item(
    'wind_boots',
    'BOOTS',
    'rare',
    {
      modifiers: { moveSpeed: 30, attackSpeed: 12 },
      triggers: [
        { on: 'hurt', cooldown: 8, effects: [{ op: 'status', status: 'dodge', amount: 1 }] },
      ],
    },
    { attackSpeed: 6 },
  ),
  item(
    'scout_boots',
    'BOOTS',
    'rare',
    {
      modifiers: { range: 20 },
      triggers: [
        { on: 'waveStart', effects: [{ op: 'buff', modifiers: { critChance: 30 }, seconds: 20 }] },
      ],
    },
    { agi: 3 },
  ),
  item(
    'quake_boots',
    'BOOTS',
    'epic',
    {
      modifiers: { str: 5, moveSpeed: 10 },
      triggers: [
        {
          on: 'arrive',
          cooldown: 5,
          effects: [
            { op: 'strike', percent: 150, to: 'aoe', radius: 72 },
            { op: 'stun', seconds: 1, to: 'aoe', radius: 72 },
          ],
        },
      ],
    },
    { str: 3 },
  ),
  item(
    'midas_boots',
    'BOOTS',
    'epic',
    {
      modifiers: { attackSpeed: 15, moveSpeed: 10 },
      triggers: [{ on: 'kill', effects: [{ op: 'gold', amount: 1 }] }],
    },
    { attackSpeed: 7 },
  ),
];

export const ITEMS: readonly ItemDef[] = [...WEAPONS, ...ARMOUR, ...BOOTS];
