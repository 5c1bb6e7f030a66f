import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, flock, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'old_forge',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTT~~~~~~~~~~~~~TTTTTTT',
    'TTTT..TTTTTTTTTTTTT.~~~~~~~~~~~~~~~TTTTTT',
    'TTT....p.....TTTTT.R.~~~~~~~~~~~~~TTTTTTT',
    'TT.f...f...p...TLLL...f~~~~~~~~~T.....TTT',
    'T..b..f.Ib..I...LLLb..pI.......I.........',
    '.........................................',
    '........................................f',
    '.........................................',
    '.........................................',
    '.......................................p.',
    '.........p...............................',
    '.....................................I...',
    '..p....................................p.',
    '.......b.f....................p......Ib..',
    '..~~~~~.................................b',
    '.~~~~~~~.................................',
    '.~~~~~~~f................................',
    '.~~~~~~~.................................',
    '..~~~~~b.................................',
    'TTTT........fp........b.b...p...........T',
    'TTTTTT.b....f.......~~~~~~~~~~~~~p..TTTTT',
    'TTTTTTT..s.b..f..b~~~~~~~~~~~~~~~~~TTTTTT',
    'TTTTTTTTTppTTTTTTTTT~~~~~~~~~~~~~TTTTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(27, 7), tile(13, 16), tile(39, 16)],
    [tile(38, 7), tile(27, 7), tile(13, 16), tile(39, 16)],
  ],
  slots: [
    tile(6, 10),
    tile(11, 10),
    tile(11, 13),
    tile(16, 10),
    tile(10, 16),
    tile(24, 13),
    tile(28, 10),
    tile(28, 13),
    tile(33, 10),
    tile(33, 13),
  ],
  device: device('crucible', tile(27, 5), tile(27, 7)),
};

/** Two roads meet under the crucible, and go on as one in a great Z. */
export const OLD_FORGE = stageOn(MAP, {
  gold: 1250,
  starLives: { three: 14, two: 7 },
  heroTile: tile(20, 12),
  enemyScale: { hp: 490, bossHp: 230, damage: 155, gold: 135, exp: 38 },
  waves: [
    [file('imp', 15)],
    [trickle('walking_anvil', 2), file('imp', 10, { lane: 1, delay: 4 })],
    [trickle('walking_anvil', 3, { lane: 1 }), file('hellhound', 6, { delay: 6 })],
    [trickle('bell_fiend', 3), pack('imp', 12, { lane: 1, delay: 6 })],
    [file('gargoyle', 8), file('walking_anvil', 4, { lane: 1 })],
    [
      file('magma_snail', 5, { lane: 1 }),
      trickle('bombardier', 3, { delay: 2 }),
      pack('hellhound', 7, { delay: 10 }),
    ],
    [pack('walking_anvil', 8), trickle('warlock', 4, { delay: 3 })],
    [pack('firebird', 13, { lane: 1 }), flock('gargoyle', 12, { delay: 4 })],
    [
      trickle('dark_knight', 4),
      trickle('bell_fiend', 3, { lane: 1 }),
      pack('hellhound', 10, { lane: 1, delay: 14 }),
    ],
    [swarm('warlock', 14, { lane: 1 }), swarm('shaman', 10, { lane: 1 }), pack('magma_snail', 5)],
    [pack('walking_anvil', 10), swarm('wraith', 34, { lane: 1, delay: 12 })],
    [
      flock('gargoyle', 16),
      flock('gargoyle', 12, { lane: 1, delay: 6 }),
      trickle('siege_beast', 3),
    ],
    [
      trickle('forge_colossus', 1, { delay: 4 }),
      file('walking_anvil', 8, { lane: 1, delay: 10 }),
      trickle('bell_fiend', 3, { delay: 8 }),
      swarm('warlock', 10, { lane: 1, delay: 24 }),
    ],
  ],
  siege: {
    gold: 2100,
    hp: 440,
    waves: [
      [file('walking_anvil', 6), pack('imp', 10, { lane: 1 })],
      [trickle('bell_fiend', 3), pack('hellhound', 9, { lane: 1, delay: 8 })],
      [file('magma_snail', 5, { lane: 1 }), pack('gargoyle', 11)],
      [
        pack('walking_anvil', 10),
        trickle('dark_knight', 4, { lane: 1 }),
        trickle('warlock', 4, { lane: 1, delay: 2 }),
        pack('firebird', 7, { delay: 10 }),
      ],
    ],
  },
  puzzle: {
    gold: 1600,
    hp: 560,
    banned: ['mage'],
    waves: [
      [file('walking_anvil', 6)],
      [file('walking_anvil', 5), file('walking_anvil', 4, { lane: 1, delay: 12 })],
      [
        trickle('dark_knight', 3, { lane: 1 }),
        pack('walking_anvil', 7),
        trickle('bell_fiend', 2, { delay: 4 }),
      ],
    ],
  },
});
