import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(17, 12);

/** The road winds down from the north-west and round two ponds. */
export const WINDING_GLADE: FieldMap = {
  id: 'battle_map_02',
  land: 'forest',
  tiles: [
    'TTTT.....T.sTTTTTTTTTTTTT.....TTTTT',
    'TTTT.........TTTTTTTTTTf......TTTTT',
    'TTT.........p.......f...........fTT',
    'TTT..............................TT',
    'TT.f.....~~~~~~...............sp.TT',
    'TTf......~~~~~~..............fR..TT',
    'TT.......~~~~~~.............p....TT',
    'TT........~~~~..................bTT',
    'TT...............................TT',
    'Tf.............................fTTT',
    'Tf...............................TT',
    'TTf.............................f.T',
    'TTp...............................T',
    'TT.....p.........................TT',
    'TTb..............................TT',
    'TT...............................TT',
    '.................................TT',
    '.....................~~~~.........T',
    '...................~~~~~~~........T',
    '...................~~~~~~~.........',
    '................fp...~~~~..........',
    'TT.p.............................TT',
    'TT...f.......f.................bTTT',
    'TTTTTTTp.......TTTTTTT.........TTTT',
    'TTTTTTTTT...pTTTTTTTTTTT.......TTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(6, 2), tile(5, 6), tile(6, 9), tile(9, 11), tile(13, 12), WAGON],
    [tile(28, 22), tile(29, 18), tile(28, 15), tile(25, 13), tile(21, 12), WAGON],
    [tile(27, 3), tile(23, 4), tile(19, 5), tile(17, 8), WAGON],
    [tile(4, 18), tile(8, 19), tile(13, 19), tile(16, 17), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(13, 9), tile(21, 9), tile(28, 11), tile(6, 15)],
  sites: [tile(10, 2), tile(28, 8), tile(10, 23), tile(32, 18)],
  features: [
    feature('thicket', 9, 15),
    feature('thicket', 24, 8),
    feature('powder', 30, 14),
    feature('powder', 4, 10),
    feature('ford', 10, 19),
  ],
};
