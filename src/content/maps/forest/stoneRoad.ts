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
    'TTTTTTT...............Rwwwwww.wwwwww..sTT',
    'TTTTTTT...............pwwwwww.wwwwww...TT',
    '.TTTTTb......b.........wwwwww...s......TT',
    '..TTT..................wwwwwwpLLL.....b.T',
    '.f.f..........................LLL.......T',
    'T........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '.........................................',
    'T...f......p...f.......................TT',
    'T....wwwwwwwR.....................R.p..TT',
    '....Rwwwwwww.......................TTTTTT',
    '.f...wwwwwww.p....................TTTTTTT',
    '.....wwwwwww..R...................TTTTTTT',
    'TT..........f.....pR............f.fTTTTTT',
    'TTTT....b.b..f.......p..............TTTTT',
    'TTTTTT.TTTTTT..p.b.b..TT..........fs.TTTT',
    'TTTTTTTTTTTTTTT.....TTTTTT......s..TTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(5, 11), WAGON],
    [tile(35, 11), WAGON],
    [tile(12, 2), tile(15, 3), tile(18, 5), tile(20, 7), WAGON],
    [tile(28, 20), tile(25, 19), tile(22, 17), tile(20, 15), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(15, 7), tile(24, 8), tile(32, 14), tile(8, 8)],
  sites: [tile(8, 5), tile(35, 6), tile(9, 17), tile(32, 17)],
  features: [
    feature('hill', 28, 15),
    feature('thicket', 11, 7),
    feature('thicket', 16, 17),
    feature('ford', 24, 19),
  ],
};
