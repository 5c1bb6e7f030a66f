import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'glacier_cross',
  land: 'frost',
  tiles: [
    'TTTTTTT.XXXTTTTTTTTTTTTTTTTTXXXX.TTTTTTTT',
    'TTTTTTT..XXXTTTTTTTTTTTTTTXXXXX..TTTTTTTT',
    'TTTTTf.p..XXXXXXXXXXXXXXXXXXX...TTTTTTTTT',
    'TTTT.......XXXXXXXXXXXXXXXXX.......R.TTTT',
    'TTf.....fp..XXXXXXXXXXXX........p..p..fTT',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '....................................f....',
    '..LLL....................................',
    '..LLLf...........................p.......',
    '.........................................',
    '.........................................',
    '.........................................',
    '......................f..................',
    '.........................................',
    '..p...b........XXX......XXXX............T',
    'TT....R.....XXXXXXX....XXXXXXXX........TT',
    'TTTTss..s..XXXXXXX......XXXXXXXX....f.TTT',
    'TTTTT.....XXXX.....s.........XXXX...TTTTT',
    'TTTTTTT..XXXX..TTTT.......TT..XXXX.TTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(13, 7), tile(27, 15), tile(39, 15)],
    [tile(2, 15), tile(13, 15), tile(27, 7), tile(39, 7)],
  ],
  slots: [
    tile(7, 10),
    tile(10, 12),
    tile(14, 11),
    tile(20, 7),
    tile(20, 15),
    tile(26, 11),
    tile(30, 12),
    tile(33, 10),
    tile(36, 12),
  ],
  features: [feature('crystal', 23, 11)],
};

/** Two roads cross on their way to two exits, and armour marches down both. */
export const GLACIER_CROSS = stageOn(MAP, {
  gold: 880,
  starLives: { three: 16, two: 6 },
  heroTile: tile(20, 11),
  enemyScale: { hp: 335, damage: 140, gold: 160, exp: 60 },
  waves: [
    [file('skeleton', 7), file('skeleton', 6, { lane: 1 })],
    [trickle('ice_golem', 1), file('skeleton', 11, { lane: 1 })],
    [file('wraith', 5), file('frost_spider', 8, { lane: 1, delay: 4 })],
    [
      trickle('ice_golem', 2, { lane: 1 }),
      pack('skeleton', 10, { delay: 6 }),
      trickle('frost_hag', 1, { lane: 1, delay: 3 }),
    ],
    [
      file('harpy', 6),
      file('harpy', 5, { lane: 1, delay: 4 }),
      pack('frost_spider', 6, { delay: 12 }),
    ],
    [
      trickle('ice_golem', 2),
      trickle('necromancer', 2, { delay: 4 }),
      file('wraith', 7, { lane: 1, delay: 6 }),
    ],
    [
      pack('frost_spider', 10),
      pack('frost_spider', 10, { lane: 1, delay: 6 }),
      pack('skeleton', 11, { delay: 12 }),
    ],
    [trickle('mammoth', 2), trickle('ice_golem', 4, { lane: 1 }), file('harpy', 8, { delay: 12 })],
    [
      trickle('ice_golem', 4),
      file('rime_hog', 3),
      trickle('frost_hag', 2, { delay: 4 }),
      file('wraith', 10, { lane: 1, delay: 8 }),
    ],
    [
      pack('harpy', 11, { lane: 1 }),
      trickle('necromancer', 4),
      pack('skeleton', 16, { delay: 4 }),
      pack('frost_spider', 8, { lane: 1, delay: 14 }),
    ],
    [
      trickle('ice_golem', 4),
      trickle('ice_golem', 4, { lane: 1 }),
      trickle('necromancer', 2, { delay: 5 }),
      pack('frost_spider', 11, { lane: 1, delay: 16 }),
    ],
  ],
  siege: {
    gold: 1600,
    hp: 410,
    waves: [
      [trickle('ice_golem', 2), pack('skeleton', 12, { lane: 1 })],
      [pack('wraith', 9), pack('frost_spider', 10, { lane: 1 })],
      [trickle('mammoth', 2), trickle('ice_golem', 3, { lane: 1 }), file('harpy', 7, { delay: 8 })],
      [
        trickle('ice_golem', 4),
        trickle('ice_golem', 3, { lane: 1 }),
        trickle('frost_hag', 2, { delay: 3 }),
        pack('frost_spider', 9, { lane: 1, delay: 14 }),
      ],
    ],
  },
  puzzle: {
    gold: 1500,
    hp: 600,
    banned: ['mage'],
    waves: [
      [trickle('ice_golem', 1), pack('skeleton', 12, { lane: 1 })],
      [trickle('ice_golem', 2), trickle('ice_golem', 2, { lane: 1 })],
      [
        file('rime_hog', 5),
        trickle('ice_golem', 3, { lane: 1 }),
        pack('skeleton', 10, { delay: 6 }),
      ],
    ],
  },
});
