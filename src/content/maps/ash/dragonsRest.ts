import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(20, 11);

/** The wagon stands inside the ribs of a dragon, whose skull lies to the east. */
export const DRAGONS_REST: FieldMap = {
  id: 'battle_map_17',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTT.......bTTTTTTTTT...b.....TT',
    'TTTT.TTTTTT.........TTTTTTb..........TT',
    'TTT.......f..........................TT',
    'TT........b..........................TT',
    'TTb......................f...........bT',
    'TT............p.........b..............',
    'TTf............I.I.....I.I............T',
    'TT..........fI.............I.s........T',
    'Tf.........I.................I.......TT',
    'Tf..................................pTT',
    '.p.R.................................TT',
    '.......pp.......................LLL..TT',
    '..f...p..p......................LLL.f.T',
    'T.f.pp................................T',
    'T....R.................................',
    'TT.b.......I.................I....b....',
    'TT......s.f..I.............I........f.s',
    '....~~~........I.I.....I.I............f',
    '.~~~~~~~...............p.....b........T',
    '.~~~~~~~......................R....s..T',
    '.~~~~~~..b......b.................f..TT',
    '....~~.....Rf.s...f.................TTT',
    'TTT......fs...b.TTTTT..........TTTTTTTT',
    'TTTTTTTTTb.f..TTTTTTTT........TTTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(6, 6), tile(8, 9), tile(11, 11), WAGON],
    [tile(34, 5), tile(32, 8), tile(30, 10), tile(27, 11), WAGON],
    [tile(13, 2), tile(17, 2), tile(20, 4), WAGON],
    [tile(27, 21), tile(23, 21), tile(20, 19), WAGON],
  ],
  footpaths: [0, 1],
  slots: [tile(16, 8), tile(24, 8), tile(23, 15), tile(30, 13), tile(9, 14)],
  sites: [tile(10, 6), tile(28, 3), tile(9, 18), tile(33, 17)],
  features: [
    feature('runes', 26, 13),
    feature('vent', 12, 11),
    feature('vent', 20, 19),
    feature('hill', 14, 14),
    feature('powder', 33, 9),
  ],
};
