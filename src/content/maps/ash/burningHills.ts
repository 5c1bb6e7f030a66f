import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(19, 12);

/** Three hills stand among pools of lava, and vents break the paths between them. */
export const BURNING_HILLS: FieldMap = {
  id: 'battle_map_08',
  land: 'ash',
  tiles: [
    'TTTTTTTp..b.....TTTTTT....fTTTTTTTTTT',
    'TTTTTb..........TTTT.........TTTTTT..',
    'TTT.....pR.......p.f.~~~~~..s.......~',
    'TT...................~~~~~.......~~~~',
    'TT....................~~~...s...~~~~~',
    'TTb......~.......................~~~~',
    'TT...~~~~~~...........ff...........~~',
    'T..f.~~~~~~~.........................',
    'T....~~~~~~..................f.......',
    '........~~...........................',
    'f..b.................................',
    '.....................................',
    '.....................................',
    '....................................T',
    '............................f........',
    '...........................f..~~~....',
    'TTf......s...................~~~~~...',
    'TT.......p.f.................~~~~~~.p',
    'TTb........f......b........f.~~~~~..T',
    'T..........R..................~....TT',
    'TT.....f..b....~~~...f.............TT',
    'TTTp..........~~~~~..R...........TTTT',
    'TTTTTb...p.TT.~~~~....f.p.....TTTTTTT',
    'TTTTTTT..TTTT...........T.....TTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(4, 13), tile(8, 12), tile(12, 13), tile(16, 12), WAGON],
    [tile(33, 10), tile(29, 11), tile(25, 12), WAGON],
    [tile(13, 2), tile(16, 4), tile(18, 7), WAGON],
    [tile(27, 21), tile(24, 19), tile(21, 17), tile(19, 15), WAGON],
  ],
  footpaths: [0, 1, 2, 3],
  slots: [tile(21, 8), tile(24, 15), tile(31, 13), tile(7, 15)],
  sites: [tile(4, 4), tile(30, 6), tile(7, 18), tile(34, 14)],
  features: [
    feature('hill', 13, 9),
    feature('hill', 25, 8),
    feature('hill', 14, 17),
    feature('vent', 9, 12),
    feature('vent', 28, 11),
    feature('vent', 24, 19),
  ],
};
