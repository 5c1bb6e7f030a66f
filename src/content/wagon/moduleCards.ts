import { paint } from '../pictures/paint';
import type { CardPiece } from '../pieces';
import { damage, draw, give, heal } from '../cards/operations';
import { tactic } from '../cards/tactics/tactic';

const { sky, foe, thing, icon, soldier, fx, trail } = paint;

const CARDS: readonly CardPiece[] = [
  tactic({
    id: 'MortarSalvo',
    art: {
      glyph: 'mortar',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('sand', 'fall', 'peaks'),
        fx('explosion', 'topRight', { size: 0.7 }),
        trail('lob', [70, 84], [150, 52]),
        paint.module('mortar', [58, 100]),
      ],
    },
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
    art: {
      glyph: 'falcon-moon',
      scheme: 'teal',
      family: 'slash',
      picture: [
        sky('day', 'moon', 'clouds'),
        foe('goblin', 'fleeing', 'bottomRight'),
        icon('eagle-emblem', 'wood', [74, 70]),
        fx('claws', 'right', { size: 0.6 }),
      ],
    },
    kind: 'instant',
    rarity: 'rare',
    cost: 0,
    values: [4, 7],
    effects: (amount) => [damage(amount), give('weak', 1), draw(1)],
  }),
  tactic({
    id: 'RingTheBell',
    art: {
      glyph: 'ringing-bell',
      scheme: 'gold',
      family: 'holy',
      picture: [
        sky('dusk', 'rings'),
        icon('ringing-bell', 'gold', [74, 78]),
        fx('shout', 'right', { size: 0.7 }),
        foe('bat', 'dazed', 'topRight'),
      ],
    },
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
    art: {
      glyph: 'trumpet-flag',
      scheme: 'orange',
      family: 'rally',
      picture: [sky('sea', 'rush', 'ground'), fx('wind'), icon('trumpet-flag', 'gold')],
    },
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
    art: {
      glyph: 'hot-meal',
      scheme: 'pink',
      family: 'holy',
      picture: [sky('rose', 'disc', 'camp'), paint.module('cook_pot'), fx('healing')],
    },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [3, 5],
    effects: (amount) => [heal(amount, { to: 'allies' }), draw(1)],
  }),
  tactic({
    id: 'AllHands',
    art: {
      glyph: 'three-friends',
      scheme: 'blue',
      family: 'rally',
      picture: [
        sky('sea', 'band', 'camp'),
        thing('wagon', 'left', { size: 0.8 }),
        soldier('berserker', [116, 92]),
        soldier('berserker', [164, 92]),
      ],
    },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [2, 3],
    effects: (count) => [{ op: 'muster', soldierId: 'berserker', count, seconds: 8 }, draw(1)],
  }),
  tactic({
    id: 'RammingSpeed',
    art: {
      glyph: 'siege-ram',
      scheme: 'slate',
      family: 'slash',
      picture: [
        sky('fire', 'rush', 'ground'),
        fx('burst', 'right'),
        foe('orc', 'struck', 'topRight', { turn: 30 }),
        icon('siege-ram', 'wood', [72, 92]),
      ],
    },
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
    art: {
      glyph: 'harpoon-chain',
      scheme: 'blue',
      family: 'arrow',
      picture: [
        sky('sea', 'band', 'waves'),
        trail('chain', [20, 110], [140, 80]),
        foe('harpy', 'struck'),
        icon('harpoon-chain', 'steel', 'left', { size: 0.7 }),
      ],
    },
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
