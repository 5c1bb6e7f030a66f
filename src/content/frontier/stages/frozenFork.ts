import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'frozen_fork',
  land: 'frost',
  tiles: [
    'TTTTTTTTTTTTTTTT.......TTTTTTTTTTTTTTTTTT',
    'TTTTTTTTT........~~~~~.......T.p.TTTTTTTT',
    'TTTTTTTT..~~~~~~~~~~~~~~~~~~.....f..TTTTT',
    'TTTTsf...~~~~~~~~~~~~~~~~~~~~.......p.TTT',
    'TT........~~~~~~~~~~~~~~~~~~....f......TT',
    '....b...p....~~~~~~~~~~~~..........LLL...',
    '..bR..s...f...................p....LLL...',
    '.........b..............................b',
    '...p.....................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '....p....................................',
    '.........................................',
    '....R......~~~.........f............b....',
    'T..s.f..~~~~~~~~~~~~..f..~~~~~~~......f.f',
    'TT...b.~~~~~~~~~~~~~~...~~~~~~~~....p.TTT',
    'TTT.T...~~~~~~~~~~~~.....~~~~~~.......TTT',
    'TTTTTTT...~~~~.......TTT........ffsTTTTTT',
    'TTTTTTTTf......TTTTTTTTT....b..TTTTTTTTTT',
  ],
  lanes: [
    [tile(2, 11), tile(8, 11), tile(13, 8), tile(26, 8), tile(31, 11), tile(39, 11)],
    [tile(2, 11), tile(8, 11), tile(13, 14), tile(26, 14), tile(31, 11), tile(39, 11)],
  ],
  slots: [
    tile(6, 8),
    tile(6, 14),
    tile(14, 11),
    tile(18, 11),
    tile(22, 11),
    tile(26, 11),
    tile(32, 8),
    tile(32, 14),
    tile(36, 14),
  ],
  features: [feature('drift', 20, 8), feature('ice', 20, 14)],
};

/** The road forks round an island, whose slots reach both arms. */
export const FROZEN_FORK = stageOn(MAP, {
  gold: 720,
  starLives: { three: 18, two: 9 },
  heroTile: tile(32, 11),
  enemyScale: { hp: 260, damage: 140, gold: 165, exp: 60 },
  waves: [
    [file('skeleton', 6), file('skeleton', 6, { lane: 1, delay: 3 })],
    [file('skeleton', 9), file('frost_spider', 5, { lane: 1, delay: 8 })],
    [pack('frost_spider', 6), file('skeleton', 12, { lane: 1 })],
    [
      file('wraith', 5),
      file('wraith', 4, { lane: 1, delay: 5 }),
      pack('skeleton', 5, { delay: 12 }),
    ],
    [
      pack('skeleton', 13),
      pack('frost_spider', 7, { lane: 1, delay: 4 }),
      pack('mirage_fox', 6, { delay: 14 }),
    ],
    [trickle('necromancer', 2), file('skeleton', 12), file('wraith', 7, { lane: 1, delay: 6 })],
    [
      file('frost_spider', 10),
      file('mirage_fox', 10, { lane: 1, delay: 4 }),
      pack('bat', 12, { delay: 16 }),
    ],
    [
      file('wraith', 9),
      file('wraith', 9, { lane: 1 }),
      trickle('necromancer', 2, { lane: 1, delay: 8 }),
    ],
    [
      trickle('necromancer', 2),
      trickle('necromancer', 2, { lane: 1 }),
      pack('skeleton', 14, { delay: 5 }),
      pack('skeleton', 14, { lane: 1, delay: 5 }),
      pack('frost_spider', 11, { delay: 18 }),
    ],
  ],
  siege: {
    gold: 1400,
    hp: 310,
    waves: [
      [pack('skeleton', 12), pack('frost_spider', 7, { lane: 1 })],
      [file('wraith', 8), pack('mirage_fox', 8, { lane: 1, delay: 4 })],
      [trickle('necromancer', 3), pack('frost_spider', 14, { lane: 1 })],
      [
        pack('wraith', 10),
        pack('wraith', 10, { lane: 1 }),
        pack('mirage_fox', 10, { lane: 1, delay: 12 }),
      ],
    ],
  },
  puzzle: {
    gold: 1100,
    hp: 360,
    banned: ['mage'],
    waves: [
      [file('wraith', 7), file('skeleton', 8, { lane: 1 })],
      [pack('wraith', 8, { lane: 1 }), pack('skeleton', 12)],
      [pack('wraith', 8), pack('wraith', 8, { lane: 1, delay: 5 })],
    ],
  },
});
