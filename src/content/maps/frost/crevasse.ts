import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(19, 14);

/** A crevasse splits the west from the rest. Two bridges cross it. */
export const CREVASSE: FieldMap = {
  id: 'battle_map_14',
  land: 'frost',
  tiles: [
    'TTTTTTTTTTT........TTTTTTT...fTTTT..',
    'TT.TT.TTTf...........TTTffp........X',
    'TTf.......f...........s.b.......XXXX',
    'T.s.......p.f................XXXXXXX',
    'p.b..f....R................XXXXXXXXX',
    '..........fs............XXXXXXXXX...',
    '.....fs..f....XXXXX===XXXXXXXX....TT',
    '...f....f..XXXXXXXX===XXXXXX......TT',
    'T...b......XXXXXXXX===XXX..........T',
    'T.........XXXXX....................T',
    'T........XXXX....................f..',
    'TT.......XXX....................R.p.',
    '.........XXX....................sR..',
    '.........===....................f...',
    '.........===.......................T',
    '.........===..................R....T',
    '.........XXX.....................fTT',
    '........XXXX........................',
    '.f......XXXX........................',
    '......XXXXX.............R...........',
    'T....XXXXXX.........................',
    '...XXXXXX...f.......................',
    '.XXXXXXX............b.....p.......p.',
    'XXXXXX..............R...R..........T',
    'XXXX...p...........p.........s..f.TT',
    'XXX.......T..............TTTTTT..TTT',
    'X...T..fTTT.....TT.f...TTTTTTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(4, 14), WAGON],
    [tile(16, 2), tile(19, 3), tile(20, 5), tile(20, 10), WAGON],
    [tile(32, 19), tile(28, 18), tile(24, 15), WAGON],
    [tile(13, 24), tile(16, 22), tile(19, 19), WAGON],
  ],
  footpaths: [1, 3],
  slots: [tile(17, 10), tile(23, 11), tile(15, 17), tile(6, 11)],
  sites: [tile(6, 8), tile(31, 9), tile(9, 23), tile(28, 22)],
  features: [
    feature('ice', 27, 17),
    feature('crystal', 6, 16),
    feature('crystal', 22, 4),
    feature('hill', 26, 11),
    feature('drift', 16, 22),
  ],
};
