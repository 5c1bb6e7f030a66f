import type { Operation } from '../../rules/effects/vocabulary';
import type { CardPiece } from '../pieces';
import { block, damage, draw, give, heal } from './operations';

/** A tactic whose upgrade changes one number, so that its effects are written once. */
interface Tactic extends Omit<CardPiece, 'owner' | 'effects' | 'upgrade'> {
  readonly values: readonly [plain: number, upgraded: number];
  readonly effects: (value: number) => Operation[];
}

export function tactic({ values: [plain, upgraded], effects, ...rest }: Tactic): CardPiece {
  return { ...rest, owner: null, effects: effects(plain), upgrade: { effects: effects(upgraded) } };
}

const STANCES: readonly CardPiece[] = [
  tactic({
    id: 'FocusFire',
    art: { glyph: 'targeting', scheme: 'orange', family: 'rally' },
    kind: 'stance',
    rarity: 'common',
    cost: 1,
    values: [30, 45],
    effects: (attackPercent) => [
      { op: 'stance', priority: 'strongest', single: true, modifiers: { attackPercent } },
    ],
  }),
  tactic({
    id: 'SuppressingFire',
    art: { glyph: 'multiple-targets', scheme: 'orange', family: 'rally' },
    kind: 'stance',
    rarity: 'common',
    cost: 1,
    values: [-25, -10],
    effects: (attackPercent) => [
      { op: 'stance', priority: 'nearest', modifiers: { splash: 36, attackPercent } },
    ],
  }),
  tactic({
    id: 'Escort',
    art: { glyph: 'old-wagon', scheme: 'orange', family: 'shield' },
    kind: 'stance',
    rarity: 'common',
    cost: 1,
    values: [20, 35],
    effects: (wagonGuard) => [
      { op: 'stance', priority: 'first', modifiers: { wagonGuard, attackSpeed: 15 } },
    ],
  }),
  tactic({
    id: 'MopUp',
    art: { glyph: 'crossed-axes', scheme: 'orange', family: 'rally' },
    kind: 'stance',
    rarity: 'common',
    cost: 1,
    values: [25, 38],
    effects: (critChance) => [{ op: 'stance', priority: 'weakest', modifiers: { critChance } }],
  }),
  tactic({
    id: 'TowerCaptain',
    art: { glyph: 'tower-flag', scheme: 'orange', family: 'rally' },
    kind: 'stance',
    rarity: 'rare',
    cost: 1,
    values: [45, 65],
    effects: (towerDamage) => [
      { op: 'stance', priority: 'nearest', modifiers: { towerDamage, attackPercent: -20 } },
    ],
  }),
];

