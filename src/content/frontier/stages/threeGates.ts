import type { FieldMap } from '../../../rules/battle/fieldMap';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'three_gates',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TT....TTTTTTTTTTTTTTTTTTTTTTTTT...TTTTTTT',
    'b..p.b..TTTTTTTTTTTTTTTTTTT..pf....RTTTTT',
    '..p....s.TTT......TTTTTT...b..b.....f.T..',
    '...................TTTT.s................',
    '.......................s.................',
    '..................b......................',
    '.........................................',
    '.........................................',
    '.........f.f..........................bf.',
    '...T.......s.s...............R.........bb',
    '...b..f..................................',
    '.........................................',
    '.........................................',
    '..................b......................',
    '.................bR......................',
    '...............b..TT...f..........s...f..',
    'R.........b....TTTTTT.T.........R.....R.T',
    'T...f.Rbf.TTTTTTTTTTTTTTfb.T...T....b.TTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTT.TTT.TTTTTTpTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(14, 7), tile(20, 11), tile(24, 14), tile(39, 14)],
    [tile(2, 15), tile(14, 15), tile(20, 11), tile(24, 14), tile(39, 14)],
    [tile(38, 7), tile(26, 7), tile(20, 11), tile(24, 14), tile(39, 14)],
  ],
  slots: [
    tile(6, 10),
    tile(9, 12),
    tile(15, 11),
    tile(20, 8),
    tile(21, 15),
    tile(25, 11),
    tile(25, 17),
    tile(29, 17),
    tile(32, 11),
    tile(36, 11),
    tile(36, 17),
  ],
};

/** Three gates open in turn, and then all at once. */
export const THREE_GATES = stageOn(MAP, {
  gold: 580,
  heroTile: tile(24, 14),
  enemyScale: { hp: 240, damage: 120, gold: 260, exp: 100 },
  waves: [
    [file('imp', 14)],
    [file('imp', 9, { lane: 1 }), file('hellhound', 6, { lane: 1, delay: 8 })],
    [trickle('gargoyle', 5, { lane: 2 }), file('imp', 12, { lane: 2 })],
    [
      trickle('dark_knight', 2),
      pack('imp', 12, { lane: 1, delay: 4 }),
      trickle('warlock', 1, { delay: 4 }),
    ],
    [pack('hellhound', 8, { lane: 1 }), pack('hellhound', 8, { lane: 2, delay: 6 })],
    [trickle('siege_beast', 2, { lane: 2 }), file('gargoyle', 8, { delay: 4 })],
    [
      pack('imp', 10),
      pack('imp', 10, { lane: 1 }),
      pack('imp', 10, { lane: 2 }),
      trickle('warlock', 2, { lane: 1, delay: 3 }),
    ],
    [
      trickle('dark_knight', 3, { lane: 1 }),
      trickle('warlock', 3, { lane: 1, delay: 3 }),
      pack('hellhound', 8, { lane: 2, delay: 12 }),
    ],
    [
      file('gargoyle', 6),
      file('gargoyle', 6, { lane: 1 }),
      file('harpy', 8, { lane: 2, delay: 6 }),
    ],
    [
      trickle('siege_beast', 3),
      trickle('dark_knight', 3, { lane: 2 }),
      pack('imp', 10, { lane: 1, delay: 10 }),
    ],
    [
      pack('hellhound', 9),
      pack('hellhound', 9, { lane: 1, delay: 5 }),
      pack('hellhound', 9, { lane: 2, delay: 10 }),
    ],
    [
      file('slime', 8, { lane: 1 }),
      trickle('warlock', 4),
      pack('gargoyle', 9, { lane: 2, delay: 10 }),
    ],
    [
      trickle('dark_knight', 3),
      trickle('siege_beast', 3, { lane: 1 }),
      trickle('warlock', 3, { lane: 2 }),
      pack('imp', 14, { lane: 2, delay: 6 }),
    ],
  ],
});
