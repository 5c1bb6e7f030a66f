import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(17, 14);

/** A walled court with a gate on every side. */
export const FOUR_GATES: FieldMap = {
  id: 'battle_map_09',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTTTTTT.....TTTTTTTTTTTTTTT',
    'T.......TTTTT.p......TTTTTTT..TTTTT',
    '..~~~~~.f..............b..f....TTTT',
    '.~~~~~~.....b............p......TTT',
    '..~~~~~...p................R.....TT',
    'T...........R.............f...b.p.T',
    'TT.f...b.....p....................T',
    'T.p.....WW...............WW.......f',
    '........WWWWWWWW###WWWWWWWW......b.',
    '.........W###############W.f.......',
    '.s.......W###############W.....f...',
    '.b.......W###############W...s....T',
    '.........W###############W.........',
    '.........#################.........',
    '.........#################.........',
    '.........#################.........',
    '.........W###############W.........',
    'TT.......W###############W...f....T',
    'TT.......W###############W.....p..T',
    'T..f.....W###############W.f.......',
    '.......pWWWWWWWW###WWWWWWWW....f...',
    '..f.....WW..............sWW........',
    '........f..s...........f.........b.',
    'p....b............................T',
    'T.s.......f.R...............~~~~~.T',
    'TT..f..R.............p.....~~~~~~.T',
    'TTTT....sb..f.b.........f...~~~~~.T',
    'TTTTT.s...TTTTT.......b..TT.......T',
    'TTTTTTT.TTTTTTT.....p..TTTTTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(3, 14), WAGON],
    [tile(31, 14), WAGON],
    [tile(17, 2), WAGON],
    [tile(17, 26), WAGON],
  ],
  slots: [tile(13, 11), tile(21, 11), tile(27, 17), tile(7, 11)],
  sites: [tile(5, 9), tile(29, 8), tile(5, 20), tile(29, 19)],
  features: [
    feature('runes', 12, 14),
    feature('runes', 22, 14),
    feature('vent', 17, 6),
    feature('vent', 17, 22),
    feature('powder', 7, 16),
    feature('powder', 27, 12),
  ],
};
