import { damage, draw, give, heal } from '../cards/operations';
import { tactic } from '../cards/tactics';
import type { CardPiece } from '../pieces';

const CARDS: readonly CardPiece[] = [
  tactic({
    id: 'MortarSalvo',
    art: { glyph: 'mortar', scheme: 'red', family: 'fire' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [6, 9],
    effects: (amount) => [
      damage(amount, { type: 'artillery', to: 'splash', radius: 72 }),
      { op: 'knockback', to: 'splash', radius: 72, distance: 48 },
    ],
  }),
  tactic({
    id: 'LooseTheFalcon',
    art: { glyph: 'falcon-moon', scheme: 'teal', family: 'slash' },
    kind: 'instant',
    rarity: 'rare',
    cost: 0,
    values: [4, 7],
    effects: (amount) => [damage(amount), give('weak', 1), draw(1)],
  }),
  tactic({
    id: 'RingTheBell',
    art: { glyph: 'ringing-bell', scheme: 'gold', family: 'holy' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [2, 3],
    effects: (seconds) => [
      { op: 'gather', radius: 140 },
      { op: 'stun', to: 'splash', radius: 140, seconds },
    ],
  }),
  tactic({
    id: 'SoundTheCharge',
    art: { glyph: 'trumpet-flag', scheme: 'orange', family: 'rally' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [35, 55],
    effects: (attackSpeed) => [
      { op: 'buff', to: 'allies', modifiers: { moveSpeed: 60, attackSpeed }, seconds: 8 },
    ],
  }),
  tactic({
    id: 'SecondHelpings',
    art: { glyph: 'hot-meal', scheme: 'pink', family: 'holy' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [3, 5],
    effects: (amount) => [heal(amount, { to: 'allies' }), draw(1)],
  }),
  tactic({
    id: 'AllHands',
    art: { glyph: 'three-friends', scheme: 'blue', family: 'rally' },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [2, 3],
    effects: (count) => [{ op: 'muster', soldierId: 'berserker', count, seconds: 8 }, draw(1)],
  }),
  tactic({
    id: 'RammingSpeed',
    art: { glyph: 'siege-ram', scheme: 'slate', family: 'slash' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [7, 10],
    effects: (amount) => [
      damage(amount, { type: 'physical' }),
      { op: 'knockback', distance: 160 },
      { op: 'breach', percent: 25 },
    ],
  }),
  tactic({
    id: 'Harpoon',
    art: { glyph: 'harpoon-chain', scheme: 'blue', family: 'arrow' },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [6, 10],
    effects: (amount) => [damage(amount), { op: 'haul' }, { op: 'stun', seconds: 3 }],
  }),
];

/** Tactics that only a module of the wagon brings. */
export const MODULE_CARDS: readonly CardPiece[] = CARDS.map((card) => ({
  ...card,
  comesFrom: 'module',
}));
