import type { CardDef } from '../../rules/cards/card';
import type { CardKind, Operation, Rarity } from '../../rules/effects/vocabulary';
import { block, damage, draw, give, heal } from './operations';

/** A tactic whose upgrade changes one number: `effects` is written once, for both values. */
function tactic(
  id: string,
  kind: CardKind,
  rarity: Rarity,
  cost: number,
  [plain, upgraded]: readonly [number, number],
  effects: (value: number) => Operation[],
): CardDef {
  const upgrade = { effects: effects(upgraded) };
  return { id, owner: null, kind, rarity, cost, effects: effects(plain), upgrade };
}

const STANCES: readonly CardDef[] = [
  tactic('FocusFire', 'stance', 'common', 1, [30, 45], (attackPercent) => [
    { op: 'stance', priority: 'strongest', single: true, modifiers: { attackPercent } },
  ]),
  tactic('SuppressingFire', 'stance', 'common', 1, [-25, -10], (attackPercent) => [
    { op: 'stance', priority: 'nearest', modifiers: { splash: 36, attackPercent } },
  ]),
  tactic('Escort', 'stance', 'common', 1, [20, 35], (wagonGuard) => [
    { op: 'stance', priority: 'first', modifiers: { wagonGuard, attackSpeed: 15 } },
  ]),
  tactic('MopUp', 'stance', 'common', 1, [25, 38], (critChance) => [
    { op: 'stance', priority: 'weakest', modifiers: { critChance } },
  ]),
  tactic('TowerCaptain', 'stance', 'rare', 1, [45, 65], (towerDamage) => [
    { op: 'stance', priority: 'nearest', modifiers: { towerDamage, attackPercent: -20 } },
  ]),
];

const INSTANTS: readonly CardDef[] = [
  tactic('FirstAid', 'instant', 'common', 1, [5, 8], (amount) => [heal(amount), { op: 'cleanse' }]),
  tactic('Barrage', 'instant', 'common', 2, [8, 11], (amount) => [
    damage(amount, { to: 'splash', radius: 64 }),
  ]),
  tactic('Regroup', 'instant', 'common', 0, [3, 6], (amount) => [
    { op: 'regroup' },
    block(amount, { to: 'allies' }),
  ]),
  tactic('ShieldWall', 'instant', 'common', 1, [5, 8], (amount) => [
    block(amount, { to: 'allies' }),
  ]),
  tactic('AcidFlask', 'instant', 'rare', 1, [-30, -45], (shred) => [
    {
      op: 'buff',
      to: 'splash',
      radius: 80,
      modifiers: { armour: shred, damageTaken: 15 },
      seconds: 10,
    },
  ]),
  tactic('Overclock', 'instant', 'rare', 1, [80, 120], (attackSpeed) => [
    { op: 'towerBuff', modifiers: { attackSpeed }, seconds: 8 },
  ]),
  tactic('Shockwave', 'instant', 'rare', 1, [2, 3], (seconds) => [
    { op: 'stun', to: 'splash', radius: 72, seconds },
    { op: 'knockback', to: 'splash', radius: 72, distance: 80 },
  ]),
  tactic('Resupply', 'instant', 'common', 0, [25, 45], (attackPercent) => [
    draw(2),
    { op: 'towerBuff', modifiers: { attackPercent }, seconds: 6 },
  ]),
  tactic('Crossfire', 'instant', 'rare', 1, [4, 7], (seconds) => [
    give('vulnerable', 1, { to: 'splash', radius: 64 }),
    { op: 'towerBuff', modifiers: { extraTargets: 2 }, seconds },
  ]),
];

const RULES: readonly CardDef[] = [
  tactic('TarPit', 'rule', 'common', 1, [-55, -75], (moveSpeed) => [
    { op: 'zone', look: 'tar', radius: 76, seconds: 8, modifiers: { moveSpeed, attackSpeed: -25 } },
  ]),
  tactic('Blockade', 'rule', 'common', 1, [25, 45], (hp) => [
    { op: 'blockade', tiles: 5, hp, seconds: 15 },
  ]),
  tactic('Detour', 'rule', 'common', 0, [6, 9], (seconds) => [
    { op: 'detour', radius: 260, seconds },
  ]),
  tactic('CallToArms', 'rule', 'rare', 1, [3, 4], (count) => [
    { op: 'muster', soldierId: 'knight', count, seconds: 15 },
  ]),
  tactic('Wildfire', 'rule', 'epic', 2, [3, 4], (amount) => [
    {
      op: 'zone',
      look: 'fire',
      radius: 60,
      seconds: 8,
      effects: [damage(amount, { type: 'magic' })],
    },
  ]),
  tactic('BuriedCharge', 'rule', 'rare', 1, [10, 14], (amount) => [
    {
      op: 'telegraph',
      shape: 'circle',
      at: 'aim',
      look: 'quake',
      radius: 64,
      seconds: 2,
      effects: [damage(amount, { type: 'artillery' })],
    },
  ]),
  tactic('Miasma', 'rule', 'rare', 1, [3, 4], (seconds) => [
    { op: 'zone', look: 'poison', radius: 64, seconds, effects: [give('poison', 2)] },
  ]),
];

/** Cards with no owner, played in the field only. */
export const TACTICS: readonly CardDef[] = [...STANCES, ...INSTANTS, ...RULES];
