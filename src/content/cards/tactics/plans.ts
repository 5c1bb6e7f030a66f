import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { block, draw, energy, per } from '../operations';
import { copyCard, discard, discardHand, exhaustCards, fetchCard, make } from '../pileOperations';
import { tactic } from './tactic';

const { sky, thing, icon, fx } = paint;

/** Tactics that work on the party's cards. */
export const PLANS: readonly CardPiece[] = [
  tactic({
    id: 'ChangeOfPlan',
    art: {
      glyph: 'card-exchange',
      scheme: 'teal',
      family: 'rally',
      picture: [sky('sea', 'swirl'), fx('wind'), fx('cards', 'centre', { turn: 25 })],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [1, 2],
    effects: (amount) => [
      discardHand(),
      draw(amount, per('cardsMoved', 1)),
      block(2, { to: 'allies' }),
    ],
  }),
  {
    id: 'Rummage',
    art: {
      glyph: 'knapsack',
      scheme: 'green',
      family: 'rally',
      picture: [
        sky('earth', 'spot'),
        fx('cards', 'top', { size: 0.8 }),
        thing('chest', [100, 104]),
        fx('sparkles'),
      ],
    },
    owner: null,
    kind: 'instant',
    rarity: 'rare',
    cost: 0,
    keywords: ['exhaust'],
    effects: [fetchCard('draw', { free: true })],
    upgrade: { keywords: ['retain', 'exhaust'] },
  },
  {
    id: 'Salvage',
    art: {
      glyph: 'hammer-nails',
      scheme: 'slate',
      family: 'rally',
      picture: [
        sky('dawn', 'disc', 'ground'),
        thing('wreck', [84, 92]),
        thing('hammer', 'topRight', { size: 0.6 }),
      ],
    },
    owner: null,
    kind: 'instant',
    rarity: 'rare',
    cost: 2,
    keywords: ['exhaust'],
    effects: [{ op: 'repair', amount: 25 }, fetchCard('exhausted', { free: true })],
    upgrade: { cost: 1 },
  },
  {
    id: 'SameAgain',
    art: {
      glyph: 'two-shadows',
      scheme: 'violet',
      family: 'arcane',
      picture: [
        sky('arcane', 'split'),
        fx('cards', 'left', { size: 0.8 }),
        fx('cards', 'right', { size: 0.8 }),
        fx('sparkles'),
      ],
    },
    owner: null,
    kind: 'instant',
    rarity: 'epic',
    cost: 0,
    keywords: ['exhaust'],
    effects: [copyCard({ free: true })],
    upgrade: { keywords: ['retain', 'exhaust'] },
  },
  tactic({
    id: 'Jettison',
    art: {
      glyph: 'drop-weapon',
      scheme: 'gold',
      family: 'rally',
      picture: [
        sky('day', 'rush', 'ground'),
        thing('wagon', [132, 92], { size: 0.9 }),
        thing('barrel', [40, 70], { turn: -40, size: 0.5 }),
        fx('wind', 'left', { size: 0.6 }),
      ],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [1, 2],
    effects: (count) => [
      discard(count, { afterwards: [energy(count, { when: 'hasDiscarded' }), draw(1)] }),
    ],
  }),
  tactic({
    id: 'ForcedMarch',
    art: {
      glyph: 'boot-prints',
      scheme: 'red',
      family: 'rally',
      picture: [sky('ember', 'band', 'peaks'), icon('boot-prints', 'bone'), fx('drops')],
    },
    kind: 'instant',
    rarity: 'rare',
    cost: 0,
    values: [2, 3],
    effects: (amount) => [energy(amount), make('Gash', 3, 'draw')],
  }),
  tactic({
    id: 'SpringCleaning',
    art: {
      glyph: 'magic-broom',
      scheme: 'teal',
      family: 'holy',
      picture: [
        sky('day', 'swirl', 'clouds'),
        thing('skull', 'topRight', { turn: 30, size: 0.5 }),
        icon('magic-broom', 'gold', [84, 84]),
        fx('leaves'),
      ],
    },
    kind: 'instant',
    rarity: 'common',
    cost: 0,
    values: [5, 8],
    effects: (amount) => [exhaustCards({ afterwards: [block(amount, { to: 'allies' })] })],
  }),
];
