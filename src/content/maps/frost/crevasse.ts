import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(19, 14);

/** A crevasse splits the west from the rest. Two bridges cross it. */
export const CREVASSE: FieldMap = {
  id: 'battle_map_14',
  land: 'frost',
  tiles: [
    'TTTTTTTTTTT........TTTTTTT....TTTT..',
    'TT.TTpTTTf...........TTTffp........X',
    'TTf..........f..................XXXX',
    'Ts.b......f..................XXXXXXX',
    'fp...b..f..................XXXXXXXXX',
    '........R...............XXXXXXXXX...',
    '..f..R........XXXXX===XXXXXXXX....TT',
    '..s..f...f.XXXXXXXX===XXXXXX....f.TT',
    'T..........XXXXXXXX===XXX.....b..s.T',
    'T.........XXXXX....................T',
    'T........XXXX.......................',
    'TTp......XXX..f.................R...',
    '.........XXX.....................R..',
    '.........===..................f.....',
    '.........===......................sT',
    '.........===...................R.b.T',
    '.........XXX......................TT',
    '........XXXX........................',
    '.f......XXXX........................',
    '......XXXXX.........................',
    'T....XXXXXX............R............',
    '...XXXXXX...f.......................',
    '.XXXXXXX............b.....p.......p.',
    'XXXXXX..................R..........T',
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
  slots: [tile(17, 10), tile(23, 11), tile(15, 17)],
  sites: [tile(7, 9), tile(30, 10), tile(9, 23), tile(28, 22)],
  features: [
    feature('ice', 27, 17),
    feature('crystal', 6, 16),
    feature('crystal', 22, 4),
    feature('hill', 26, 11),
    feature('drift', 16, 22),
  ],
};
