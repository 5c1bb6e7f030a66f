import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(17, 13);

/** A river guards the east. The road wades it at a ford, and a path takes the bridge. */
export const HERON_FORD: FieldMap = {
  id: 'battle_map_10',
  land: 'forest',
  tiles: [
    'TTTTTTTTTTTTTTTTTTT.~~~..p.......TTTT',
    'TTTTTTTTTTTTTT.TTTT.~~~~.........TTTT',
    'TTTTTpT..T...b..fb...~~~..........fTT',
    'TTT.....f......f.....~~~...........TT',
    'T..b.b..b..b......R..~~~~........p..T',
    'T..........R...R......~~~~.........pT',
    'TT.............f.......====........TT',
    'TT.............b.......====........TT',
    'TT..........b..........====........TT',
    '........................~~~...p....TT',
    '........................~~~........TT',
    '........................~~~.......p.T',
    '.....................................',
    '.....................................',
    '.....p...............................',
    's.......................~~~..........',
    'T...R...................~~~..........',
    'T.......................~~~.........T',
    'TT.......................~~~.......TT',
    'TT.......................~~~~......TT',
    'TTp.....b.............Rp.~~~~~.....TT',
    'TTT...f............R...R..~~~~~..sbTT',
    'TTT..............f.....s...~~~~.f..TT',
    'TTTTT.............b...TTTT..~~~..TTTT',
    'TTTTTTT.....TTT.....TTTTTTT.~~~~.TTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(32, 14), tile(29, 13), WAGON],
    [tile(3, 11), tile(7, 11), tile(11, 13), WAGON],
    [tile(30, 3), tile(30, 5), tile(29, 7), tile(21, 7), tile(18, 8), tile(17, 10), WAGON],
    [tile(9, 22), tile(13, 21), tile(16, 19), tile(17, 16), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(21, 10), tile(13, 10), tile(29, 16), tile(7, 15)],
  sites: [tile(5, 7), tile(32, 8), tile(5, 19), tile(31, 18)],
  features: [
    feature('ford', 25, 13),
    feature('hill', 21, 17),
    feature('thicket', 10, 17),
    feature('powder', 8, 8),
  ],
};
