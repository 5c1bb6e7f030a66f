import { paint } from '../pictures/paint';
import type { CardPiece } from '../pieces';
import { attack, block, draw, give, heal, per } from './operations';
import { circle, cone, line, nova } from './shapes';

const { sky, foe, thing, icon, fx, trail } = paint;

const OF_A_RACE = {
  owner: null,
  comesFrom: 'race',
  kind: 'attack',
  rarity: 'common',
  cost: 1,
} as const;

/** Each takes the place of a strike in a hero's first deck, and echoes the race's passive. */
export const RACE_CARDS: readonly CardPiece[] = [
  {
    ...OF_A_RACE,
    id: 'MakeDo',
    art: {
      glyph: 'cooking-pot',
      scheme: 'gold',
      family: 'shield',
      picture: [
        sky('sea', 'rush', 'camp'),
        fx('burst', [124, 76]),
        foe('goblin', 'dazed', [156, 84]),
        thing('barrel', [72, 78], { turn: 50, size: 0.85 }),
      ],
    },
    shape: circle(56),
    effects: [attack(4), block(2), draw(1)],
    upgrade: { effects: [attack(6), block(4), draw(1)] },
  },
  {
    ...OF_A_RACE,
    id: 'LongView',
    art: {
      glyph: 'falling-leaf',
      scheme: 'teal',
      family: 'slash',
      picture: [
        sky('dusk', 'moon', 'pines'),
        foe('wolf', 'struck', 'right'),
        trail('cut'),
        icon('falling-leaf', 'green', [62, 80]),
        fx('leaves'),
      ],
    },
    keywords: ['retain'],
    shape: line(420, 56),
    effects: [attack(4, per('foes', 1))],
    upgrade: { effects: [attack(5, per('foes', 2))] },
  },
  {
    ...OF_A_RACE,
    id: 'Kneecapper',
    art: {
      glyph: 'kneeling',
      scheme: 'orange',
      family: 'shield',
      picture: [
        sky('ice', 'spot', 'cave'),
        fx('shockwave', 'bottom'),
        foe('ogre_king', 'dazed', [140, 70], { size: 1.5 }),
        thing('hammer', [62, 100], { turn: 40, size: 0.8 }),
      ],
    },
    shape: nova(100),
    effects: [attack(6), attack(4, { when: 'targetBoss' })],
    upgrade: { effects: [attack(8), attack(7, { when: 'targetBoss' })] },
  },
  {
    ...OF_A_RACE,
    id: 'SoulSnack',
    art: {
      glyph: 'fangs',
      scheme: 'red',
      family: 'shadow',
      picture: [
        sky('night', 'swirl', 'graves'),
        foe('skeleton', 'cursed', 'right'),
        trail('drain'),
        icon('fangs', 'red', [58, 80], { size: 0.85 }),
      ],
    },
    shape: cone(170, 150),
    effects: [attack(5), give('strength', 1, { when: 'killed' }), heal(2, { when: 'killed' })],
    upgrade: {
      effects: [attack(8), give('strength', 1, { when: 'killed' }), heal(3, { when: 'killed' })],
    },
  },
];
