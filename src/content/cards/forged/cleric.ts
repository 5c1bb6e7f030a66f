import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { attack, block, energy, give, heal, per } from '../operations';
import { circle, line, rally, ward } from '../shapes';
import { forgedFor } from './forgedFor';

const { sky, hero, foe, thing, icon, fx } = paint;

export const FORGED_CLERIC: readonly CardPiece[] = forgedFor('cleric', [
  {
    id: 'NickOfTime',
    forgedFrom: { cardId: 'Heal', feat: 'wounded', goal: 3 },
    art: {
      glyph: 'life-buoy',
      scheme: 'pink',
      family: 'holy',
      picture: [
        sky('shadow', 'spot', 'graves'),
        fx('healing'),
        hero('cower', [100, 108], { size: 0.8 }),
        icon('life-buoy', 'red', [100, 26], { out: true, size: 0.8 }),
      ],
    },
    kind: 'skill',
    cost: 2,
    keywords: ['retain'],
    shape: ward(100, 1),
    effects: [block(10, { when: 'selfWounded' }), heal(12, per('missingHp', 2))],
    upgrade: { effects: [block(14, { when: 'selfWounded' }), heal(16, per('missingHp', 2))] },
  },
  {
    id: 'AnAppleADay',
    forgedFrom: { cardId: 'Heal', feat: 'unhurt', goal: 3 },
    art: {
      glyph: 'shiny-apple',
      scheme: 'green',
      family: 'holy',
      picture: [
        sky('day', 'rush', 'pines'),
        fx('healing'),
        icon('shiny-apple', 'red', [100, 58], { out: true, size: 1.35 }),
      ],
    },
    kind: 'skill',
    cost: 0,
    shape: rally(140),
    effects: [give('strength', 1, { when: 'selfUnhurt' }), give('mending', 3)],
    upgrade: { effects: [give('strength', 1, { when: 'selfUnhurt' }), give('mending', 4)] },
  },
  {
    id: 'BlessYou',
    forgedFrom: { cardId: 'Bless', feat: 'blocks', goal: 3 },
    art: {
      glyph: 'prayer',
      scheme: 'gold',
      family: 'holy',
      picture: [
        sky('sea', 'rings'),
        fx('shout', [110, 96], { size: 0.7 }),
        thing('shield', [152, 96], { size: 0.7 }),
        icon('angel-wings', 'gold', [128, 26], { out: true }),
        hero('roar'),
      ],
    },
    kind: 'skill',
    cost: 0,
    shape: rally(130),
    effects: [give('strength', 1, { when: 'selfBlocking' }), block(5)],
    upgrade: { effects: [give('strength', 1, { when: 'selfBlocking' }), block(8)] },
  },
  {
    id: 'SafeTravels',
    forgedFrom: { cardId: 'Bless', feat: 'wagon', goal: 4 },
    art: {
      glyph: 'horseshoe',
      scheme: 'gold',
      family: 'holy',
      picture: [
        sky('dusk', 'disc', 'peaks'),
        fx('pillar'),
        thing('wagon', [100, 112], { size: 0.75 }),
        icon('horseshoe', 'gold', [100, 26], { out: true, size: 0.8 }),
        fx('sparkles'),
      ],
    },
    kind: 'skill',
    cost: 3,
    shape: rally(220),
    effects: [give('strength', 3), block(14), energy(2, { when: 'selfByWagon' })],
    upgrade: { effects: [give('strength', 4), block(18), energy(2, { when: 'selfByWagon' })] },
  },
  {
    id: 'Condolences',
    forgedFrom: { cardId: 'HolyArrow', feat: 'kills', goal: 12 },
    art: {
      glyph: 'tombstone',
      scheme: 'gold',
      family: 'holy',
      picture: [
        sky('grave', 'spot', 'graves'),
        icon('tombstone', 'steel', [64, 106], { size: 0.75 }),
        foe('wraith', 'dazed', [130, 40], { out: true, size: 1.4 }),
        fx('healing'),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: line(480, 56),
    effects: [attack(17), heal(2, per('kills', 6))],
    upgrade: { effects: [attack(22), heal(3, per('kills', 8))] },
  },
  {
    id: 'HigherAuthority',
    forgedFrom: { cardId: 'HolyArrow', feat: 'boss', goal: 3 },
    art: {
      glyph: 'sunbeams',
      scheme: 'gold',
      family: 'holy',
      picture: [
        sky('storm', 'spot', 'clouds'),
        fx('pillar'),
        foe('lich_queen', 'scorched', [100, 112], { size: 1.1 }),
        icon('pointing', 'gold', [100, 24], { out: true, size: 0.9, turn: 90 }),
      ],
    },
    kind: 'attack',
    cost: 3,
    shape: circle(80, 420),
    effects: [attack(24), give('vulnerable', 2), energy(2, { when: 'targetBoss' })],
    upgrade: { effects: [attack(32), give('vulnerable', 2), energy(2, { when: 'targetBoss' })] },
  },
]);
