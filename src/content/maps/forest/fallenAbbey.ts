import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(18, 11);

/** The wagon shelters in a ruined nave. Its walls funnel the enemy into four breaches. */
export const FALLEN_ABBEY: FieldMap = {
  id: 'battle_map_12',
  land: 'forest',
  tiles: [
    'TTTTTTTT..........fTTTTTTTTTTTTTTTTTT',
    'TTTTT.TT.............TTTTTTT..f.TTTTT',
    'TTT...............................TTT',
    'TTp...p.....................G......TT',
    'TT............................G.G...T',
    'TT...........fp...........ff.......TT',
    'TT.......WWWWWWW######WWWWWW...G.G.TT',
    'Tp.....R.W#################Wf..f...TT',
    '.........W##I###########I##W....p..TT',
    '..b......###################.I.......',
    '.........###################.........',
    '.........###################.........',
    '.........###################.........',
    '.........###################.I.......',
    '.........W#I#############I#W........s',
    'TT.......W#################W......f.T',
    'TT.......W##################b......fT',
    'TT......fWWWWW#######WWWWW.R.....f.TT',
    'TTf.......................p.......pTT',
    'TT...f.............................TT',
    'TTT............b..................TTT',
    'TTTT.......TTTTTT...........TTTTTTTTT',
    'TTTTTTTb.TTTTTTTTTT.........TTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(3, 12), tile(7, 11), WAGON],
    [tile(33, 11), WAGON],
    [tile(10, 2), tile(15, 2), tile(18, 4), WAGON],
    [tile(25, 21), tile(20, 20), tile(17, 18), tile(17, 15), WAGON],
  ],
  footpaths: [2, 3],
  slots: [tile(14, 8), tile(22, 8), tile(20, 15), tile(6, 8)],
  sites: [tile(5, 5), tile(25, 3), tile(5, 17), tile(29, 18)],
  features: [
    feature('powder', 7, 13),
    feature('powder', 21, 4),
    feature('thicket', 12, 19),
    feature('hill', 31, 15),
  ],
};
