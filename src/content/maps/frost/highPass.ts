import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(19, 14);

/** The road climbs between two cliffs, from the south-west to the north-east. */
export const HIGH_PASS: FieldMap = {
  id: 'battle_map_04',
  land: 'frost',
  tiles: [
    'TTMMMMMMMTT....T.........f.b.........f.',
    'TMMMMMMMM....f..........f..............',
    'MMMMMMMMMMMM...........................',
    'MMMMMMMMMMMMM..p......R..p..........b.T',
    'MMMMMMMMMMMMMM........p......f.........',
    'MMMMMMMMMMMMMM...............b.......f.',
    'MMMMMMMMMMMMMM........b............f...',
    'MMMMMMMMMMMMMM.....................f.f.',
    'MMMMMMMMMMMMM..p......................T',
    'MMMMMMMMMMM.............f..............',
    'TMMMM................................f.',
    'T......................................',
    'T........f.............................',
    '......fs..........................p.f..',
    '.b.....................................',
    'T....f.................................',
    '.......................................',
    'fb.....................................',
    '.......................................',
    '..p..................f..b.......MMMMM..',
    '..R...................f.......MMMMMMMM.',
    '.p.....................b...MMMMMMMMMMMM',
    '..............f...........MMMMMMMMMMMMM',
    '...............f...b.....MMMMMMMMMMMMMM',
    '.........f...p.fR.......MMMMMMMMMMMMMMM',
    '..........pR.....f......MMMMMMMMMMMMMMM',
    '............ff...........MMMMMMMMMMMMMM',
    '.pT......p...bT......p....MMMMMMMMMMMMM',
  ],
  wagon: WAGON,
  lanes: [
    [tile(6, 23), tile(9, 19), tile(13, 16), tile(16, 14), WAGON],
    [tile(32, 5), tile(29, 9), tile(25, 12), tile(22, 14), WAGON],
    [tile(18, 2), tile(17, 5), tile(19, 8), WAGON],
    [tile(34, 16), tile(30, 17), tile(26, 17), tile(22, 16), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(22, 10), tile(15, 11), tile(14, 19), tile(32, 13), tile(7, 16)],
  sites: [tile(7, 11), tile(25, 6), tile(5, 18), tile(22, 23)],
  features: [
    feature('drift', 11, 17),
    feature('drift', 19, 7),
    feature('crystal', 30, 11),
    feature('hill', 18, 20),
    feature('ice', 29, 16),
  ],
};
