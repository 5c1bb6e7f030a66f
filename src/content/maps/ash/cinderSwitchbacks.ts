import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(18, 13);

/** Two long ridges make the road double back. Paths cut the corners. */
export const CINDER_SWITCHBACKS: FieldMap = {
  id: 'battle_map_07',
  land: 'ash',
  tiles: [
    'TTTTT..pTTTTTTTTTTT......TTTT..~~~~T',
    'TTT.......TTTTTT.........TTTT.~~~~~~',
    'TTT.....s.b...................~~~~~~',
    '.......Rf.....................~~~~~~',
    '..p............................~~~~.',
    'T...................................',
    'TT....b.........MMMMMMMMM...........',
    'TT..........MMMMMMMMMMMMMM..........',
    'TTp.........MMMMMMMMMMMMM...........',
    'TT..................................',
    'TT..............................p.TT',
    'T....f............................TT',
    'T..s........................f.R...TT',
    'f..R.p...........................bTT',
    '...................................T',
    '.................................spT',
    '....................................',
    '..................................f.',
    '....................................',
    '............MMMMMMMMMMMMM...........',
    '...........MMMMMMMMMMMMMM..........T',
    '............MMMMMMMMM.............TT',
    '~~~~............................p.TT',
    '~~~~~~.......................f.R..TT',
    '~~~~~~~.....f....................fTT',
    '~~~~~~.....p...............b......TT',
    '~~~~.......T..........f.p.TTTTTTTTTT',
    '.........TTT.....TTTb...TTTTTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(22, 2), tile(17, 3), tile(11, 4), tile(8, 7), tile(8, 10), tile(11, 13), WAGON],
    [tile(14, 25), tile(19, 24), tile(25, 23), tile(28, 20), tile(28, 16), tile(25, 13), WAGON],
    [tile(32, 7), tile(29, 9), tile(25, 10), tile(21, 11), WAGON],
    [tile(3, 18), tile(7, 17), tile(11, 16), tile(15, 15), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(25, 17), tile(8, 14), tile(15, 17), tile(31, 16)],
  sites: [tile(4, 8), tile(28, 4), tile(6, 21), tile(32, 19)],
  features: [
    feature('vent', 8, 8),
    feature('vent', 28, 18),
    feature('runes', 18, 17),
    feature('powder', 28, 7),
    feature('powder', 8, 19),
  ],
};
