import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../feature';
import { tile } from '../tile';

const WAGON = tile(17, 12);

/** A road from the south forks round a crag. */
export const CRAG_FORK: FieldMap = {
  id: 'battle_map_05',
  land: 'frost',
  tiles: [
    'TTT.....T....TTTMMMMMTTTp.......TTT',
    'TTT.....sf....MMMMMMMT..........TTT',
    'T.p.......b..MMMMMMMMM..........fTT',
    'TT.......R..MMMMMMMMMM..........fTT',
    'TT...........MMMMMMMMM..R.......fTT',
    'TT............MMMMMMM...f........TT',
    'TTf.............MMMMM............fT',
    'Tp................................T',
    'TT...............................TT',
    'T.................................T',
    's.b...p.........................R.T',
    '...................................',
    '........p..................b.Rp....',
    '...................................',
    '..................................T',
    '...............................f.fT',
    '..............b..................TT',
    'TT...............................TT',
    'TTMMM.................s..p..MMMMMTT',
    'TMMMMM.................p....MMMMMTT',
    'MMMMMM.................R....MMMM.TT',
    'TMMMMM..b............p..Rf....MM.fT',
    'TT..M.....b..............s.......TT',
    'T.......................f........TT',
    'TTTfTT.TT...fp........TTTT.....TTTT',
    'TTTTTTTTTTTTT...f.....TTTTTT.TTTTTT',
  ],
  wagon: WAGON,
  lanes: [
    [tile(5, 3), tile(8, 7), tile(12, 10), WAGON],
    [tile(29, 3), tile(26, 7), tile(22, 10), WAGON],
    [tile(19, 24), tile(17, 20), WAGON],
    [tile(2, 14), tile(6, 15), tile(11, 15), tile(14, 13), WAGON],
  ],
  footpaths: [3],
  slots: [tile(20, 16), tile(10, 12), tile(14, 21), tile(5, 12)],
  sites: [tile(4, 9), tile(31, 8), tile(8, 19), tile(28, 16)],
  features: [
    feature('ice', 24, 14),
    feature('drift', 9, 8),
    feature('crystal', 27, 9),
    feature('crystal', 20, 19),
    feature('hill', 12, 18),
  ],
};
