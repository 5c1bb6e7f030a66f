import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';
import { arena } from './arena';

export const ASH_ARENAS: readonly FieldMap[] = [
  // A vault that it has made its bed.
  arena('ember_drake', {
    land: 'ash',
    floor: [
      'WWW.........MMMMMMMMM.........WWW',
      'WW.........I.........I.........WW',
      'W...............................W',
      'W..R........................G...W',
      'W...............................W',
      'W.LLL...........................W',
      'W.LLL...........................W',
      'W...............................W',
      'W............................R..W',
      'W...G...................~~~~....W',
      'W......................~~~~~~...W',
      'WW......................~~~~...WW',
      'WWW.........I.......I.........WWW',
      'WWWWWW.....................WWWWWW',
      'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
    ],
    ways: [
      [tile(7, 6), tile(11, 9)],
      [tile(30, 11)],
      [tile(7, 16), tile(12, 13)],
      [tile(25, 6), tile(21, 9)],
    ],
    slots: [tile(16, 7), tile(8, 11), tile(20, 14), tile(25, 9)],
    features: [feature('vent', 23, 12), feature('runes', 12, 9), feature('vent', 9, 14)],
  }),
  // The foundry that cast it. It walks out of the furnace.
  arena('forge_colossus', {
    land: 'ash',
    floor: [
      'W...........~~~~~~~~~...........W',
      'W..........G.........G..........W',
      'W..I..........................I.W',
      'W...............................W',
      'W.R.............................W',
      'W.............................R.W',
      'W...............................W',
      'W...............................W',
      'W...........................~~~~W',
      'W...........................~~~~W',
      'W...........................~~~~W',
      'W~~~~~~.........................W',
      'W~~~~~~..G..........R........R..W',
      'W~~~~~~.........................W',
      'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
    ],
    ways: [
      [tile(25, 6), tile(21, 9)],
      [tile(3, 12), tile(10, 11)],
      [tile(25, 16), tile(20, 13)],
      [tile(7, 5), tile(11, 9)],
    ],
    slots: [tile(16, 8), tile(23, 11), tile(11, 14), tile(7, 9)],
    features: [
      feature('vent', 23, 14),
      feature('vent', 8, 12),
      feature('powder', 26, 9),
      feature('runes', 19, 14),
    ],
  }),
  // The throne hall: a ring of lava, and to the east the chasm that he drags the wagon to.
  arena('demon_king', {
    land: 'ash',
    floor: [
      'W............MMMMMMM............W',
      'W........=~~~MMMMMMM~~~.......I.W',
      'W......===.............===......W',
      'W....~~..................~.XXXXXX',
      'W...~~....................XXXXXXX',
      'W...~....................XXXXXXXX',
      'W...~....................XXXXXXXX',
      'W...=.....................XXXXXXX',
      'W...==.....................XXXXXX',
      'W.....~~.................~~.....W',
      'W......~~~~...........===.......W',
      'W.........~~~~~~~~~~~~..........W',
      'W.I..........................I..W',
      'W.....................I.........W',
      'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
    ],
    wagon: tile(13, 11),
    ways: [
      [tile(25, 5), tile(22, 8)],
      [tile(2, 14), tile(7, 12)],
      [tile(26, 16), tile(23, 15), tile(21, 13)],
      [tile(5, 5), tile(9, 8)],
    ],
    slots: [tile(7, 10), tile(11, 14), tile(18, 14), tile(18, 8)],
    features: [feature('vent', 8, 13)],
  }),
];
