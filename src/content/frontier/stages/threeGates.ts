import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, flock, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'three_gates',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTf....b.TTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTfb.....#####TTTTTTTTTTTTTTTTTTTTT',
    'TTTTT........WW#####WWTTTTTTTTTTTTTTTTTTT',
    'WWWWWWWWWWWWWWW#####WWWWWWWWWWWWWWWWWWWWW',
    '...........p.WW#####WW..f................',
    '.............p...........................',
    '.........................................',
    '....................f....................',
    '.........................................',
    '............s........f...............Rp.s',
    '..f.p....................................',
    '...R.....................................',
    '..p......................................',
    '....f....................................',
    '.........................................',
    '......s...............................b..',
    '..................................b......',
    '~~~~~~~~............................s...T',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.......',
    'TTTTTT~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT~~~~~~~~~',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(9, 7), tile(9, 15), tile(32, 15), tile(35, 13), tile(39, 13)],
    [tile(17, 7), tile(17, 15), tile(32, 15), tile(35, 13), tile(39, 13)],
    [tile(38, 7), tile(25, 7), tile(25, 15), tile(32, 15), tile(35, 13), tile(39, 13)],
  ],
  slots: [
    tile(6, 10),
    tile(6, 14),
    tile(12, 12),
    tile(14, 8),
    tile(20, 12),
    tile(22, 8),
    tile(28, 12),
    tile(32, 10),
    tile(36, 16),
  ],
  device: device('war_drum', tile(36, 10)),
};

/**
 * Three gates open in turn, and then all at once. No one kind of tower holds them: fliers pass
 * soldiers and guns, wraiths pass arrows, and shamans outheal wands. Those swarms come from each gate
 * in turn, so that one spell cannot answer them.
 */
export const THREE_GATES = stageOn(MAP, {
  gold: 1300,
  starLives: { three: 14, two: 6 },
  heroTile: tile(27, 15),
  enemyScale: { hp: 300, damage: 150, gold: 130, exp: 40 },
  waves: [
    [file('imp', 14)],
    [file('imp', 12, { lane: 1 }), trickle('hellhound', 4, { lane: 1, delay: 12 })],
    [trickle('gargoyle', 6, { lane: 2 }), file('imp', 12, { lane: 2 })],
    [
      trickle('dark_knight', 2),
      pack('imp', 12, { lane: 1, delay: 4 }),
      trickle('warlock', 1, { delay: 4 }),
    ],
    [pack('hellhound', 8, { lane: 1 }), pack('hellhound', 8, { lane: 2, delay: 6 })],
    [trickle('siege_beast', 2, { lane: 2 }), file('gargoyle', 14, { delay: 4 })],
    [
      pack('imp', 11),
      pack('imp', 11, { lane: 1 }),
      pack('imp', 11, { lane: 2 }),
      trickle('warlock', 2, { lane: 1, delay: 3 }),
    ],
    [
      trickle('dark_knight', 3),
      trickle('gazer', 3, { delay: 3 }),
      pack('hellhound', 9, { lane: 1, delay: 16 }),
    ],
    [
      file('gargoyle', 11),
      file('gargoyle', 11, { lane: 1 }),
      flock('firebird', 12, { lane: 2, delay: 6 }),
    ],
    [
      trickle('siege_beast', 2),
      swarm('wraith', 40, { lane: 1, delay: 4 }),
      swarm('wraith', 44, { delay: 12 }),
      swarm('wraith', 44, { lane: 2, delay: 28 }),
      file('bombardier', 3, { lane: 2 }),
    ],
    [
      pack('hellhound', 12),
      pack('hellhound', 12, { lane: 1, delay: 5 }),
      pack('hellhound', 12, { lane: 2, delay: 10 }),
      flock('gargoyle', 14, { lane: 1, delay: 16 }),
    ],
    [
      swarm('warlock', 14, { lane: 1, delay: 3 }),
      pack('magma_snail', 3, { lane: 1 }),
      swarm('shaman', 10, { lane: 1, delay: 3 }),
      swarm('shaman', 26, { delay: 8 }),
      swarm('warlock', 12, { delay: 8 }),
      swarm('shaman', 26, { lane: 2, delay: 22 }),
      swarm('warlock', 12, { lane: 2, delay: 22 }),
      flock('gargoyle', 12, { lane: 2, delay: 14 }),
    ],
    [
      trickle('dark_knight', 4),
      trickle('siege_beast', 4, { lane: 1 }),
      swarm('warlock', 14, { lane: 2 }),
      swarm('shaman', 12, { lane: 2 }),
      pack('imp', 12, { lane: 2, delay: 6 }),
      flock('gargoyle', 17, { delay: 6 }),
      flock('gargoyle', 17, { lane: 2, delay: 14 }),
    ],
  ],
  siege: {
    gold: 2100,
    hp: 350,
    waves: [
      [pack('imp', 9), pack('imp', 9, { lane: 1 }), pack('imp', 9, { lane: 2 })],
      [file('gargoyle', 8, { lane: 1 }), pack('hellhound', 9, { lane: 2, delay: 6 })],
      [trickle('dark_knight', 3), swarm('wraith', 18, { lane: 2, delay: 10 })],
      [
        trickle('siege_beast', 3, { lane: 1 }),
        pack('warlock', 8, { lane: 2 }),
        flock('gargoyle', 12, { delay: 6 }),
        pack('hellhound', 10, { lane: 1, delay: 16 }),
      ],
    ],
  },
  puzzle: {
    gold: 1700,
    hp: 360,
    banned: ['barracks', 'artillery'],
    waves: [
      [file('imp', 8), file('imp', 8, { lane: 2 })],
      [pack('wraith', 10, { lane: 1 }), file('warlock', 6, { lane: 2 })],
      [
        trickle('dark_knight', 3),
        file('gargoyle', 8, { lane: 1 }),
        pack('hellhound', 9, { lane: 2, delay: 8 }),
      ],
    ],
  },
});
