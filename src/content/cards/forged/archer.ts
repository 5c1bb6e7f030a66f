import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { attack, block, draw, energy, give, per } from '../operations';
import { copyThis } from '../pileOperations';
import { circle, leap, line, retreat } from '../shapes';
import { forgedFor } from './forgedFor';

const { sky, hero, foe, thing, icon, fx, trail } = paint;

export const FORGED_ARCHER: readonly CardPiece[] = forgedFor('archer', [
  {
    id: 'SameArrow',
    forgedFrom: { cardId: 'ArrowShot', feat: 'kills', goal: 10 },
    art: {
      glyph: 'return-arrow',
      scheme: 'green',
      family: 'arrow',
      picture: [
        sky('dusk', 'swirl', 'graves'),
        fx('skulls'),
        fx('spin'),
        thing('arrow', [104, 56], { out: true, size: 1.7, turn: -30 }),
      ],
    },
    kind: 'attack',
    cost: 1,
    shape: line(340, 36),
    effects: [attack(8), give('poise', 1, per('kills', 1)), copyThis('hand', { when: 'killed' })],
    upgrade: {
      effects: [
        attack(11),
        give('poise', 1, per('kills', 1)),
        copyThis('hand', { when: 'killed' }),
      ],
    },
  },
  {
    id: 'InMyOwnTime',
    forgedFrom: { cardId: 'ArrowShot', feat: 'poiseFull', goal: 2 },
    art: {
      glyph: 'hourglass',
      scheme: 'teal',
      family: 'arrow',
      picture: [
        sky('mint', 'rings', 'pines'),
        fx('leaves'),
        icon('hourglass', 'gold', [140, 50], { out: true, size: 1.1, turn: 14 }),
        hero('aim'),
      ],
    },
    kind: 'attack',
    cost: 2,
    keywords: ['retain'],
    shape: line(560, 44),
    effects: [attack(14), energy(1, { when: 'poiseFull' }), give('poise', 1)],
    upgrade: { effects: [attack(19), energy(1, { when: 'poiseFull' }), give('poise', 1)] },
  },
  {
    id: 'SingleFile',
    forgedFrom: { cardId: 'ArrowShot', feat: 'crowd', goal: 6 },
    art: {
      glyph: 'striking-arrows',
      scheme: 'green',
      family: 'arrow',
      picture: [
        sky('sand', 'band', 'ground'),
        foe('skeleton', 'struck', [44, 112], { size: 0.8 }),
        foe('skeleton', 'struck', [96, 88], { size: 0.9 }),
        foe('skeleton', 'struck', [146, 60]),
        trail('arrow', [4, 140], [190, -8], { out: true }),
      ],
    },
    kind: 'attack',
    cost: 0,
    costsX: true,
    shape: line(460, 64),
    effects: [attack(6, { to: 'aoe', hitsPer: 'energySpent' }), give('poise', 1, per('foes', 1))],
    upgrade: {
      effects: [attack(8, { to: 'aoe', hitsPer: 'energySpent' }), give('poise', 1, per('foes', 1))],
    },
  },
  {
    id: 'NotEvenClose',
    forgedFrom: { cardId: 'Sidestep', feat: 'blocks', goal: 5 },
    art: {
      glyph: 'acrobatic',
      scheme: 'teal',
      family: 'shield',
      picture: [
        sky('ice', 'swirl', 'peaks'),
        fx('claws', [70, 116]),
        foe('cave_bear', 'attacking', 'bottomRight'),
        hero('leap', [84, 40], { out: true, echo: 'teal' }),
      ],
    },
    kind: 'skill',
    cost: 2,
    shape: leap(50, 220),
    effects: [block(10), give('dodge', 1), give('poise', 2)],
    upgrade: { effects: [block(14), give('dodge', 1), give('poise', 3)] },
  },
  {
    id: 'TakeABow',
    forgedFrom: { cardId: 'Sidestep', feat: 'closer', goal: 8 },
    art: {
      glyph: 'theater-curtains',
      scheme: 'pink',
      family: 'arrow',
      picture: [
        sky('rose', 'spot'),
        fx('coins'),
        icon('rose', 'red', [44, 108], { size: 0.55 }),
        thing('bow', [110, 62], { out: true, size: 1.45, turn: -25 }),
      ],
    },
    kind: 'skill',
    cost: 0,
    shape: retreat(150),
    effects: [attack(2), block(2, per('cardsPlayed', 2))],
    upgrade: { effects: [attack(4), block(4, per('cardsPlayed', 2))] },
  },
  {
    id: 'NameOnIt',
    forgedFrom: { cardId: 'MarkedShot', feat: 'boss', goal: 13 },
    art: {
      glyph: 'crowned-skull',
      scheme: 'red',
      family: 'arrow',
      picture: [
        sky('forest', 'rings'),
        foe('ogre_king', 'standing', [116, 66], { out: true, size: 1.9 }),
        fx('crosshair', [112, 76], { size: 0.8 }),
        trail('arrow', [0, 140], [84, 96]),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: line(480, 36),
    effects: [attack(10), give('vulnerable', 2), give('quarry', 3, { when: 'targetBoss' })],
    upgrade: {
      effects: [attack(13), give('vulnerable', 3), give('quarry', 4, { when: 'targetBoss' })],
    },
  },
  {
    id: 'OpeningRemarks',
    forgedFrom: { cardId: 'MarkedShot', feat: 'opener', goal: 14 },
    art: {
      glyph: 'hunting-horn',
      scheme: 'gold',
      family: 'arrow',
      picture: [
        sky('night', 'disc', 'pines'),
        fx('arrowRain', [140, 40], { out: true, size: 1.2 }),
        fx('shout', [130, 100], { size: 0.7 }),
        hero('aimHigh'),
      ],
    },
    kind: 'attack',
    cost: 0,
    keywords: ['innate'],
    shape: circle(80, 360),
    effects: [
      give('vulnerable', 2, { to: 'aoe' }),
      attack(2, { to: 'aoe' }),
      draw(1, { when: 'firstCard' }),
    ],
    upgrade: {
      effects: [
        give('vulnerable', 2, { to: 'aoe' }),
        attack(4, { to: 'aoe' }),
        draw(1, { when: 'firstCard' }),
      ],
    },
  },
]);
