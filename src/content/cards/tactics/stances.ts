import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { tactic } from './tactic';

const { sky, hero, foe, thing, icon, tower, fx, trail } = paint;

export const STANCES: readonly CardPiece[] = [
  tactic({
    id: 'FocusFire',
    art: {
      glyph: 'targeting',
      scheme: 'orange',
      family: 'rally',
      picture: [
        sky('blood', 'rings'),
        foe('ogre_king', 'standing', 'centre', { size: 1.4 }),
        trail('arrow', [-6, 130], [78, 96]),
        trail('knives', [210, 124], [128, 94]),
      ],
    },
    kind: 'stance',
    rarity: 'common',
    cost: 1,
    values: [22, 35],
    effects: (attackPercent) => [
      { op: 'stance', priority: 'strongest', single: true, modifiers: { attackPercent } },
    ],
  }),
  tactic({
    id: 'SuppressingFire',
    art: {
      glyph: 'multiple-targets',
      scheme: 'orange',
      family: 'rally',
      picture: [
        sky('sand', 'band', 'ground'),
        foe('goblin', 'fleeing', 'bottomRight'),
        foe('wolf', 'fleeing', 'topRight'),
        trail('arrows'),
        hero('loose', 'left', { who: 'archer' }),
      ],
    },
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
    art: {
      glyph: 'old-wagon',
      scheme: 'orange',
      family: 'shield',
      picture: [
        sky('day', 'disc', 'pines'),
        thing('wagon', [140, 88], { size: 0.9 }),
        hero('guard', 'left', { who: 'warrior' }),
      ],
    },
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
    art: {
      glyph: 'crossed-axes',
      scheme: 'orange',
      family: 'rally',
      picture: [
        sky('mint', 'rush', 'ground'),
        foe('slime', 'dead', 'bottomRight'),
        icon('broom', 'gold', [84, 78]),
        fx('sparkles'),
      ],
    },
    kind: 'stance',
    rarity: 'common',
    cost: 1,
    values: [25, 38],
    effects: (critChance) => [{ op: 'stance', priority: 'weakest', modifiers: { critChance } }],
  }),
  tactic({
    id: 'TowerCaptain',
    art: {
      glyph: 'tower-flag',
      scheme: 'orange',
      family: 'rally',
      picture: [
        sky('dawn', 'rush', 'castle'),
        tower('archer_3', [146, 84]),
        hero('raise', 'left', { who: 'warrior' }),
      ],
    },
    kind: 'stance',
    rarity: 'rare',
    cost: 1,
    values: [45, 65],
    effects: (towerDamage) => [
      { op: 'stance', priority: 'nearest', modifiers: { towerDamage, attackPercent: -20 } },
    ],
  }),
];
