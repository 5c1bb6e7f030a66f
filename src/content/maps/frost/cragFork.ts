import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(17, 12);

/** A road from the south forks round a crag. */
export const CRAG_FORK: FieldMap = {
  id: 'battle_map_05',
  land: 'frost',
  tiles: [
    'TTT.....T..p.TTTMMMMMTTTp.......TTT',
    'TTT.....sf....MMMMMMMT..........TTT',
    'Tb...........MMMMMMMMM...f.......TT',
    'TT.......f..MMMMMMMMMM...R.......TT',
    'TT.f.........MMMMMMMMM.f.........TT',
    'TT............MMMMMMM............TT',
    'TTf.............MMMMM..........fp.T',
    'T.................................T',
    'TT...............................TT',
    'T................................pT',
    'f...............................R.T',
    'f.f........................p.b.p...',
    '...................................',
    '...............................R...',
    '.............................f.fb.T',
    '..................................T',
    '.................................TT',
    'TT....................s..........TT',
    'TTMMM.................p.....MMMMMTT',
    'TMMMMM......................MMMMMTT',
    'MMMMMM...b.............R..p.MMMM.TT',
    'TMMMMM....Rf.fb........sR.....MM.bT',
    'TT..M.........R..................TT',
    'Tf.......b...f........fp.........TT',
    'TTTfTT.TT....f.s......TTTTf.f..TTTT',
    'TTTTTTTTTTTTTb........TTTTTT.TTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(5, 3), tile(8, 7), tile(12, 10), WAGON],
    [tile(29, 3), tile(26, 7), tile(22, 10), WAGON],
    [tile(19, 24), tile(17, 20), WAGON],
    [tile(2, 14), tile(6, 15), tile(11, 15), tile(14, 13), WAGON],
  ],
  footpaths: [3],
  slots: [tile(20, 16), tile(10, 12), tile(5, 12)],
  sites: [tile(5, 9), tile(31, 8), tile(7, 19), tile(28, 16)],
  features: [
    feature('ice', 24, 14),
    feature('drift', 9, 8),
    feature('crystal', 27, 9),
    feature('crystal', 20, 19),
    feature('hill', 12, 18),
  ],
};
