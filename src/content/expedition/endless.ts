import type { EndlessTuning } from '../../rules/expedition/definitions';
import type { HardshipDef } from '../../rules/expedition/endless/definitions';
import type { Drawn } from '../pieces';

export const ENDLESS_TUNING: EndlessTuning = {
  growth: { hp: 45, damage: 20 },
  growsUntil: 20,
  bossHp: 62,
  itemRarity: { common: 0, rare: 30, epic: 70 },
  attributeGift: 10,
  training: 4,
  treasures: [
    { kind: 'relic' },
    { kind: 'plating', amount: 300 },
    { kind: 'upgradeCards', count: 4 },
    { kind: 'upgradeItems', count: 4 },
  ],
};

function hardship(
  id: string,
  glyph: string,
  colour: `#${string}`,
  rule: Omit<HardshipDef, 'id'>,
): Drawn<HardshipDef> {
  return { id, art: { glyph, colour }, ...rule };
}

/** At least two must repeat, so that a crossroads always has two roads. */
export const HARDSHIPS: readonly Drawn<HardshipDef>[] = [
  hardship('tall_tales', 'giant', '#ffb46b', { foes: { bossHp: 30 }, repeats: true }),
  hardship('grudges', 'axe-swing', '#ff8a6a', { foes: { damage: 15 }, repeats: true }),
  hardship('fat_years', 'meat', '#f3b89a', { foes: { hp: 15 }, repeats: true }),
  hardship('fame', 'minions', '#e3b8ff', { foes: { threat: 25 } }),
  hardship('tailwind', 'sprint', '#8fe6ff', { mutation: 'swift' }),
  hardship('cheap_iron', 'iron-mask', '#dbe6ee', { mutation: 'ironclad' }),
  hardship('bad_water', 'cobra', '#b8f24e', { mutation: 'venomous' }),
  hardship('short_fuses', 'unlit-bomb', '#ffb52e', { mutation: 'volatile' }),
  hardship('numb_fingers', 'card-discard', '#bfeaff', { perks: { rules: { smallerHand: 1 } } }),
  hardship('toll_gates', 'pay-money', '#ffd84a', { perks: { rules: { tithe: 35 } } }),
  hardship('no_timber', 'wood-pile', '#e0b98a', { perks: { rules: { dearerTowers: 50 } } }),
  hardship('sleepless', 'night-sleep', '#b9c4ff', { perks: { rules: { recoveryBarred: 1 } } }),
  hardship('woodworm', 'cartwheel', '#e0b98a', { perks: { modifiers: { wagonGuard: -30 } } }),
  hardship('long_fog', 'fog', '#d9f3ff', { perks: { modifiers: { towerRange: -20 } } }),
  hardship('old_wounds', 'bleeding-wound', '#ff9ec0', {
    perks: { modifiers: { healing: -35, blockGain: -25 } },
  }),
];
