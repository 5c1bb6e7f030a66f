import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'wreck_bay',
  land: 'frost',
  tiles: [
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
    'T~~~~~~~.R.~~~~~~~~~~~~~~~~~~~..~~~~~~~~T',
    'sTTTTT......~~~~~~~~~~~~~~~~~......p....T',
    '..bT...ps...~~~~~~~~~~~~~~~~~............',
    '.....p.......~~~~~~~~~~~~~~~...........b.',
    'f.............~~~~~~~~~~~~~.b.b..........',
    '............fp..~~~...~~~..s............b',
    '..............p...~...~..................',
    '.......................s.................',
    '.......................................b.',
    '......................p...............f..',
    '.s....................................f..',
    '.....b...................................',
    '........................................p',
    '....G..b.................................',
    '......G..................................',
    '...G..........f......b...................',
    'T.f.bG.G.............b...................',
    'TT...f...ff.................f............',
    'TTT.........b.TTTT.b....R......fTTTTT.fTT',
    'TTTTTTT......TTTTTT...........TTTTTTTTTTT',
    'TTTTTTTTTT.TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  ],
  lanes: [
    [tile(38, 8), tile(31, 8), tile(27, 14), tile(13, 14), tile(9, 8), tile(1, 8)],
    [tile(38, 16), tile(29, 16), tile(27, 14), tile(13, 14), tile(9, 8), tile(1, 8)],
  ],
  slots: [
    tile(4, 11),
    tile(8, 12),
    tile(11, 16),
    tile(15, 11),
    tile(16, 17),
    tile(20, 11),
    tile(25, 11),
    tile(25, 17),
    tile(32, 12),
    tile(36, 12),
  ],
  device: device('ships_gun', tile(20, 8), tile(20, 14)),
};

/** Two landings meet on the beach, under the wreck's last gun. */
export const WRECK_BAY = stageOn(MAP, {
  gold: 920,
  starLives: { three: 15, two: 7 },
  heroTile: tile(17, 14),
  enemyScale: { hp: 400, bossHp: 145, damage: 145, gold: 155, exp: 55 },
  waves: [
    [file('skeleton', 7), file('skeleton', 7, { lane: 1 })],
    [file('skeleton', 12), trickle('snow_sentry', 1, { delay: 4 })],
    [
      file('skeleton', 10, { lane: 1 }),
      trickle('snow_sentry', 2, { lane: 1, delay: 2 }),
      file('frost_spider', 4, { delay: 8 }),
    ],
    [file('wraith', 7), file('harpy', 6, { lane: 1, delay: 6 })],
    [
      pack('skeleton', 16),
      trickle('snow_sentry', 2, { delay: 2 }),
      trickle('bone_herald', 1, { delay: 4 }),
    ],
    [trickle('cave_bear', 2, { lane: 1 }), pack('mirage_fox', 9, { delay: 8 })],
    [pack('harpy', 11), file('wraith', 8, { lane: 1 })],
    [
      pack('skeleton', 13),
      pack('skeleton', 13, { lane: 1 }),
      trickle('snow_sentry', 3, { delay: 1 }),
      trickle('necromancer', 2, { lane: 1, delay: 4 }),
    ],
    [
      trickle('ice_golem', 3),
      trickle('snow_sentry', 3, { delay: 3 }),
      pack('frost_spider', 10, { lane: 1, delay: 12 }),
    ],
    [
      pack('wraith', 12, { lane: 1 }),
      pack('harpy', 18, { delay: 6 }),
      trickle('bone_herald', 2, { lane: 1, delay: 2 }),
    ],
    [
      trickle('drowned_admiral', 1, { delay: 6 }),
      pack('skeleton', 14),
      pack('skeleton', 14, { lane: 1, delay: 10 }),
      trickle('snow_sentry', 3, { delay: 5 }),
    ],
  ],
  siege: {
    gold: 1600,
    hp: 570,
    waves: [
      [pack('skeleton', 14), trickle('snow_sentry', 2, { delay: 2 })],
      [pack('wraith', 10, { lane: 1 }), file('harpy', 8, { delay: 4 })],
      [
        trickle('cave_bear', 3),
        trickle('snow_sentry', 3, { delay: 2 }),
        pack('skeleton', 14, { lane: 1 }),
      ],
      [
        pack('skeleton', 18),
        pack('skeleton', 18, { lane: 1 }),
        trickle('snow_sentry', 4, { delay: 2 }),
        trickle('bone_herald', 2, { lane: 1, delay: 3 }),
      ],
    ],
  },
  puzzle: {
    gold: 1300,
    hp: 760,
    banned: ['artillery', 'barracks'],
    waves: [
      [pack('skeleton', 14), trickle('snow_sentry', 1, { delay: 3 })],
      [
        pack('skeleton', 10),
        pack('skeleton', 10, { lane: 1 }),
        trickle('snow_sentry', 2, { delay: 2 }),
      ],
      [
        pack('wraith', 9),
        trickle('snow_sentry', 3, { lane: 1 }),
        pack('skeleton', 12, { lane: 1, delay: 2 }),
      ],
    ],
  },
});