const INSTANTS: readonly CardPiece[] = [
  tactic({
    id: 'FirstAid',
    art: { glyph: 'bandage-roll', scheme: 'pink', family: 'holy' },
    kind: 'instant',
    rarity: 'common',
    cost: 1,
    values: [5, 8],
    effects: (amount) => [heal(amount), { op: 'cleanse' }],
  }),
  tactic({
    id: 'Barrage',
    art: { glyph: 'cannon-shot', scheme: 'red', family: 'fire' },
    kind: 'instant',
    rarity: 'common',
    cost: 2,
    values: [8, 11],
    effects: (amount) => [damage(amount, { to: 'splash', radius: 64 })],
  }),
  tactic({
    id: 'Regroup',
    art: { glyph: 'rally-the-troops', scheme: 'gold', family: 'shield' },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [3, 6],
    effects: (amount) => [{ op: 'regroup' }, block(amount, { to: 'allies' })],
  }),
  tactic({
    id: 'ShieldWall',
    art: { glyph: 'shield-echoes', scheme: 'blue', family: 'shield' },
    kind: 'instant',
    rarity: 'common',
    cost: 1,
    values: [5, 8],
    effects: (amount) => [block(amount, { to: 'allies' })],
  }),
  tactic({
    id: 'AcidFlask',
    art: { glyph: 'acid', scheme: 'venom', family: 'poison' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [-30, -45],
    effects: (shred) => [
      {
        op: 'buff',
        to: 'splash',
        radius: 80,
        modifiers: { armour: shred, damageTaken: 15 },
        seconds: 10,
      },
    ],
  }),
  tactic({
    id: 'Overclock',
    art: { glyph: 'gears', scheme: 'gold', family: 'lightning' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [80, 120],
    effects: (attackSpeed) => [{ op: 'towerBuff', modifiers: { attackSpeed }, seconds: 8 }],
  }),
  tactic({
    id: 'Shockwave',
    art: { glyph: 'quake-stomp', scheme: 'slate', family: 'lightning' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [2, 3],
    effects: (seconds) => [
      { op: 'stun', to: 'splash', radius: 72, seconds },
      { op: 'knockback', to: 'splash', radius: 72, distance: 80 },
    ],
  }),
  tactic({
    id: 'Resupply',
    art: { glyph: 'wooden-crate', scheme: 'green', family: 'rally' },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [25, 45],
    effects: (attackPercent) => [
      draw(2),
      { op: 'towerBuff', modifiers: { attackPercent }, seconds: 6 },
    ],
  }),
  tactic({
    id: 'Crossfire',
    art: { glyph: 'target-arrows', scheme: 'red', family: 'arrow' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [4, 7],
    effects: (seconds) => [
      give('vulnerable', 1, { to: 'splash', radius: 64 }),
      { op: 'towerBuff', modifiers: { extraTargets: 2 }, seconds },
    ],
  }),
];

const RULES: readonly CardPiece[] = [
  tactic({
    id: 'TarPit',
    art: { glyph: 'quicksand', scheme: 'dusk', family: 'shadow' },
    kind: 'rule',
    rarity: 'common',
    cost: 1,
    values: [-55, -75],
    effects: (moveSpeed) => [
      {
        op: 'zone',
        look: 'tar',
        radius: 76,
        seconds: 8,
        modifiers: { moveSpeed, attackSpeed: -25 },
      },
    ],
  }),
  tactic({
    id: 'Blockade',
    art: { glyph: 'stakes-fence', scheme: 'green', family: 'shield' },
    kind: 'rule',
    rarity: 'common',
    cost: 1,
    values: [25, 45],
    effects: (hp) => [{ op: 'blockade', tiles: 5, hp, seconds: 15 }],
  }),
  tactic({
    id: 'Detour',
    art: { glyph: 'direction-signs', scheme: 'teal', family: 'rally' },
    kind: 'rule',
    rarity: 'common',
    cost: 0,
    values: [6, 9],
    effects: (seconds) => [{ op: 'detour', radius: 260, seconds }],
  }),
  tactic({
    id: 'CallToArms',
    art: { glyph: 'guards', scheme: 'blue', family: 'rally' },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [3, 4],
    effects: (count) => [{ op: 'muster', soldierId: 'knight', count, seconds: 15 }],
  }),
  tactic({
    id: 'Wildfire',
    art: { glyph: 'wildfires', scheme: 'red', family: 'fire' },
    kind: 'rule',
    rarity: 'epic',
    cost: 2,
    values: [3, 4],
    effects: (amount) => [
      {
        op: 'zone',
        look: 'fire',
        radius: 60,
        seconds: 8,
        effects: [damage(amount, { type: 'magic' })],
      },
    ],
  }),
  tactic({
    id: 'BuriedCharge',
    art: { glyph: 'land-mine', scheme: 'slate', family: 'fire' },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [10, 14],
    effects: (amount) => [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'aim',
        look: 'quake',
        radius: 64,
        seconds: 2,
        effects: [damage(amount, { type: 'artillery' })],
      },
    ],
  }),
  tactic({
    id: 'Miasma',
    art: { glyph: 'swamp', scheme: 'venom', family: 'poison' },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [3, 4],
    effects: (seconds) => [
      { op: 'zone', look: 'poison', radius: 64, seconds, effects: [give('poison', 2)] },
    ],
  }),
];

/** Cards with no owner, played in the field only. */
export const TACTICS: readonly CardPiece[] = [...STANCES, ...INSTANTS, ...RULES];
