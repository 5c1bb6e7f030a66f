import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { attack, damage, give, per, power } from '../operations';
import { perEnergy } from '../pileOperations';
import { circle, cloud, line, nova, push } from '../shapes';
import { forgedFor } from './forgedFor';

const { sky, hero, foe, icon, fx, trail } = paint;

export const FORGED_FIRE_POISON: readonly CardPiece[] = forgedFor('firepoison', [
  {
    id: 'FuneralIncluded',
    forgedFrom: { cardId: 'FireArrow', feat: 'kills', goal: 12 },
    art: {
      glyph: 'coffin',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('night', 'moon', 'graves'),
        fx('flames', [100, 56], { out: true, size: 1.6 }),
        icon('coffin', 'wood', [100, 92], { size: 0.9 }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: circle(84, 360),
    effects: [attack(16), give('burn', 3, { to: 'aoe' }), damage(8, { to: 'aoe', when: 'killed' })],
    upgrade: {
      effects: [
        attack(21),
        give('burn', 4, { to: 'aoe' }),
        damage(11, { to: 'aoe', when: 'killed' }),
      ],
    },
  },
  {
    id: 'FlashPoint',
    forgedFrom: { cardId: 'FireArrow', feat: 'poisoned', goal: 3 },
    art: {
      glyph: 'match-head',
      scheme: 'orange',
      family: 'fire',
      picture: [
        sky('swamp', 'rush'),
        fx('poison', [120, 116]),
        fx('explosion', [126, 48], { out: true, size: 1.2 }),
        trail('fireball', [0, 130], [92, 84]),
      ],
    },
    kind: 'attack',
    cost: 0,
    shape: line(420, 56),
    effects: [attack(4), give('burn', 5, { when: 'targetPoisoned' })],
    upgrade: { effects: [attack(6), give('burn', 7, { when: 'targetPoisoned' })] },
  },
  {
    id: 'GarlicSupper',
    forgedFrom: { cardId: 'PoisonBreath', feat: 'crowd', goal: 4 },
    art: {
      glyph: 'garlic',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('grave', 'moon', 'castle'),
        trail('breath', [70, 90], [196, 90], { hue: 'venom' }),
        foe('bat', 'poisoned', [160, 84]),
        icon('garlic', 'bone', [72, 54], { out: true, size: 1.25 }),
      ],
    },
    kind: 'skill',
    cost: 2,
    shape: push(90, 220, 250),
    effects: [give('poison', 5, { to: 'aoe', ...per('foes', 1) })],
    upgrade: { effects: [give('poison', 8, { to: 'aoe', ...per('foes', 1) })] },
  },
  {
    id: 'LongSigh',
    forgedFrom: { cardId: 'PoisonBreath', feat: 'closer', goal: 4 },
    art: {
      glyph: 'fluffy-swirl',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('dusk', 'band', 'clouds'),
        fx('wind', [130, 104], { hue: 'venom' }),
        fx('poison', [140, 30], { out: true }),
        hero('focus'),
      ],
    },
    kind: 'skill',
    cost: 0,
    costsX: true,
    shape: cloud(84, 2),
    effects: [give('poison', 2, perEnergy(4)), give('weak', 1)],
    upgrade: { effects: [give('poison', 3, perEnergy(5)), give('weak', 1)] },
  },
  {
    id: 'PilotLight',
    forgedFrom: { cardId: 'ElementAmp', feat: 'opener', goal: 2 },
    art: {
      glyph: 'candle-light',
      scheme: 'orange',
      family: 'fire',
      picture: [
        sky('shadow', 'rings', 'cave'),
        fx('rising'),
        icon('candle-light', 'orange', [100, 58], { out: true, size: 1.4 }),
      ],
    },
    kind: 'power',
    cost: 0,
    keywords: ['innate'],
    shape: nova(140),
    effects: [
      give('burn', 2, { to: 'aoe' }),
      power({ on: 'turnStart', effects: [give('strength', 1)] }),
    ],
    upgrade: {
      effects: [
        give('burn', 5, { to: 'aoe' }),
        power({ on: 'turnStart', effects: [give('strength', 1)] }),
      ],
    },
  },
  {
    id: 'RunningAFever',
    forgedFrom: { cardId: 'ElementAmp', feat: 'wounded', goal: 1 },
    art: {
      glyph: 'thermometer-hot',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('ice', 'rush'),
        fx('flames', [80, 36], { out: true, size: 1.2 }),
        icon('thermometer-hot', 'red', [162, 98], { size: 0.7 }),
        hero('hurt', [80, 92], { size: 1.1 }),
      ],
    },
    kind: 'power',
    cost: 2,
    shape: nova(160),
    effects: [
      give('burn', 4, { to: 'aoe' }),
      power({
        on: 'turnStart',
        effects: [give('strength', 1), give('strength', 2, { when: 'selfWounded' })],
      }),
    ],
    upgrade: {
      effects: [
        give('burn', 6, { to: 'aoe' }),
        power({
          on: 'turnStart',
          effects: [give('strength', 2), give('strength', 2, { when: 'selfWounded' })],
        }),
      ],
    },
  },
]);
