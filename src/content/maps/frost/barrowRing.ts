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
    'T............b.........R..........T',
    '........b.............f.......p..TT',
    'T..f.......f..I.....I...........fTT',
    '....f.......I.........I.f...GsG.GTT',
    '...........f.....................TT',
    '..........I....######..fI.b..G.Gb.T',
    '.............#########............T',
    '.............#########.........p...',
    'TTf..........#########.............',
    'T............########..............',
    'Tp............#######..............',
    '...G.G...fI....#####....I..........',
    '...p....f........##......f.........',
    '.fG.GfG.....I.........I...p........',
    'T.b...........I.....I..fbR.......TT',
    'T..............................b.TT',
    'TT...................p...........TT',
    'TT..................R..G.G....b..TT',
    'TTTT....................p.......TTT',
    'TTTTT....f.......s.f.f..G...p..TTTT',
    'TTTTTTT.b......TTTTp....b.f.TTTTTTT',
    'TTTTTTTT.......TTTTTT.....TTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(3, 10), tile(6, 12), tile(9, 13), WAGON],
    [tile(31, 16), tile(28, 14), tile(25, 13), WAGON],
    [tile(22, 2), tile(19, 4), tile(17, 7), WAGON],
    [tile(12, 24), tile(15, 22), tile(17, 19), WAGON],
  ],
  footpaths: [0, 1, 2, 3],
  slots: [tile(13, 10), tile(21, 10), tile(21, 16), tile(7, 9)],
  sites: [tile(5, 6), tile(27, 5), tile(7, 21), tile(29, 20)],
  features: [
    feature('drift', 6, 12),
    feature('drift', 18, 5),
    feature('ice', 28, 14),
    feature('crystal', 13, 21),
    feature('hill', 12, 16),
  ],
};
