import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'iron_march',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTTTMMMMMMMMMMMMMMMMTTTTTTTTTTTT',
    'TTTTTTTTTTTTTTMMMMMMMMMMMMMMTTTT..TTTTTTT',
    'TTTTTTTTTTTp.....MMMMMMMMMT.....b..TTTTTT',
    'TTTT..........b.....................TTTTT',
    'TTT..IfI.I.f......................LLL..TT',
    'Ts.I..............................LLL..f.',
    '.p.....f.................................',
    '.....f...........................p..s....',
    '.....f.................................ff',
    '.....p.b..........................s......',
    '..fI.I.I............f....................',
    '......p...p...................sp.........',
    '.........................................',
    '.........................................',
    '.........................................',
    '.......................................f.',
    '.........................................',
    '.................p.....................p.',
    '........................p............b...',
    'XXXXXXXXXXXXXXXX..........~~~~~~~~....TTT',
    'XXXXXXXXXXXXXXXXX....s...~~~~~~~~~~...TTT',
    'XXXXXXXXXXXTTTXXX..p..TT..~~~~~~~~..TTTTT',
    'TTTTTTTTTTTTTTTXXX.TTTTTT..........TTTTTT',
  ],
  lanes: [
    [
      tile(2, 16),
      tile(13, 16),
      tile(27, 10),
      tile(27, 6),
      tile(13, 6),
      tile(13, 10),
      tile(27, 16),
      tile(32, 16),
      tile(35, 11),
      tile(39, 11),
    ],
  ],
  slots: [
    tile(7, 13),
    tile(10, 8),
    tile(13, 13),
    tile(18, 9),
    tile(20, 16),
    tile(22, 9),
    tile(28, 13),
    tile(30, 8),
    tile(36, 15),
  ],
  features: [feature('vent', 27, 8), feature('vent', 20, 6), feature('vent', 13, 8)],
};

/** A loop that crosses itself, walked by the heaviest armour in the land. */
export const IRON_MARCH = stageOn(MAP, {
  gold: 1000,
  starLives: { three: 15, two: 8 },
  heroTile: tile(20, 13),
  enemyScale: { hp: 605, damage: 150, gold: 150, exp: 40 },
  waves: [
    [file('imp', 15)],
    [trickle('orc', 4), file('imp', 7, { delay: 6 })],
    [trickle('dark_knight', 1), file('imp', 15, { delay: 3 })],
    [pack('gargoyle', 6), pack('firebird', 5, { delay: 4 }), file('hellhound', 5, { delay: 8 })],
    [
      trickle('siege_beast', 2),
      file('orc', 3, { delay: 3 }),
      trickle('bombardier', 3, { delay: 6 }),
    ],
    [
      trickle('dark_knight', 2),
      trickle('warlock', 3, { delay: 3 }),
      pack('imp', 14, { delay: 10 }),
    ],
    [
      pack('hellhound', 6),
      pack('gargoyle', 15, { delay: 6 }),
      swarm('firebird', 15, { delay: 14 }),
    ],
    [
      trickle('siege_beast', 2),
      trickle('dark_knight', 3, { delay: 2 }),
      trickle('warlock', 2, { delay: 8 }),
    ],
    [
      file('ice_golem', 4, { delay: 4 }),
      file('magma_snail', 7),
      pack('hellhound', 7, { delay: 14 }),
    ],
    [
      swarm('wraith', 46, { delay: 4 }),
      pack('gargoyle', 12, { delay: 10 }),
      file('dark_knight', 3),
    ],
    [
      swarm('warlock', 20, { delay: 3 }),
      swarm('shaman', 8, { delay: 3 }),
      swarm('slimelet', 70, { delay: 2 }),
      pack('magma_snail', 4),
    ],
    [
      file('dark_knight', 4),
      trickle('siege_beast', 2, { delay: 4 }),
      trickle('warlock', 4, { delay: 6 }),
      swarm('firebird', 30, { delay: 20 }),
    ],
  ],
  siege: {
    gold: 1900,
    hp: 350,
    waves: [
      [trickle('dark_knight', 3), pack('imp', 10, { delay: 4 })],
      [pack('gargoyle', 12), pack('hellhound', 8, { delay: 6 })],
      [trickle('siege_beast', 4), trickle('warlock', 4, { delay: 2 })],
      [
        file('dark_knight', 6),
        file('walking_anvil', 6, { delay: 3 }),
        pack('hellhound', 10, { delay: 16 }),
      ],
    ],
  },
  puzzle: {
    gold: 1600,
    hp: 380,
    banned: ['mage'],
    waves: [
      [file('orc', 8)],
      [trickle('dark_knight', 3), file('gargoyle', 6, { delay: 6 })],
      [file('dark_knight', 4), trickle('siege_beast', 3, { delay: 3 })],
    ],
  },
});
