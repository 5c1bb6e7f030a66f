import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'harpy_pass',
  land: 'frost',
  tiles: [
    'MMMMMMMMMMMMMMMMMTTTTTTTTTTTTTTMMMMMMMMMM',
    'MMMMMMMMMMMMMMMMM..b.s.TTTTTTTMMMMMMMMMMM',
    'MMMMMMMMMMMMMMMMM......TTTTff.MMMMMMMMMMM',
    'MMMMMMMMMMMMMMMM...........f...MMMMMMMMMM',
    'MMMMMMMMMMMMMM..................MMMMMMMMT',
    '........MMM..............................',
    '......f..........R...................b...',
    '.......................................s.',
    '..bRs.................................f..',
    '....f...................................b',
    '.........................................',
    '..f.....................................f',
    '.......................f.................',
    '.........................................',
    '.........................................',
    '.........................................',
    '............b.................b..f.......',
    '..................................b......',
    'Tsfp.........XX.....f....................',
    'TT...p..XXXXXXXXXXX.........MMMMMMMM...TT',
    'TTT....XXXXXXXXXXXXX....MMMMMMMMMMMMMMMMM',
    'TTT..XXXXX........X...MMMMMMMMMMMMMMMMMMM',
    'TTT.XXXX...b........TTMMMMMMMMMMMMMMMMMMM',
  ],
  lanes: [
    [
      tile(2, 15),
      tile(8, 15),
      tile(8, 8),
      tile(14, 8),
      tile(14, 15),
      tile(28, 15),
      tile(28, 9),
      tile(33, 9),
      tile(35, 14),
      tile(39, 14),
    ],
    [tile(20, 7), tile(20, 9), tile(28, 9), tile(33, 9), tile(35, 14), tile(39, 14)],
  ],
  slots: [
    tile(5, 12),
    tile(11, 11),
    tile(17, 12),
    tile(21, 12),
    tile(24, 6),
    tile(25, 12),
    tile(30, 6),
    tile(31, 12),
    tile(37, 11),
  ],
  device: device('rockfall', tile(17, 8), tile(14, 10)),
};

/** Harpies drop in halfway along the pass, behind whatever guards its mouth. */
export const HARPY_PASS = stageOn(MAP, {
  gold: 780,
  starLives: { three: 16, two: 7 },
  heroTile: tile(28, 12),
  enemyScale: { hp: 280, damage: 140, gold: 160, exp: 60 },
  waves: [
    [file('skeleton', 12)],
    [file('skeleton', 12), trickle('bat', 4, { lane: 1, delay: 12 })],
    [file('frost_spider', 8), trickle('harpy', 5, { lane: 1, delay: 14 })],
    [pack('skeleton', 10), file('harpy', 8, { lane: 1, delay: 10 })],
    [
      trickle('mammoth', 2),
      file('rime_hog', 4, { delay: 4 }),
      file('bat', 9, { lane: 1, delay: 12 }),
    ],
    [file('harpy', 10), file('harpy', 10, { lane: 1, delay: 8 })],
    [
      file('wraith', 9),
      pack('frost_spider', 8, { delay: 8 }),
      file('harpy', 7, { lane: 1, delay: 14 }),
    ],
    [
      trickle('mammoth', 4),
      file('rime_hog', 5, { delay: 6 }),
      file('bat', 12, { lane: 1, delay: 16 }),
    ],
    [
      pack('harpy', 13),
      file('harpy', 16, { lane: 1, delay: 8 }),
      pack('frost_spider', 7, { delay: 14 }),
    ],
    [
      trickle('mammoth', 6),
      file('wraith', 8, { delay: 6 }),
      file('harpy', 17, { lane: 1, delay: 14 }),
    ],
  ],
  siege: {
    gold: 1500,
    hp: 540,
    waves: [
      [pack('skeleton', 14), file('harpy', 6, { lane: 1, delay: 6 })],
      [trickle('mammoth', 3), file('harpy', 9, { lane: 1, delay: 14 })],
      [pack('harpy', 12), pack('bat', 12, { lane: 1, delay: 8 })],
      [
        file('rime_hog', 7),
        trickle('mammoth', 3, { delay: 3 }),
        pack('harpy', 14, { lane: 1, delay: 18 }),
      ],
    ],
  },
  puzzle: {
    gold: 1250,
    hp: 590,
    banned: ['archer', 'barracks'],
    waves: [
      [file('skeleton', 10), file('harpy', 6, { lane: 1, delay: 6 })],
      [
        trickle('mammoth', 2),
        pack('frost_spider', 8, { delay: 5 }),
        file('harpy', 8, { lane: 1, delay: 12 }),
      ],
      [pack('harpy', 9), file('harpy', 9, { lane: 1, delay: 10 })],
    ],
  },
});
