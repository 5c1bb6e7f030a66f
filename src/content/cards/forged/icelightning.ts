import { paint } from '../../pictures/paint';
import type { CardPiece } from '../../pieces';
import { attack, block, draw, energy, give } from '../operations';
import { grow } from '../pileOperations';
import { chain, circle, cone, dash, line, trap } from '../shapes';
import { forgedFor } from './forgedFor';

const { sky, foe, thing, icon, fx, trail } = paint;

export const FORGED_ICE_LIGHTNING: readonly CardPiece[] = forgedFor('icelightning', [
  {
    id: 'GroupDiscount',
    forgedFrom: { cardId: 'ThunderBolt', feat: 'crowd', goal: 5 },
    art: {
      glyph: 'price-tag',
      scheme: 'gold',
      family: 'lightning',
      picture: [
        sky('storm', 'disc'),
        foe('goblin', 'shocked', 'bottomLeft'),
        foe('wolf', 'shocked', 'bottomRight'),
        icon('price-tag', 'gold', [100, 112], { size: 0.6 }),
        trail('lightning', [110, -20], [44, 96], { out: true }),
        trail('lightning', [110, -20], [160, 96], { out: true }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: chain(10, 140),
    effects: [energy(2, { when: 'selfOutnumbered' }), attack(9, { to: 'aoe' })],
    upgrade: { effects: [energy(2, { when: 'selfOutnumbered' }), attack(12, { to: 'aoe' })] },
  },
  {
    id: 'SamePlaceTwice',
    forgedFrom: { cardId: 'ThunderBolt', feat: 'kills', goal: 18 },
    art: {
      glyph: 'lightning-storm',
      scheme: 'violet',
      family: 'lightning',
      picture: [
        sky('arcane', 'fall', 'peaks'),
        fx('cracks', 'bottom'),
        trail('lightning', [60, -20], [96, 104], { out: true }),
        trail('lightning', [146, -20], [106, 104], { out: true }),
        thing('skull', [100, 116], { size: 0.55 }),
      ],
    },
    kind: 'attack',
    cost: 3,
    shape: circle(110, 340),
    effects: [attack(14, { to: 'aoe' }), attack(14, { to: 'aoe', when: 'killed' })],
    upgrade: { effects: [attack(18, { to: 'aoe' }), attack(18, { to: 'aoe', when: 'killed' })] },
  },
  {
    id: 'InsultToInjury',
    forgedFrom: { cardId: 'ColdBeam', feat: 'weakened', goal: 2 },
    art: {
      glyph: 'snowing',
      scheme: 'blue',
      family: 'ice',
      picture: [
        sky('rose', 'fall'),
        foe('orc', 'frozen', [100, 106]),
        fx('snow'),
        icon('snowing', 'ice', [100, 28], { out: true, size: 0.95 }),
      ],
    },
    kind: 'attack',
    cost: 2,
    shape: cone(320, 300),
    effects: [attack(13), give('frost', 5, { when: 'targetWeak' }), give('weak', 2)],
    upgrade: { effects: [attack(17), give('frost', 5, { when: 'targetWeak' }), give('weak', 3)] },
  },
  {
    id: 'GlacialPace',
    forgedFrom: { cardId: 'ColdBeam', feat: 'boss', goal: 3 },
    art: {
      glyph: 'iceberg',
      scheme: 'blue',
      family: 'ice',
      picture: [
        sky('ember', 'disc', 'waves'),
        fx('spikes', [84, 62], { out: true, size: 1.8 }),
        foe('ember_drake', 'frozen', [156, 104], { size: 1.1 }),
      ],
    },
    kind: 'attack',
    cost: 3,
    keywords: ['retain'],
    whenHeld: [grow('damage', 5)],
    shape: line(460, 110),
    effects: [attack(24), give('frost', 4)],
    upgrade: { effects: [attack(30), give('frost', 5)] },
  },
  {
    id: 'BlackIce',
    forgedFrom: { cardId: 'ChillingStep', feat: 'blocks', goal: 4 },
    art: {
      glyph: 'falling',
      scheme: 'slate',
      family: 'ice',
      picture: [
        sky('night', 'moon', 'ground'),
        fx('shockwave', 'bottom', { hue: 'ice' }),
        fx('snow'),
        foe('dark_knight', 'dazed', [104, 46], { out: true, size: 1.5, turn: 70 }),
      ],
    },
    kind: 'skill',
    cost: 2,
    shape: trap(90),
    effects: [block(15), give('frost', 3, { to: 'aoe' })],
    upgrade: { effects: [block(19), give('frost', 4, { to: 'aoe' })] },
  },
  {
    id: 'FigureEight',
    forgedFrom: { cardId: 'ChillingStep', feat: 'unhurt', goal: 3 },
    art: {
      glyph: 'ice-skate',
      scheme: 'teal',
      family: 'ice',
      picture: [
        sky('sea', 'spot'),
        fx('spin', [100, 118]),
        fx('sparkles'),
        icon('ice-skate', 'white', [100, 54], { out: true, size: 1.3, turn: -15 }),
      ],
    },
    kind: 'skill',
    cost: 0,
    shape: dash(260, 70),
    effects: [block(5), give('frost', 1), draw(1, { when: 'selfUnhurt' })],
    upgrade: { effects: [block(7), give('frost', 2), draw(1, { when: 'selfUnhurt' })] },
  },
]);
