import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'spider_deep',
  land: 'frost',
  tiles: [
    'TTTTTTTTTTMMMMMMMTXXXXXTTTTMTTTTTTTTTTTTT',
    'TTTTT....MMMMMMMMMTXXXXXMMMMMMMTTTTTTTTTT',
    'TTTT......MMMMMMMTTXXXXXMMMMMMMM.TTTTTTTT',
    'TTTp.........M..b..XXXXXMMMMMMMs..TTTTTTT',
    'TTp..............f.XXXX...pM......s......',
    '......p......f.....XXX.p..........f......',
    '...................XXX...................',
    '...................===...................',
    '...................===...................',
    '...................===...................',
    '...................XXX..................b',
    '....b..................................f.',
    '.b............................p....b.p...',
    '......f..........................f.......',
    '.........p...............................',
    '.b..f..p..........................LLL....',
    '..................................LLLf...',
    '..XXXXXXX.....b..........................',
    '.XXXXXXXXX...................s.......p...',
    'TTXXXXXXXfb.....XXXXXXXXX.............TTT',
    'TTTTTTTTTT.bXXXXXXXXXXXXXXXXX.......TTTTT',
    'TTTTTTTTTTTXXXXXXXXXXXXXXXXXXX....TTTTTTT',
    'TTTTTTTTTTTTXXXXXXXXXXXXXXXXXT...TTTTTTTT',
  ],
  lanes: [
    [tile(2, 8), tile(39, 8)],
    [tile(2, 8), tile(15, 8), tile(15, 15), tile(25, 15), tile(25, 8), tile(39, 8)],
  ],
  slots: [
    tile(7, 11),
    tile(11, 5),
    tile(12, 11),
    tile(12, 15),
    tile(18, 12),
    tile(22, 12),
    tile(28, 11),
    tile(28, 15),
    tile(29, 5),
    tile(33, 11),
  ],
  device: device('drawbridge', tile(20, 8), tile(13, 8)),
};

/** A short way over the chasm and a long way round it, past most of the plots. */
export const SPIDER_DEEP = stageOn(MAP, {
  gold: 900,
  starLives: { three: 17, two: 6 },
  heroTile: tile(27, 8),
  enemyScale: { hp: 340, bossHp: 110, damage: 140, gold: 160, exp: 60 },
  waves: [
    [file('skeleton', 13)],
    [file('frost_spider', 6), file('skeleton', 8, { lane: 1 })],
    [trickle('cave_bear', 1), file('frost_spider', 8, { delay: 6 })],
    [pack('frost_spider', 9), pack('skeleton', 10, { lane: 1 })],
    [trickle('cave_bear', 2), file('wraith', 6, { lane: 1, delay: 4 })],
    [pack('mirage_fox', 9), file('harpy', 8, { delay: 6 })],
    [pack('frost_spider', 16), trickle('frost_hag', 2, { lane: 1 })],
    [trickle('cave_bear', 4), pack('skeleton', 14, { lane: 1, delay: 4 })],
    [swarm('frost_spider', 14), file('rime_hog', 6, { lane: 1 }), pack('harpy', 14, { delay: 12 })],
    [
      trickle('spider_matriarch', 1, { lane: 1, delay: 6 }),
      pack('frost_spider', 12),
      trickle('cave_bear', 2, { delay: 12 }),
    ],
  ],
  siege: {
    gold: 1500,
    hp: 460,
    waves: [
      [pack('frost_spider', 12)],
      [trickle('cave_bear', 3), pack('mirage_fox', 8, { delay: 8 })],
      [pack('frost_spider', 14), pack('harpy', 9, { delay: 6 })],
      [
        trickle('cave_bear', 4),
        swarm('frost_spider', 18, { delay: 10 }),
        file('wraith', 8, { lane: 1 }),
      ],
    ],
  },
  puzzle: {
    gold: 1200,
    hp: 470,
    banned: ['barracks'],
    waves: [
      [pack('frost_spider', 14)],
      [trickle('cave_bear', 3), pack('frost_spider', 8, { delay: 12 })],
      [swarm('frost_spider', 16), pack('mirage_fox', 8, { delay: 8 })],
    ],
  },
});
