import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(17, 13);

/** A ring of standing stones among graves. No road comes here, only paths. */
export const BARROW_RING: FieldMap = {
  id: 'battle_map_15',
  land: 'frost',
  tiles: [
    'TTTTTTTT..TTTTTTTTTT......TTTTTTTTT',
    'TTTTTT....f.sTTTTTTb........TTTTTTT',
    'TTTTTp....G..s................TTTTT',
    'TTTT...........f................TTT',
    'Tf.b.....G.G..R........p.p......bTT',
    'T...........f..........R..........T',
    '...R...........s.......f.f......pTT',
    'T........ff...I.....I......f.....TT',
    '....s......fI.........I.....G.G.GTT',
    '..........f............b.....fp..TT',
    '..........I....######...I....G.G.bT',
    '.............#########............T',
    '.............#########.............',
    'TT...........#########.............',
    'T...f........########..............',
    'T..p..........#######..............',
    '...G.G...fI....#####....I..........',
    '.f...............##................',
    '..G.G.G..p..I.........I.b..........',
    'T............fI.....Ib...........TT',
    'T......................b.........TT',
    'TT.......p.......................TT',
    'TTb..................b.G.G.......TT',
    'TTTT.....R........p...........f.TTT',
    'TTTTTs.f.f..............G..b.p.TTTT',
    'TTTTTTT........TTTTb.f...f..TTTTTTT',
    'TTTTTTTT.......TTTTTT...b.TTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(3, 10), tile(6, 12), tile(9, 13), WAGON],
    [tile(31, 16), tile(28, 14), tile(25, 13), WAGON],
    [tile(22, 2), tile(19, 4), tile(17, 7), WAGON],
    [tile(12, 24), tile(15, 22), tile(17, 19), WAGON],
  ],
  footpaths: [0, 1, 2, 3],
  slots: [tile(13, 10), tile(21, 10), tile(21, 16), tile(7, 16)],
  sites: [tile(7, 8), tile(27, 5), tile(7, 20), tile(29, 20)],
  features: [
    feature('drift', 6, 12),
    feature('drift', 18, 5),
    feature('ice', 28, 14),
    feature('crystal', 13, 21),
    feature('hill', 12, 16),
  ],
};
