import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'demon_throne',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    '~~~~~~~~~~~~~.......~~~~~~~~~~~~~~~~~~~~~',
    '.........................................',
    '.........................................',
    '.........................................',
    '..b......................................',
    '...................................######',
    '...................................I#####',
    '...................................##LLL#',
    '......................p............##LLL#',
    '....................................#####',
    '..f......................................',
    'p........................................',
    '.........................................',
    '.........................................',
    '~~~~~~~~~~~~.......................~~~~~~',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  ],
  lanes: [
    [
      tile(38, 7),
      tile(32, 7),
      tile(26, 15),
      tile(19, 15),
      tile(13, 7),
      tile(8, 7),
      tile(6, 11),
      tile(1, 11),
    ],
    [
      tile(38, 15),
      tile(32, 15),
      tile(26, 7),
      tile(19, 7),
      tile(13, 15),
      tile(8, 15),
      tile(6, 11),
      tile(1, 11),
    ],
  ],
  slots: [
    tile(4, 8),
    tile(4, 14),
    tile(10, 11),
    tile(16, 6),
    tile(16, 16),
    tile(20, 11),
    tile(25, 11),
    tile(29, 6),
    tile(29, 16),
    tile(33, 11),
  ],
  device: device('dawn_mirror', tile(36, 11), tile(29, 11)),
};

/** Two roads braid their way down from the throne. Everything comes, and then the King. */
export const DEMON_THRONE = stageOn(MAP, {
  gold: 1300,
  starLives: { three: 14, two: 5 },
  heroTile: tile(16, 11),
  enemyScale: { hp: 325, bossHp: 160, damage: 160, gold: 150, exp: 35 },
  waves: [
    [file('imp', 8), file('imp', 7, { lane: 1 })],
    [file('imp', 10), file('hellhound', 6, { lane: 1, delay: 6 })],
    [trickle('gargoyle', 5, { lane: 1 }), file('imp', 10), trickle('warlock', 2, { delay: 6 })],
    [trickle('dark_knight', 1), file('orc', 8, { lane: 1 })],
    [pack('hellhound', 9), pack('hellhound', 8, { lane: 1, delay: 6 })],
    [
      file('magma_snail', 5, { lane: 1 }),
      pack('gargoyle', 7, { delay: 6 }),
      pack('firebird', 5, { delay: 10 }),
    ],
    [
      trickle('siege_beast', 3),
      trickle('bombardier', 3, { delay: 3 }),
      pack('imp', 11, { lane: 1, delay: 8 }),
    ],
    [
      file('wraith', 11),
      trickle('necromancer', 3, { lane: 1 }),
      pack('skeleton', 9, { lane: 1, delay: 4 }),
    ],
    [
      pack('gargoyle', 10),
      pack('firebird', 12, { lane: 1, delay: 8 }),
      pack('harpy', 18, { delay: 14 }),
    ],
    [
      pack('hellhound', 12),
      pack('gargoyle', 9, { lane: 1, delay: 6 }),
      pack('hellhound', 7, { lane: 1, delay: 14 }),
    ],
    [
      swarm('warlock', 12, { delay: 3 }),
      swarm('warlock', 12, { lane: 1, delay: 3 }),
      pack('shaman', 4, { delay: 2 }),
      pack('shaman', 4, { lane: 1, delay: 2 }),
      pack('magma_snail', 3),
    ],
    [
      trickle('ice_golem', 2),
      swarm('wraith', 24, { delay: 6 }),
      swarm('wraith', 24, { lane: 1, delay: 6 }),
    ],
    [
      trickle('ember_drake', 1, { lane: 1, delay: 10 }),
      pack('imp', 16),
      file('hellhound', 10, { delay: 12 }),
    ],
    [
      file('dark_knight', 4),
      file('dark_knight', 4, { lane: 1 }),
      trickle('gazer', 5, { delay: 4 }),
    ],
    [
      trickle('demon_king', 1, { delay: 10 }),
      trickle('dark_knight', 4, { lane: 1 }),
      pack('imp', 20),
      trickle('warlock', 4, { lane: 1, delay: 6 }),
      pack('gargoyle', 15, { lane: 1, delay: 24 }),
    ],
  ],
  siege: {
    gold: 2400,
    hp: 320,
    waves: [
      [pack('imp', 12), pack('hellhound', 8, { lane: 1 })],
      [trickle('dark_knight', 3), trickle('bell_fiend', 3, { lane: 1 })],
      [pack('gargoyle', 10), pack('firebird', 8, { lane: 1 })],
      [
        swarm('wraith', 16),
        pack('warlock', 8, { lane: 1 }),
        trickle('siege_beast', 2, { delay: 4 }),
      ],
      [
        file('dark_knight', 4),
        file('walking_anvil', 6, { lane: 1 }),
        trickle('gazer', 3, { delay: 3 }),
        pack('hellhound', 12, { lane: 1, delay: 14 }),
      ],
    ],
  },
  puzzle: {
    gold: 2000,
    hp: 320,
    banned: ['archer', 'artillery'],
    waves: [
      [pack('imp', 10), file('hellhound', 6, { lane: 1 })],
      [file('gargoyle', 7), trickle('dark_knight', 3, { lane: 1 })],
      [trickle('ember_drake', 1, { delay: 4 }), file('imp', 10, { lane: 1 })],
    ],
  },
});
