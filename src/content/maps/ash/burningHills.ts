import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(19, 12);

/** Three hills stand among pools of lava, and vents break the paths between them. */
export const BURNING_HILLS: FieldMap = {
  id: 'battle_map_08',
  land: 'ash',
  tiles: [
    'TTTTTTT.f.s.....TTTTTT.....TTTTTTTTTTT',
    'TTTTT..f........TTTT........fTTTTTT...',
    'TTT.....sR........b..~~~~~.....f....~.',
    'TT.......ff..........~~~~~....f..~~~~~',
    'TT....................~~~....f..~~~~~~',
    'TT.......~.................f.....~~~~~',
    'TT.b.~~~~~~..........f.............~~.',
    'Tf...~~~~~~~....................f.....',
    'T..s.~~~~~~...........................',
    '........~~............................',
    '...p.f................................',
    '......................................',
    '......................................',
    '.................................p.b.T',
    '.....................................f',
    '..........b...............f...~~~.....',
    'TT...........................~~~~~....',
    'TT..f.....b..................~~~~~~.b.',
    'TT.p.........................~~~~~...T',
    'T..........R..................~....bTT',
    'TTT.p......p...~~~..................TT',
    'TTTT..........~~~~~..R........s...TTTT',
    'TTTTTs....fTT.~~~~......f.....TT.TTTTT',
    'TTTTTT.f.TTTT..........fT.....TTTTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(4, 13), tile(8, 12), tile(12, 13), tile(16, 12), WAGON],
    [tile(33, 10), tile(29, 11), tile(25, 12), WAGON],
    [tile(13, 2), tile(16, 4), tile(18, 7), WAGON],
    [tile(27, 21), tile(24, 19), tile(21, 17), tile(19, 15), WAGON],
  ],
  footpaths: [0, 1, 2, 3],
  slots: [tile(21, 8), tile(24, 15), tile(28, 8), tile(7, 15)],
  sites: [tile(4, 4), tile(30, 6), tile(7, 18), tile(35, 15)],
  features: [
    feature('hill', 13, 9),
    feature('hill', 25, 8),
    feature('hill', 14, 17),
    feature('vent', 9, 12),
    feature('vent', 28, 11),
    feature('vent', 24, 19),
  ],
};
