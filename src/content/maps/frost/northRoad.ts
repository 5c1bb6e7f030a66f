import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(18, 14);

/** The road runs north through the gate of an old wall, which is breached to either side. */
export const NORTH_ROAD: FieldMap = {
  id: 'battle_map_06',
  land: 'frost',
  tiles: [
    'TTT.........TTTT.....TTf..p......TTTT',
    'TTT.........b..T.....b..f........TTTT',
    'TTT.......f..............f.......TTTT',
    'TT.........s.......................TT',
    'TTf..........###########..........ffT',
    'TT...........###########............T',
    'TTf..........###########........p...f',
    'T.p..........f.WW...WW...............',
    'WWWWWW###WWWWWWWW###WWWWWWW###WWWWWWW',
    '..p.......s....WW...WWb..........b..T',
    '...........R...................R....T',
    'fb..........p......................TT',
    'T...R..........................sf..TT',
    'T.f...f............................TT',
    'TT.................................TT',
    'TT.....ff.......................f..TT',
    'TT....p..........................f..T',
    'TT..........sf.......................',
    'TTTT.f.............................TT',
    'TTTT...........b..................TTT',
    'TTTT......p.....................sTTTT',
    'TTTT......R.....................TTTTT',
    'TTTTf....s..............~~~~~...TTTTT',
    'TTT......b.............~~~~~~...p.TTT',
    'T.b.........R......f....~~~~~.f....TT',
    'TTT.........p.......R............b.TT',
    'TTT...p.............b....s..b.p...TTT',
    'TTTTT...TTTTTT.........TTTTTT...TTTTT',
    'TTTTTTTTTTTTTT.......TTTTTTTTTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(18, 2), WAGON],
    [tile(16, 27), tile(16, 23), tile(18, 19), WAGON],
    [tile(5, 5), tile(7, 8), tile(8, 12), tile(11, 14), WAGON],
    [tile(30, 5), tile(28, 8), tile(28, 12), tile(25, 14), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(14, 11), tile(22, 11), tile(30, 15), tile(9, 17)],
  sites: [tile(11, 5), tile(25, 5), tile(7, 19), tile(30, 19)],
  features: [
    feature('drift', 18, 7),
    feature('drift', 8, 11),
    feature('ice', 26, 14),
    feature('crystal', 14, 21),
    feature('hill', 23, 19),
  ],
};
