import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(16, 11);

/** Two trails part round a bluff, and meet again east of the wagon. */
export const TWO_TRAILS: FieldMap = {
  id: 'battle_map_03',
  land: 'forest',
  tiles: [
    'TTTTTT.....p..p.TTTTTTTTTT.....TTTTTT',
    'TTTTTT............TTTTTT.......bTTTTT',
    'TTTs...............s...f..........TTT',
    'TT..............b..R...............TT',
    'TT..................................T',
    'TTT...f.............b........s.......',
    'TTT.......fR...............s......b.T',
    'TTb...........................s.....T',
    'TT...f..........................f..TT',
    'TT..f......................MMMM....TT',
    'T.f.......................MMMMMMMM.TT',
    '.........................MMMMMMMMM.TT',
    '.........................MMMMMMMMM.bT',
    '..........................MMMMMMMM..T',
    '..........................MMMMM......',
    '.....................................',
    'T................................p...',
    'T............b....................R..',
    'TT......b..R....................b...T',
    'TT.Tf.p.....R..Rb............s......T',
    'TTTTT.T.T..f.......................TT',
    'TTTTTTT.T....b....s...............TTT',
    'TTTTTTTTT.f......TTTTTT..b......TTTTT',
    'TTTTTTTTTT.....TTTTTTTTTT......TTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(2, 13), tile(6, 13), tile(10, 11), WAGON],
    [tile(28, 2), tile(24, 4), tile(22, 7), tile(21, 10), tile(19, 11), WAGON],
    [tile(28, 21), tile(24, 19), tile(22, 16), tile(21, 12), tile(19, 11), WAGON],
    [tile(8, 2), tile(12, 3), tile(15, 5), tile(16, 8), WAGON],
  ],
  footpaths: [1, 2, 3],
  slots: [tile(19, 7), tile(23, 11), tile(27, 17), tile(8, 15)],
  sites: [tile(4, 6), tile(31, 5), tile(6, 17), tile(30, 17)],
  features: [
    feature('hill', 18, 17),
    feature('powder', 25, 6),
    feature('powder', 25, 17),
    feature('thicket', 8, 8),
  ],
};
