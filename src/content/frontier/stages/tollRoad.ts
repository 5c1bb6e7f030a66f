import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, flock, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'toll_road',
  land: 'ash',
  tiles: [
    'TTTTTTTT~~~~~~~~~~~~~~~~~~~~~~~~~TTTTTTTT',
    'TTTTTTTTT~~~~~~~~~~~~~~~~~~~~~~~TTTTTTTTT',
    'TTTTTT.....~~~~~~~~~~~~~~~~~~~......TTTTT',
    'TTTT...........s~~~~~~~~~f...f..p.....TTT',
    'TT..p...............W...................T',
    '...........p........W..sf.fb............f',
    '............b...............f............',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........b...............................',
    '...p......f............................b.',
    '..........p............................f.',
    '..........f....p....W....................',
    '.........................................',
    '....................................LLL..',
    '....................................LLLp.',
    '....................................b.f..',
    '....................................b.b..',
    'TTf.f................bp..............fTTT',
    'TTTT~~~~~~~~~~~~~.........b...bTp...TTTTT',
    'TTT~~~~~~~~~~~~~~~TTTTT.....RTTTTTTTTTTTT',
    'TTTT~~~~~~~~~~~~~TTTTTTT....TTTTTTTTTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(9, 7), tile(12, 10), tile(28, 10), tile(31, 7), tile(39, 7)],
    [tile(2, 16), tile(30, 16), tile(34, 12), tile(34, 7), tile(39, 7)],
  ],
  footpaths: [1],
  slots: [
    tile(6, 10),
    tile(8, 13),
    tile(13, 13),
    tile(15, 7),
    tile(17, 13),
    tile(23, 13),
    tile(25, 7),
    tile(27, 13),
    tile(31, 11),
    tile(37, 11),
  ],
  device: device('toll_gate', tile(20, 10)),
};

/** A highway with a gate on it, and a smugglers' path that goes round the gate. */
export const TOLL_ROAD = stageOn(MAP, {
  gold: 1150,
  starLives: { three: 16, two: 9 },
  heroTile: tile(33, 7),
  enemyScale: { hp: 290, bossHp: 145, damage: 150, gold: 140, exp: 40 },
  waves: [
    [file('imp', 14)],
    [file('imp', 11), file('cutpurse', 4, { lane: 1, delay: 8 })],
    [file('orc', 4), file('cutpurse', 6, { lane: 1, delay: 6 })],
    [
      trickle('bell_fiend', 2),
      pack('imp', 10, { delay: 3 }),
      file('hellhound', 4, { lane: 1, delay: 10 }),
    ],
    [file('gargoyle', 8), pack('cutpurse', 8, { lane: 1, delay: 6 })],
    [
      trickle('dark_knight', 2),
      trickle('bell_fiend', 2, { delay: 3 }),
      pack('sapper', 8, { lane: 1, delay: 10 }),
    ],
    [pack('hellhound', 11), pack('hellhound', 9, { lane: 1, delay: 6 })],
    [swarm('wraith', 26, { delay: 4 }), file('firebird', 7, { lane: 1 })],
    [swarm('warlock', 12), swarm('shaman', 8), flock('gargoyle', 10, { lane: 1, delay: 6 })],
    [
      trickle('siege_beast', 3),
      trickle('bell_fiend', 3, { delay: 2 }),
      swarm('cutpurse', 18, { lane: 1, delay: 10 }),
    ],
    [
      swarm('wraith', 24),
      swarm('wraith', 20, { lane: 1, delay: 8 }),
      flock('gargoyle', 12, { delay: 12 }),
    ],
    [
      trickle('bandit_queen', 1, { delay: 10 }),
      file('dark_knight', 4),
      pack('cutpurse', 14, { lane: 1, delay: 8 }),
      trickle('warlock', 4, { delay: 4 }),
    ],
  ],
  siege: {
    gold: 1900,
    hp: 300,
    waves: [
      [pack('imp', 14), file('cutpurse', 6, { lane: 1, delay: 4 })],
      [trickle('dark_knight', 3), pack('hellhound', 8, { lane: 1, delay: 8 })],
      [trickle('bell_fiend', 3), file('gargoyle', 9, { lane: 1 })],
      [
        file('orc', 8),
        trickle('warlock', 3, { delay: 2 }),
        pack('cutpurse', 12, { lane: 1, delay: 6 }),
        pack('hellhound', 9, { delay: 14 }),
      ],
    ],
  },
  puzzle: {
    gold: 1400,
    hp: 300,
    banned: ['archer'],
    waves: [
      [pack('imp', 14), file('hellhound', 4, { lane: 1, delay: 6 })],
      [file('orc', 7), pack('hellhound', 7, { lane: 1, delay: 8 })],
      [trickle('bell_fiend', 3), pack('imp', 12, { delay: 3 }), file('gargoyle', 5, { lane: 1 })],
    ],
  },
});
