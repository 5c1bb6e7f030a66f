import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'twin_trails',
  land: 'forest',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT.~~~.',
    'TTTTTTTTTTTTT.......TTTTTTTTTT...TTT.~~..',
    'TTTTTTTTp.......MMM.TTTTTp...........~~.T',
    'TTTT........MMMMMMMM.......R......f.~~~.T',
    'TT.......b..MMMMMMMM...f..b.Rf..b...~~~.T',
    '................MM..................~~~..',
    '.................................p..~~~..',
    '.................b..................~~~..',
    '....................................~~~..',
    '....................................~~~..',
    'fTTT.....f..........................~~~..',
    'TTTTT.....................s.........~~~..',
    'TTTT.p..............................~~~..',
    '....................................===..',
    '........................b...........===..',
    '....................................===..',
    '..................f...R.......b....~~~~..',
    '.............b...........b.fp.....~~~~...',
    'T...........wwwwwww..s.........~~~~~~....',
    'TTp..b..b...wwwwwww.f....~~~~~~~~~~...TTT',
    'TTTT........wwwwwww.....~~~~~~~~~~..T.TTT',
    'TTTTTTTT...........f..~~~~.........TTTTTT',
    'TTTTTTTT.......TTTTT.~~~~......TTTTTTTTTT',
  ],
  lanes: [
    [
      tile(2, 7),
      tile(11, 7),
      tile(16, 11),
      tile(21, 11),
      tile(24, 7),
      tile(31, 7),
      tile(31, 14),
      tile(39, 14),
    ],
    [
      tile(2, 15),
      tile(11, 15),
      tile(16, 11),
      tile(21, 11),
      tile(24, 7),
      tile(31, 7),
      tile(31, 14),
      tile(39, 14),
    ],
  ],
  slots: [
    tile(7, 10),
    tile(11, 11),
    tile(17, 14),
    tile(19, 8),
    tile(24, 12),
    tile(28, 10),
    tile(28, 14),
    tile(34, 11),
  ],
  device: device('beehive', tile(21, 14), tile(20, 11)),
};

/** Two trails that join: towers past the junction serve both. */
export const TWIN_TRAILS = stageOn(MAP, {
  gold: 400,
  starLives: { three: 18, two: 8 },
  heroTile: tile(21, 11),
  maxTowerLevel: 2,
  enemyScale: { hp: 230, damage: 120, gold: 150, exp: 70 },
  waves: [
    [file('goblin', 10)],
    [file('goblin', 8, { lane: 1 }), file('wolf', 5, { lane: 1, delay: 10 })],
    [trickle('orc', 3), file('goblin', 9, { lane: 1, delay: 4 })],
    [
      file('goblin_archer', 6, { lane: 1, delay: 4 }),
      file('goblin', 8, { lane: 1 }),
      pack('wolf', 7, { delay: 12 }),
    ],
    [trickle('orc', 4), trickle('orc', 4, { lane: 1 }), pack('goblin', 7, { delay: 12 })],
    [
      pack('wolf', 10),
      pack('wolf', 10, { lane: 1, delay: 6 }),
      file('goblin_archer', 9, { delay: 12 }),
    ],
    [
      trickle('orc', 6),
      file('goblin_archer', 7, { delay: 6 }),
      trickle('orc', 4, { lane: 1, delay: 4 }),
      pack('goblin', 14, { lane: 1, delay: 14 }),
    ],
  ],
  siege: {
    gold: 750,
    hp: 520,
    waves: [
      [pack('goblin', 9), pack('goblin', 9, { lane: 1 })],
      [trickle('orc', 4), pack('wolf', 9, { lane: 1, delay: 8 })],
      [pack('wolf', 9), pack('wolf', 9, { lane: 1 }), file('goblin_archer', 6, { delay: 6 })],
      [file('orc', 5), file('orc', 5, { lane: 1 }), pack('wolf', 10, { delay: 14 })],
    ],
  },
  puzzle: {
    gold: 760,
    hp: 700,
    banned: ['mage'],
    waves: [
      [trickle('orc', 4), file('goblin', 8, { lane: 1 })],
      [file('orc', 4), file('orc', 4, { lane: 1 }), pack('goblin_archer', 6, { delay: 6 })],
    ],
  },
});
