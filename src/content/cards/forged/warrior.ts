import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { attack, block, give, per, spend } from '../operations';
import { grow } from '../pileOperations';
import { charge, cone, leap, push, rally, wall, ward } from '../shapes';
import { forgedFor } from './forgedFor';

const { sky, hero, foe, thing, icon, fx, trail } = paint;

export const FORGED_WARRIOR: readonly CardPiece[] = forgedFor('warrior', [
  {
    id: 'Headcount',
    forgedFrom: { cardId: 'PowerStrike', feat: 'kills', goal: 15 },
    art: {
      glyph: 'rune-sword',
      scheme: 'red',
      family: 'slash',
      picture: [
        sky('blood', 'band'),
        fx('slash', 'centre', { hue: 'orange' }),
        foe('goblin', 'dead', [36, 92]),
        foe('goblin', 'dead', 'bottomRight'),
        thing('runeSword', [104, 62], { out: true, size: 1.35 }),
      ],
    },
    kind: 'attack',
    cost: 1,
    shape: cone(150, 170),
    effects: [attack(8), give('grit', 1, per('kills', 1)), grow('damage', 3, { when: 'killed' })],
    upgrade: {
      effects: [
        attack(11),
        give('grit', 1, per('kills', 1)),
        grow('damage', 4, { when: 'killed' }),
      ],
    },
  },
  {
    id: 'CrowdControl',
    forgedFrom: { cardId: 'PowerStrike', feat: 'crowd', goal: 6 },
    art: {
      glyph: 'sword-spin',
      scheme: 'orange',
      family: 'slash',
      picture: [
        sky('sea', 'rush'),
        trail('wave'),
        foe('wolf', 'dazed', 'bottomRight', { size: 0.8 }),
        foe('orc', 'struck', [150, 26], { out: true, turn: 40 }),
        hero('swing'),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: push(120, 170, 240),
    effects: [attack(8, { to: 'aoe', ...per('foes', 2) }), give('grit', 1)],
    upgrade: { effects: [attack(12, { to: 'aoe', ...per('foes', 2) }), give('grit', 1)] },
  },
  {
    id: 'BadMood',
    forgedFrom: { cardId: 'PowerStrike', feat: 'wounded', goal: 3 },
    art: {
      glyph: 'enrage',
      scheme: 'red',
      family: 'slash',
      picture: [
        sky('storm', 'fall', 'clouds'),
        fx('aura', [100, 60], { out: true, size: 1.4 }),
        fx('drops'),
        hero('roar', [100, 88], { size: 1.2 }),
      ],
    },
    kind: 'attack',
    cost: 0,
    shape: charge(200, 50),
    effects: [attack(3, per('missingHp', 2)), give('grit', 2, { when: 'selfWounded' })],
    upgrade: {
      effects: [attack(6, per('missingHp', 2)), give('grit', 2, { when: 'selfWounded' })],
    },
  },
  {
    id: 'DentCollection',
    forgedFrom: { cardId: 'IronBody', feat: 'blocks', goal: 7 },
    art: {
      glyph: 'cracked-shield',
      scheme: 'blue',
      family: 'shield',
      picture: [
        sky('gold', 'rush'),
        fx('debris'),
        thing('axe', [38, 96], { size: 0.7, turn: 50 }),
        thing('arrow', [168, 92], { size: 0.7, flip: true }),
        thing('shield', [100, 62], { out: true, size: 1.4, turn: -10 }),
      ],
    },
    kind: 'skill',
    cost: 2,
    shape: rally(100),
    effects: [block(12), give('grit', 2, { to: 'self' }), grow('block', 4)],
    upgrade: { effects: [block(16), give('grit', 2, { to: 'self' }), grow('block', 5)] },
  },
  {
    id: 'NoParking',
    forgedFrom: { cardId: 'IronBody', feat: 'wagon', goal: 5 },
    art: {
      glyph: 'barrier',
      scheme: 'slate',
      family: 'shield',
      picture: [
        sky('dawn', 'disc', 'ground'),
        thing('wagon', [46, 96], { size: 0.8 }),
        foe('boar', 'dazed', [166, 106]),
        thing('flag', [116, 52], { out: true, size: 1.3 }),
      ],
    },
    kind: 'skill',
    cost: 2,
    shape: wall(4, 16, 32),
    effects: [block(12), give('stalwart', 1), attack(5, { to: 'aoe' })],
    upgrade: { effects: [block(16), give('stalwart', 1), attack(7, { to: 'aoe' })] },
  },
  {
    id: 'MuseumPiece',
    forgedFrom: { cardId: 'IronBody', feat: 'idle', goal: 9 },
    art: {
      glyph: 'visored-helm',
      scheme: 'gold',
      family: 'shield',
      picture: [
        sky('grave', 'spot'),
        fx('web', [150, 70]),
        icon('visored-helm', 'steel', [96, 58], { out: true, size: 1.35 }),
        fx('sparkles'),
      ],
    },
    kind: 'skill',
    cost: 0,
    keywords: ['retain', 'exhaust'],
    whenHeld: [grow('block', 4)],
    shape: ward(70, 1),
    effects: [block(6), give('grit', 2, { to: 'self' })],
    upgrade: { effects: [block(10), give('grit', 3, { to: 'self' })] },
  },
  {
    id: 'DoorKnocker',
    forgedFrom: { cardId: 'ShieldBash', feat: 'gritFull', goal: 5 },
    art: {
      glyph: 'wooden-door',
      scheme: 'orange',
      family: 'shield',
      picture: [
        sky('night', 'rush', 'castle'),
        fx('burst', [124, 80]),
        icon('wooden-door', 'wood', [140, 52], { out: true, size: 1.15, turn: 24 }),
        hero('dash'),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: charge(300, 130, 70),
    effects: [attack(13, per('grit', 4)), give('frozen', 1, { when: 'gritFull' }), spend('grit')],
    upgrade: {
      effects: [attack(16, per('grit', 5)), give('frozen', 1, { when: 'gritFull' }), spend('grit')],
    },
  },
  {
    id: 'GoodMorning',
    forgedFrom: { cardId: 'ShieldBash', feat: 'opener', goal: 12 },
    art: {
      glyph: 'rooster',
      scheme: 'gold',
      family: 'shield',
      picture: [
        sky('dawn', 'rush', 'camp'),
        fx('shockwave', 'bottom'),
        foe('orc', 'dazed', 'bottomRight'),
        hero('leap', [80, 44], { out: true }),
      ],
    },
    kind: 'attack',
    cost: 0,
    keywords: ['innate'],
    shape: leap(70, 260),
    effects: [attack(6), give('vulnerable', 1, { when: 'firstCard' }), give('grit', 1)],
    upgrade: {
      effects: [attack(8), give('vulnerable', 2, { when: 'firstCard' }), give('grit', 1)],
    },
  },
]);
