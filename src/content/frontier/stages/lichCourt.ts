import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'lich_court',
  land: 'frost',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTWWWWWWWWWWWWWWWWWWWWWT..TTTTTTT',
    'TTTTT.TTTTW###################W....sTTTTT',
    'TTTT.b.b.pW###################W...p..fTTT',
    'TTT.......W##I##I##I##I##I##I#W......b.TT',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '..G..........b....b...................f..',
    'f..G....f................................',
    '......................................b..',
    '.........................................',
    '.....................................G..f',
    '.......................................G.',
    '..........f..........................G...',
    '........p................................',
    'T..............s.......................f.',
    'TTT......G...G...........G..pG......s.TTT',
    'TTTT.......G...G......p....G...G......TTT',
    'TTTTTTTTTTT.......f.s.TTTTT.......s.TTTTT',
    'TTTTTTTTTT......sTTTTTTTTTTs...f.fTTTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(21, 7), tile(26, 10), tile(26, 13), tile(10, 13), tile(7, 15), tile(1, 15)],
    [
      tile(38, 7),
      tile(33, 7),
      tile(33, 16),
      tile(28, 16),
      tile(26, 13),
      tile(10, 13),
      tile(7, 15),
      tile(1, 15),
    ],
  ],
  slots: [
    tile(6, 12),
    tile(10, 10),
    tile(12, 16),
    tile(15, 10),
    tile(17, 16),
    tile(20, 10),
    tile(23, 16),
    tile(29, 9),
    tile(30, 13),
    tile(36, 11),
  ],
  features: [feature('runes', 17, 13), feature('runes', 26, 13)],
};

/** The dead close in from both sides, and summon more as they walk. */
export const LICH_COURT = stageOn(MAP, {
  gold: 900,
  starLives: { three: 16, two: 8 },
  heroTile: tile(20, 13),
  enemyScale: { hp: 425, bossHp: 310, damage: 150, gold: 160, exp: 55 },
  waves: [
    [file('skeleton', 13)],
    [file('skeleton', 9, { lane: 1 }), trickle('necromancer', 2, { lane: 1, delay: 4 })],
    [file('wraith', 6), file('frost_spider', 7, { lane: 1, delay: 6 })],
    [
      pack('skeleton', 10),
      pack('skeleton', 10, { lane: 1 }),
      trickle('bone_herald', 1, { delay: 2 }),
    ],
    [file('harpy', 8, { lane: 1 }), trickle('ice_golem', 2), pack('skeleton', 4, { delay: 8 })],
    [
      trickle('necromancer', 3),
      trickle('necromancer', 2, { lane: 1 }),
      pack('frost_spider', 9, { delay: 12 }),
    ],
    [trickle('mammoth', 3, { lane: 1 }), file('wraith', 10)],
    [
      pack('harpy', 12),
      pack('harpy', 12, { lane: 1, delay: 6 }),
      pack('skeleton', 12, { delay: 10 }),
    ],
    [
      trickle('frost_troll', 1, { delay: 2 }),
      trickle('necromancer', 2, { delay: 5 }),
      pack('frost_spider', 11, { lane: 1, delay: 12 }),
    ],
    [
      pack('wraith', 11),
      pack('wraith', 10, { lane: 1, delay: 4 }),
      pack('skeleton', 9, { delay: 12 }),
      trickle('bone_herald', 2, { delay: 12 }),
    ],
    [trickle('mammoth', 4), trickle('ice_golem', 4, { lane: 1 }), file('harpy', 13, { delay: 14 })],
    [
      trickle('lich_queen', 1, { delay: 8 }),
      pack('skeleton', 17),
      trickle('necromancer', 4, { lane: 1, delay: 4 }),
      trickle('frost_hag', 3, { lane: 1, delay: 10 }),
    ],
  ],
  siege: {
    gold: 1700,
    hp: 580,
    waves: [
      [pack('skeleton', 14), trickle('necromancer', 2, { lane: 1 })],
      [pack('wraith', 10), pack('harpy', 9, { lane: 1, delay: 4 })],
      [
        trickle('ice_golem', 3),
        trickle('necromancer', 4, { lane: 1 }),
        trickle('frost_hag', 2, { delay: 4 }),
      ],
      [
        trickle('mammoth', 4, { lane: 1 }),
        pack('skeleton', 20),
        trickle('bone_herald', 3, { delay: 2 }),
        pack('wraith', 10, { lane: 1, delay: 12 }),
      ],
    ],
  },
  puzzle: {
    gold: 1300,
    hp: 770,
    banned: ['archer', 'mage'],
    waves: [
      [pack('skeleton', 16), trickle('necromancer', 2, { lane: 1 })],
      [pack('wraith', 9), pack('skeleton', 14, { lane: 1 })],
      [
        trickle('necromancer', 4),
        trickle('bone_herald', 2, { lane: 1 }),
        pack('skeleton', 16, { lane: 1 }),
      ],
    ],
  },
});
