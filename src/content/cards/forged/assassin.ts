import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { attack, block, draw, give, per } from '../operations';
import { make } from '../pileOperations';
import { ambush, blink, cloud, cone, dash } from '../shapes';
import { forgedFor } from './forgedFor';

const { sky, hero, foe, thing, icon, fx, trail } = paint;

export const FORGED_ASSASSIN: readonly CardPiece[] = forgedFor('assassin', [
  {
    id: 'NextPlease',
    forgedFrom: { cardId: 'Stab', feat: 'kills', goal: 10 },
    art: {
      glyph: 'ringing-bell',
      scheme: 'red',
      family: 'slash',
      picture: [
        sky('blood', 'spot', 'graves'),
        foe('cutpurse', 'dead', 'bottomLeft'),
        foe('goblin', 'fleeing', 'bottomRight'),
        thing('dagger', [100, 54], { out: true, size: 1.6 }),
        fx('drops'),
      ],
    },
    kind: 'attack',
    cost: 0,
    shape: ambush(360),
    effects: [attack(5), make('ButterKnife', 2, 'hand', { when: 'killed' })],
    upgrade: { effects: [attack(8), make('ButterKnife', 2, 'hand', { when: 'killed' })] },
  },
  {
    id: 'Needlework',
    forgedFrom: { cardId: 'Stab', feat: 'tempoFull', goal: 3 },
    art: {
      glyph: 'sewing-needle',
      scheme: 'pink',
      family: 'slash',
      picture: [
        sky('arcane', 'diamond'),
        fx('crossSlash', [46, 104], { size: 0.6 }),
        fx('crossSlash', [160, 104], { size: 0.6 }),
        icon('sewing-needle', 'bone', [104, 58], { out: true, size: 1.4 }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: dash(260, 64),
    effects: [attack(3, { hits: 4 }), draw(2, { when: 'tempoFull' })],
    upgrade: { effects: [attack(3, { hits: 6 }), draw(2, { when: 'tempoFull' })] },
  },
  {
    id: 'TheManager',
    forgedFrom: { cardId: 'Stab', feat: 'boss', goal: 8 },
    art: {
      glyph: 'backstab',
      scheme: 'dusk',
      family: 'shadow',
      picture: [
        sky('gold', 'split', 'castle'),
        foe('demon_king', 'dazed', [134, 62], { out: true, size: 1.8 }),
        hero('sneak', [44, 98], { size: 0.9 }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: ambush(480),
    effects: [{ op: 'rob' }, attack(13), attack(9, { when: 'targetBoss' })],
    upgrade: { effects: [{ op: 'rob' }, attack(17), attack(12, { when: 'targetBoss' })] },
  },
  {
    id: 'AfterYou',
    forgedFrom: { cardId: 'Parry', feat: 'blocks', goal: 5 },
    art: {
      glyph: 'crossed-sabres',
      scheme: 'blue',
      family: 'slash',
      picture: [
        sky('sea', 'split'),
        fx('burst', [100, 56], { out: true }),
        thing('axe', [134, 78], { flip: true }),
        thing('scimitar', [76, 64], { out: true, size: 1.35 }),
      ],
    },
    kind: 'skill',
    cost: 2,
    shape: cone(150, 200),
    effects: [block(10), attack(0, per('ownBlock', 1))],
    upgrade: { effects: [block(14), attack(0, per('ownBlock', 1))] },
  },
  {
    id: 'UpTheSleeve',
    forgedFrom: { cardId: 'Parry', feat: 'idle', goal: 9 },
    art: {
      glyph: 'cloak-dagger',
      scheme: 'violet',
      family: 'shadow',
      picture: [
        sky('swamp', 'moon'),
        fx('cards', [140, 96], { size: 0.8 }),
        trail('knives', [96, 90], [160, -10], { out: true }),
        hero('sneak'),
      ],
    },
    kind: 'skill',
    cost: 0,
    whenHeld: [make('ButterKnife', 1, 'draw')],
    whenDiscarded: [give('dodge', 1)],
    shape: blink(160),
    effects: [block(4)],
    upgrade: { effects: [block(7)] },
  },
  {
    id: 'SecondHelping',
    forgedFrom: { cardId: 'PoisonedBlade', feat: 'poisoned', goal: 5 },
    art: {
      glyph: 'ladle',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('rose', 'disc'),
        foe('orc', 'poisoned', [146, 104], { size: 1.1 }),
        fx('poison', [60, 120], { size: 0.7 }),
        icon('ladle', 'venom', [84, 52], { out: true, size: 1.25 }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: cone(150, 180),
    effects: [attack(7), { op: 'double', status: 'poison' }, give('poison', 4)],
    upgrade: { effects: [attack(9), { op: 'double', status: 'poison' }, give('poison', 6)] },
  },
  {
    id: 'FamilyRecipe',
    forgedFrom: { cardId: 'PoisonedBlade', feat: 'crowd', goal: 4 },
    art: {
      glyph: 'cauldron',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('dusk', 'rings', 'cave'),
        fx('poison', [100, 26], { out: true, size: 1.1 }),
        fx('skulls'),
        icon('cauldron', 'steel', [100, 100], { size: 0.9 }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: cloud(84, 2),
    effects: [
      attack(4, { to: 'aoe' }),
      give('poison', 4, { to: 'aoe' }),
      give('weak', 1, { to: 'aoe' }),
    ],
    upgrade: {
      effects: [
        attack(5, { to: 'aoe' }),
        give('poison', 6, { to: 'aoe' }),
        give('weak', 1, { to: 'aoe' }),
      ],
    },
  },
]);
