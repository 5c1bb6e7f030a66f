import type { Operation } from '../../rules/effects/vocabulary';
import { paint } from '../pictures/paint';
import type { CardPiece } from '../pieces';
import { attack, block, damage, energy, give, per } from './operations';
import { byPartner, copyThis, discardHand, fetchCard, grow } from './pileOperations';
import { chain, circle, cloud, cone, dash, leap, line, nova, pull, push } from './shapes';

const { sky, hero, foe, thing, icon, fx, trail } = paint;

/** A duo whose upgrade changes one number. */
interface Duo extends Omit<CardPiece, 'effects' | 'upgrade'> {
  readonly values: readonly [plain: number, upgraded: number];
  readonly effects: (value: number) => Operation[];
}

function duo({ values: [plain, upgraded], effects, ...rest }: Duo): CardPiece {
  return { ...rest, effects: effects(plain), upgrade: { effects: effects(upgraded) } };
}

/** Two for each pair of classes. A duo lives in its owner's deck, and its shape is its owner's. */
export const DUOS: readonly CardPiece[] = [
  duo({
    id: 'DwarfCannon',
    art: {
      glyph: 'cannon',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('night', 'band'),
        trail('fireball', [50, 124], [160, 56], { size: 1.5 }),
        hero('fly', [136, 62], { out: true, flip: true }),
        hero('cast', [36, 112], { who: 'magician', size: 0.75 }),
      ],
    },
    owner: 'warrior',
    partner: 'magician',
    kind: 'attack',
    rarity: 'epic',
    cost: 2,
    shape: dash(460, 84),
    values: [12, 17],
    effects: (amount) => [attack(amount), { op: 'stun', seconds: 2 }, byPartner(give('burn', 2))],
  }),
  duo({
    id: 'HoldThisRod',
    art: {
      glyph: 'lightning-arc',
      scheme: 'violet',
      family: 'lightning',
      picture: [
        sky('storm', 'rush', 'clouds'),
        trail('lightning', [40, 84], [130, 24]),
        fx('burst', [140, 76]),
        hero('raise', [140, 88]),
        hero('cast', [40, 104], { who: 'magician', size: 0.75 }),
      ],
    },
    owner: 'warrior',
    partner: 'magician',
    kind: 'attack',
    rarity: 'rare',
    cost: 0,
    costsX: true,
    shape: nova(170),
    values: [8, 10],
    effects: (amount) => [
      byPartner(attack(amount, { to: 'aoe', hitsPer: 'energySpent' })),
      damage(3, { to: 'self', scaled: true }),
    ],
  }),
  duo({
    id: 'AppleShot',
    art: {
      glyph: 'shiny-apple',
      scheme: 'green',
      family: 'arrow',
      picture: [
        sky('day', 'disc', 'pines'),
        hero('cower', [156, 104], { who: 'warrior', size: 0.8 }),
        icon('shiny-apple', 'red', [152, 44], { size: 0.35 }),
        trail('arrow', [70, 88], [140, 48]),
        hero('loose', [42, 96], { size: 0.8 }),
      ],
    },
    owner: 'archer',
    partner: 'warrior',
    kind: 'attack',
    rarity: 'rare',
    cost: 1,
    shape: line(560, 44),
    values: [12, 16],
    effects: (amount) => [
      attack(amount),
      byPartner(damage(2, { to: 'self', scaled: true })),
      byPartner(give('grit', 3)),
    ],
  }),
  duo({
    id: 'ClayPigeons',
    art: {
      glyph: 'archery-target',
      scheme: 'orange',
      family: 'arrow',
      picture: [
        sky('dawn', 'fall', 'clouds'),
        foe('goblin', 'struck', [104, 40], { turn: 150, size: 0.8 }),
        hero('swing', [42, 106], { size: 0.75 }),
        hero('aimHigh', [160, 106], { who: 'archer', size: 0.75 }),
      ],
    },
    owner: 'warrior',
    partner: 'archer',
    kind: 'attack',
    rarity: 'rare',
    cost: 2,
    shape: push(240, 170, 240),
    values: [5, 7],
    effects: (amount) => [give('vulnerable', 1), byPartner(attack(amount, { hits: 3 }))],
  }),
  duo({
    id: 'SpecialDelivery',
    art: {
      glyph: 'present',
      scheme: 'dusk',
      family: 'shadow',
      picture: [
        sky('sand', 'band', 'castle'),
        trail('lob', [50, 100], [140, 56]),
        hero('fly', [142, 60], { size: 0.85, flip: true, out: true }),
        hero('throw', [42, 106], { who: 'warrior', size: 0.8 }),
      ],
    },
    owner: 'assassin',
    partner: 'warrior',
    kind: 'attack',
    rarity: 'rare',
    cost: 1,
    shape: leap(76, 520),
    values: [8, 12],
    effects: (amount) => [
      byPartner(attack(amount)),
      give('dodge', 1),
      energy(1, { when: 'killed' }),
    ],
  }),
  duo({
    id: 'GroupHug',
    art: {
      glyph: 'embrassed-energy',
      scheme: 'pink',
      family: 'slash',
      picture: [
        sky('rose', 'swirl'),
        foe('goblin', 'dazed', [88, 70]),
        foe('orc', 'dazed', [112, 100]),
        hero('roar', [38, 92], { size: 0.8 }),
        hero('sneak', [166, 96], { who: 'assassin', size: 0.75 }),
      ],
    },
    owner: 'warrior',
    partner: 'assassin',
    kind: 'attack',
    rarity: 'epic',
    cost: 2,
    shape: pull(150, 170),
    values: [2, 3],
    effects: (each) => [
      block(8),
      { op: 'join' },
      byPartner(attack(4, { to: 'aoe', ...per('foes', each) })),
    ],
  }),
  duo({
    id: 'GrandFinale',
    art: {
      glyph: 'firework-rocket',
      scheme: 'gold',
      family: 'fire',
      picture: [
        sky('night', 'disc', 'castle'),
        fx('burst', 'top', { hue: 'pink', out: true }),
        fx('starfall'),
        hero('aimHigh', [42, 108], { size: 0.7 }),
        hero('raise', [160, 108], { who: 'magician', size: 0.7 }),
      ],
    },
    owner: 'archer',
    partner: 'magician',
    kind: 'attack',
    rarity: 'epic',
    cost: 3,
    keywords: ['exhaust'],
    shape: cloud(120, 3, 420),
    values: [3, 4],
    effects: (amount) => [
      byPartner(give('burn', 3, { to: 'aoe' })),
      attack(amount, { to: 'aoe', hits: 3 }),
    ],
  }),
  duo({
    id: 'OpinionatedArrow',
    art: {
      glyph: 'arrow-scope',
      scheme: 'teal',
      family: 'ice',
      picture: [
        sky('arcane', 'swirl'),
        fx('runes', 'top', { size: 0.7, hue: 'ice' }),
        thing('arrow', [100, 52], { turn: -30, size: 0.8 }),
        hero('hurt', [42, 108], { size: 0.7 }),
        hero('cast', [160, 108], { who: 'magician', size: 0.7 }),
      ],
    },
    owner: 'archer',
    partner: 'magician',
    kind: 'attack',
    rarity: 'rare',
    cost: 1,
    shape: chain(6, 150, 360),
    keywords: ['exhaust'],
    values: [7, 10],
    effects: (amount) => [
      attack(amount),
      byPartner(give('frost', 2)),
      copyThis('hand', { when: 'killed' }),
    ],
  }),
  duo({
    id: 'FriendlyWager',
    art: {
      glyph: 'two-coins',
      scheme: 'gold',
      family: 'arrow',
      picture: [
        sky('forest', 'split'),
        foe('orc', 'struck', [100, 70]),
        fx('coins'),
        hero('loose', [36, 104], { size: 0.7 }),
        hero('throw', [166, 104], { who: 'assassin', size: 0.7 }),
      ],
    },
    owner: 'archer',
    partner: 'assassin',
    kind: 'attack',
    rarity: 'rare',
    cost: 1,
    shape: circle(80),
    values: [2, 3],
    effects: (amount) => [
      attack(5),
      byPartner(attack(5)),
      grow('damage', amount, { when: 'killed' }),
    ],
  }),
  duo({
    id: 'EmptyYourPockets',
    art: {
      glyph: 'swap-bag',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('swamp', 'rush'),
        trail('knives', [84, 70], [196, 40]),
        trail('arrows', [84, 110], [196, 116]),
        hero('throw', [58, 58], { who: 'assassin', size: 0.7 }),
        hero('loose', [40, 110], { size: 0.7 }),
      ],
    },
    owner: 'archer',
    partner: 'assassin',
    kind: 'attack',
    rarity: 'rare',
    cost: 2,
    shape: cone(260, 260),
    values: [4, 6],
    effects: (amount) => [
      discardHand(),
      attack(amount, { hitsPer: 'cardsMoved' }),
      byPartner(give('poison', 4)),
    ],
  }),
  duo({
    id: 'SawnInHalf',
    art: {
      glyph: 'hand-saw',
      scheme: 'violet',
      family: 'slash',
      picture: [
        sky('blood', 'spot'),
        foe('goblin', 'dazed', [100, 62]),
        thing('chest', [100, 108], { size: 0.7 }),
        icon('hand-saw', 'steel', [112, 96], { size: 0.5 }),
        hero('raise', [34, 96], { size: 0.7 }),
        hero('sneak', [170, 100], { who: 'assassin', size: 0.7 }),
      ],
    },
    owner: 'magician',
    partner: 'assassin',
    kind: 'attack',
    rarity: 'epic',
    cost: 3,
    keywords: ['exhaust'],
    shape: circle(60),
    values: [26, 36],
    effects: (amount) => [{ op: 'join' }, byPartner(attack(amount)), { op: 'slay' }],
  }),
  duo({
    id: 'IsThisYourCard',
    art: {
      glyph: 'card-pick',
      scheme: 'pink',
      family: 'arcane',
      picture: [
        sky('dusk', 'diamond'),
        fx('cards', [100, 58], { size: 0.8 }),
        fx('sparkles'),
        hero('cast', [40, 104], { size: 0.75 }),
        hero('sneak', [162, 104], { who: 'assassin', size: 0.75 }),
      ],
    },
    owner: 'magician',
    partner: 'assassin',
    kind: 'attack',
    rarity: 'rare',
    cost: 2,
    values: [6, 11],
    effects: (amount) => [
      { op: 'join' },
      byPartner(attack(amount)),
      fetchCard('draw', { free: true }),
    ],
  }),
];
