import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(18, 13);

/** Four cracks run in from the corners, so a hero changes sides only by way of the wagon. */
export const SHATTERED_PLAIN: FieldMap = {
  id: 'battle_map_18',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTT........fTTTTTTT.XXX.TTTT',
    '......f.TTTT.........b.TTTT..XX...TTT',
    'XX......p.........R.........XXX....TT',
    'XXXX.......................XXXX...b.T',
    'XXXXXX...............R....XXXX.......',
    '..XXXXXX.................XXXX........',
    'T...XXXXXX..............XXX......p..T',
    'Tf....XXXXX.........f..XXXX........TT',
    '..p.....XXXX...........XXX..f........',
    'f........XXXX........................',
    '....f......X.........................',
    'f....................................',
    'Tf.f.................................',
    '.................................b..T',
    '.....................................',
    '.................................f..b',
    '...........b.............X.......R...',
    '........................XXXX.........',
    'TT..........X............XXXXXX....fT',
    'T.........XXXX.............XXXXXXX...',
    '.........XXXX..p.............XXXXXXX.',
    '..f....XXXXX....R........p......XXXXX',
    '......XXXX........................XXX',
    '.....XXXX....b...........f.........XX',
    'Tf...XXX...f...f.p........fb.........',
    'TTT..XX.....fTTTTTT.........TTTTTTTTT',
    'TTT.XXX....TTTTTTTTT......TTTTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(3, 15), tile(7, 14), tile(12, 13), WAGON],
    [tile(33, 10), tile(29, 11), tile(24, 13), WAGON],
    [tile(14, 2), tile(16, 5), tile(18, 8), WAGON],
    [tile(22, 24), tile(20, 21), tile(18, 18), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(14, 10), tile(22, 16), tile(9, 11), tile(27, 15), tile(7, 17)],
  sites: [tile(6, 10), tile(31, 6), tile(5, 19), tile(27, 22)],
  features: [
    feature('vent', 8, 14),
    feature('vent', 20, 21),
    feature('runes', 22, 10),
    feature('hill', 14, 17),
    feature('powder', 29, 14),
    feature('powder', 14, 6),
  ],
};
