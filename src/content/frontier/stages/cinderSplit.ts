import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'cinder_split',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTT~~~.TTTTTTTTT.~~~TTTTTTTTTTTT',
    'TTTTTTTTTTT~~~..f.TTTTTTT..~~~TTTTTTTTTTT',
    'TTTTTTTTT~~~~.....TTTT..f...~~~~TTTTTTTTT',
    '~~~~~~~~~~~~....b............~~~~~~~~~~~~',
    '~~~~~~~~~~~.......fs....b..f..~~~~~~~~~~~',
    '~~~~~~~......b.....p..............~~~~~~~',
    '.........................................',
    '..b......................................',
    '..R...................................Rf.',
    '.........................................',
    '..b...................................p..',
    's.......................................b',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '..f...................................p.b',
    'T....~~~~~~~.......b........~~~~~~~~.....',
    'TTT.~~~~~~~~~...............~~~~~~~~~..TT',
    'TTT..~~~~~~~~...fp...f.......~~~~~~~..TTT',
    'TTTT.............TTTTT...............TTTT',
    'TTTTTTTT....TTTTTTTTTT......TTTTTTTTTTTTT',
  ],
  lanes: [
    [tile(20, 7), tile(20, 14), tile(13, 14), tile(13, 8), tile(7, 8), tile(7, 14), tile(1, 14)],
    [tile(20, 7), tile(20, 14), tile(27, 14), tile(27, 8), tile(33, 8), tile(33, 14), tile(39, 14)],
  ],
  slots: [
    tile(4, 11),
    tile(10, 11),
    tile(16, 7),
    tile(16, 17),
    tile(17, 11),
    tile(23, 11),
    tile(24, 7),
    tile(24, 17),
    tile(30, 11),
    tile(36, 11),
  ],
  device: device('signpost', tile(18, 9), tile(20, 11)),
};

/** One portal feeds two exits, so the defence must be split or stand at its mouth. */
export const CINDER_SPLIT = stageOn(MAP, {
  gold: 1000,
  starLives: { three: 15, two: 6 },
  heroTile: tile(20, 13),
  enemyScale: { hp: 375, damage: 150, gold: 150, exp: 40 },
  waves: [
    [file('imp', 7), file('imp', 6, { lane: 1, delay: 6 })],
    [file('imp', 9, { lane: 1 }), file('hellhound', 5, { delay: 8 })],
    [file('hellhound', 6, { lane: 1 }), file('imp', 12, { delay: 3 })],
    [
      file('gargoyle', 5),
      pack('firebird', 6, { lane: 1, delay: 2 }),
      pack('imp', 8, { delay: 12 }),
    ],
    [pack('imp', 13), pack('imp', 13, { lane: 1, delay: 8 }), trickle('warlock', 2, { delay: 4 })],
    [
      pack('hellhound', 9),
      pack('hellhound', 9, { lane: 1, delay: 8 }),
      trickle('warlock', 2, { lane: 1, delay: 4 }),
    ],
    [pack('gargoyle', 12, { lane: 1 }), trickle('magma_snail', 5, { delay: 4 })],
    [
      trickle('warlock', 4),
      pack('imp', 17, { delay: 2 }),
      swarm('hellhound', 16, { lane: 1, delay: 12 }),
    ],
    [
      file('gargoyle', 9),
      pack('firebird', 13, { lane: 1, delay: 6 }),
      pack('wraith', 8, { delay: 14 }),
    ],
    [file('magma_snail', 3, { lane: 1 }), swarm('wraith', 28, { delay: 8 })],
    [
      swarm('warlock', 12, { delay: 3 }),
      swarm('shaman', 7, { delay: 3 }),
      pack('imp', 14, { lane: 1, delay: 8 }),
      pack('gargoyle', 6, { delay: 18 }),
    ],
  ],
  siege: {
    gold: 1900,
    hp: 320,
    waves: [
      [pack('imp', 10), pack('imp', 10, { lane: 1 })],
      [pack('hellhound', 8), pack('hellhound', 8, { lane: 1, delay: 5 })],
      [file('gargoyle', 8), file('firebird', 6, { lane: 1 })],
      [
        file('magma_snail', 4),
        trickle('warlock', 4, { lane: 1 }),
        pack('hellhound', 10, { lane: 1, delay: 10 }),
        pack('imp', 14, { delay: 8 }),
      ],
    ],
  },
  puzzle: {
    gold: 1200,
    hp: 490,
    banned: ['artillery'],
    waves: [
      [file('imp', 7), file('imp', 7, { lane: 1 })],
      [file('hellhound', 6, { lane: 1 }), file('gargoyle', 6, { delay: 3 })],
      [
        pack('imp', 12, { lane: 1 }),
        trickle('magma_snail', 3),
        trickle('warlock', 2, { lane: 1, delay: 2 }),
      ],
    ],
  },
});
