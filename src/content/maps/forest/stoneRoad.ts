import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(20, 11);

/** A straight road through wheat, under a windmill. A farm track joins it from each side. */
export const STONE_ROAD: FieldMap = {
  id: 'battle_map_01',
  land: 'forest',
  tiles: [
    'TTTTTTT........TTTTTs.b..TTTTTTTTTTTTTTTT',
    'TTTTT..p........fTs........TTTTTTp.TTTTTT',
    'TTTTT....f.................b.fwwwwww.TTTT',
    'TTTTTTT..............R.wwwwww.wwwwww..sTT',
    'TTTTTTT...p............wwwwww.wwwwww..bTT',
    'bTTTTT........s........wwwwww..........TT',
    '..TTTp.........b.......wwwwww.LLL.....s.T',
    '..............................LLL.......T',
    'Tf.............................f.........',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    'T......................................TT',
    'T..R.wwwwwww......................R.p..TT',
    '.....wwwwwww......................fTTTTTT',
    '.....wwwwwww.....f................TTTTTTT',
    '..b..wwwwwww..R...s..........ff...TTTTTTT',
    'TT........b...f..R..b............f.TTTTTT',
    'TTTT.p.f.......f..p............b..fpTTTTT',
    'TTTTTT.TTTTTT.b.......TT.........s...TTTT',
    'TTTTTTTTTTTTTTT.....TTTTTT........bTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(5, 11), WAGON],
    [tile(35, 11), WAGON],
    [tile(12, 2), tile(15, 3), tile(18, 5), tile(20, 7), WAGON],
    [tile(28, 20), tile(25, 19), tile(22, 17), tile(20, 15), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(24, 8), tile(16, 14), tile(32, 14), tile(9, 14)],
  sites: [tile(8, 6), tile(35, 6), tile(9, 17), tile(32, 17)],
  features: [
    feature('hill', 28, 15),
    feature('thicket', 12, 8),
    feature('thicket', 13, 15),
    feature('ford', 24, 19),
  ],
};
