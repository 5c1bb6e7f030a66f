import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(20, 11);

/** The wagon stands inside the ribs of a dragon, whose skull lies to the east. */
export const DRAGONS_REST: FieldMap = {
  id: 'battle_map_17',
  land: 'ash',
  tiles: [
    'TTTTTTTTTTT........TTTTTTTTT...b.....TT',
    'TTTT.TTTTTT.........TTTTTTb..........TT',
    'TTT.......f..........................TT',
    'TT........b..........................TT',
    'TTb.......R..............f............T',
    'TT............p.........b..............',
    'TT.............I.I.....I.I............T',
    'TT........f..I.............I.........fT',
    'T..........I.................I.......TT',
    'T..................................f.TT',
    '.....................................TT',
    'p......pp.......................LLL..TT',
    '......p..p.....................pLLL...T',
    'T.f.pp..R........................f..f.T',
    'T......................................',
    'TTb........I.................Ib....s.f.',
    'TT...........I.............If.......s..',
    '....~~~........I.I.....I.I..........f..',
    '.~~~~~~~........p..........b..........T',
    '.~~~~~~~......................R....s..T',
    '.~~~~~~..b..R....b................f..TT',
    '....~~.....f.s..................p...TTT',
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
  slots: [tile(16, 8), tile(24, 8), tile(23, 15), tile(30, 5), tile(5, 11)],
  sites: [tile(3, 9), tile(28, 3), tile(9, 18), tile(33, 17)],
  features: [
    feature('runes', 26, 13),
    feature('vent', 12, 11),
    feature('vent', 20, 19),
    feature('hill', 14, 14),
    feature('powder', 33, 9),
  ],
};
