import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { damage, give } from '../operations';
import { tactic } from './tactic';

const { sky, foe, icon, soldier, fx } = paint;

export const RULES: readonly CardPiece[] = [
  tactic({
    id: 'TarPit',
    art: {
      glyph: 'quicksand',
      scheme: 'dusk',
      family: 'shadow',
      picture: [
        sky('sand', 'disc', 'ground'),
        fx('vortex', 'bottom', { hue: 'dark' }),
        foe('wolf', 'dazed', [100, 84], { turn: 20 }),
        fx('falling'),
      ],
    },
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
    art: {
      glyph: 'stakes-fence',
      scheme: 'green',
      family: 'shield',
      picture: [
        sky('day', 'band', 'pines'),
        foe('orc', 'dazed', 'right'),
        icon('stakes-fence', 'wood', [72, 96]),
      ],
    },
    kind: 'rule',
    rarity: 'common',
    cost: 1,
    values: [25, 45],
    effects: (hp) => [{ op: 'blockade', tiles: 5, hp, seconds: 15 }],
  }),
  tactic({
    id: 'Detour',
    art: {
      glyph: 'direction-signs',
      scheme: 'teal',
      family: 'rally',
      picture: [
        sky('mint', 'swirl', 'pines'),
        icon('direction-signs', 'wood', [70, 84]),
        foe('goblin', 'fleeing', 'right'),
      ],
    },
    kind: 'rule',
    rarity: 'common',
    cost: 0,
    values: [9, 12],
    effects: (seconds) => [{ op: 'detour', radius: 260, seconds }],
  }),
  tactic({
    id: 'CallToArms',
    art: {
      glyph: 'guards',
      scheme: 'blue',
      family: 'rally',
      picture: [
        sky('gold', 'rush', 'castle'),
        soldier('knight', 'left', { size: 0.8 }),
        soldier('knight', 'right', { size: 0.8 }),
        soldier('knight'),
      ],
    },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [3, 4],
    effects: (count) => [{ op: 'muster', soldierId: 'knight', count, seconds: 15 }],
  }),
  tactic({
    id: 'Wildfire',
    art: {
      glyph: 'wildfires',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('night', 'disc', 'pines'),
        fx('flames', [100, 96], { size: 1.4 }),
        foe('wolf', 'fleeing', 'right'),
      ],
    },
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
    art: {
      glyph: 'land-mine',
      scheme: 'slate',
      family: 'fire',
      picture: [
        sky('steel', 'spot', 'ground'),
        foe('goblin', 'standing', [100, 60]),
        fx('cracks', 'bottom'),
        icon('land-mine', 'red', 'bottom', { size: 0.55 }),
      ],
    },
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
    art: {
      glyph: 'swamp',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('grave', 'moon', 'graves'),
        fx('poison', [100, 104], { size: 1.4 }),
        fx('skulls'),
      ],
    },
    kind: 'rule',
    rarity: 'rare',
    cost: 1,
    values: [3, 4],
    effects: (seconds) => [
      { op: 'zone', look: 'poison', radius: 64, seconds, effects: [give('poison', 2)] },
    ],
  }),
];
