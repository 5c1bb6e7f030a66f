import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { block, damage, draw, give, heal } from '../operations';
import { tactic } from './tactic';

const { sky, hero, foe, thing, icon, tower, fx, trail } = paint;

export const INSTANTS: readonly CardPiece[] = [
  tactic({
    id: 'FirstAid',
    art: {
      glyph: 'bandage-roll',
      scheme: 'pink',
      family: 'holy',
      picture: [sky('sea', 'disc'), icon('bandage-roll', 'white'), fx('healing')],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 1,
    values: [5, 8],
    effects: (amount) => [heal(amount), { op: 'cleanse' }],
  }),
  tactic({
    id: 'Barrage',
    art: {
      glyph: 'cannon-shot',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('night', 'fall', 'castle'),
        fx('explosion', [148, 104], { size: 0.9 }),
        trail('lob', [56, 60], [146, 96]),
        tower('big_cannon', [48, 92]),
      ],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 2,
    values: [12, 16],
    effects: (amount) => [damage(amount, { to: 'splash', radius: 80 })],
  }),
  tactic({
    id: 'Regroup',
    art: {
      glyph: 'rally-the-troops',
      scheme: 'gold',
      family: 'shield',
      picture: [
        sky('day', 'rings', 'camp'),
        thing('flag', 'top', { size: 0.8 }),
        hero('dash', 'left', { who: 'warrior', size: 0.7 }),
        hero('dash', 'right', { who: 'archer', size: 0.7 }),
      ],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [4, 7],
    effects: (amount) => [{ op: 'regroup' }, block(amount, { to: 'allies' })],
  }),
  tactic({
    id: 'ShieldWall',
    art: {
      glyph: 'shield-echoes',
      scheme: 'blue',
      family: 'shield',
      picture: [
        sky('fire', 'rush', 'ground'),
        thing('shield', 'left', { size: 0.75 }),
        thing('shield', 'right', { size: 0.75 }),
        thing('shield'),
      ],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 1,
    values: [5, 8],
    effects: (amount) => [block(amount, { to: 'allies' })],
  }),
  tactic({
    id: 'AcidFlask',
    art: {
      glyph: 'acid',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('dusk', 'spot', 'cave'),
        foe('dark_knight', 'poisoned', 'right'),
        icon('acid', 'venom', [62, 72], { size: 0.8 }),
      ],
    },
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
    art: {
      glyph: 'gears',
      scheme: 'gold',
      family: 'lightning',
      picture: [
        sky('storm', 'rush'),
        icon('gears', 'gold', 'left', { size: 0.7 }),
        tower('storm_coil', [128, 84]),
        fx('rising'),
      ],
    },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [80, 120],
    effects: (attackSpeed) => [{ op: 'towerBuff', modifiers: { attackSpeed }, seconds: 8 }],
  }),
  tactic({
    id: 'Shockwave',
    art: {
      glyph: 'quake-stomp',
      scheme: 'slate',
      family: 'lightning',
      picture: [
        sky('earth', 'rings', 'ground'),
        fx('shockwave', 'bottom'),
        foe('goblin', 'dazed', 'topLeft', { turn: -25 }),
        foe('orc', 'dazed', 'topRight', { turn: 25 }),
      ],
    },
    kind: 'instant',
    rarity: 'rare',
    cost: 1,
    values: [2, 3],
    effects: (seconds) => [
      { op: 'stun', to: 'splash', radius: 72, seconds },
      { op: 'knockback', to: 'splash', radius: 72, distance: 80 },
      damage(2, { to: 'splash', radius: 72 }),
    ],
  }),
  tactic({
    id: 'Resupply',
    art: {
      glyph: 'wooden-crate',
      scheme: 'green',
      family: 'rally',
      picture: [
        sky('forest', 'disc', 'camp'),
        fx('cards', 'top'),
        icon('wooden-crate', 'wood', [100, 104], { size: 0.8 }),
      ],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [45, 70],
    effects: (attackPercent) => [
      draw(2),
      { op: 'towerBuff', modifiers: { attackPercent }, seconds: 6 },
    ],
  }),
  tactic({
    id: 'Crossfire',
    art: {
      glyph: 'target-arrows',
      scheme: 'red',
      family: 'arrow',
      picture: [
        sky('ember', 'split', 'castle'),
        foe('orc', 'struck', 'centre'),
        trail('arrow', [6, 130], [88, 84]),
        trail('arrow', [194, 130], [112, 84]),
      ],
    },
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
