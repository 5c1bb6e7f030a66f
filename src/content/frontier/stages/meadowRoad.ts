import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn } from './stage';

const MAP: FieldMap = {
  id: 'meadow_road',
  land: 'forest',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTTT..f..TTTTTTTTTT...bTTTTTTT',
    'TTTTTTTTb.TTTTTT..f.TTTTT...f......TTTTTT',
    'TTTTsf....TTTTTp.p..p...wwwwwww..f...TTTT',
    'TTT.p...........R.......wwwwwww........TT',
    '..wwwww...b....f...s.f..wwwwwww.LLL......',
    '..wwwww.................wwwwwwwfLLL.p.sff',
    '..wwwww...................p..............',
    '..wwwwwp.................................',
    '..wwwww................p.................',
    '.........................................',
    '...b.....................................',
    '.........................................',
    '...............R.f...................fb..',
    '................b........................',
    '............p..........................p.',
    '...................................~~....',
    'p.f.........wwwwww.....f.....b..~~~~~~..p',
    'T....f.pR...wwwwww.....p........~~~~~~~..',
    'T...........wwwwww.f.f..........~~~~~~~.T',
    'TTTTs.....p...f...p.................~...T',
    'TTTTTTTTf.....b.p...TTTTp.....s..f....TTT',
    'TTTTTTTT.f.....TTTTTTTTT.......TTTTTTTTTT',
  ],
  lanes: [
    [
      tile(2, 14),
      tile(10, 14),
      tile(10, 8),
      tile(20, 8),
      tile(20, 14),
      tile(29, 14),
      tile(33, 10),
      tile(39, 10),
    ],
  ],
  slots: [
    tile(7, 11),
    tile(13, 11),
    tile(17, 11),
    tile(23, 11),
    tile(26, 17),
    tile(27, 11),
    tile(30, 9),
    tile(34, 13),
  ],
  features: [feature('ford', 15, 8)],
};

/** One winding road, and first-level towers only. */
export const MEADOW_ROAD = stageOn(MAP, {
  gold: 300,
  starLives: { three: 18, two: 6 },
  heroTile: tile(20, 11),
  maxTowerLevel: 1,
  enemyScale: { hp: 190, damage: 120, gold: 130, exp: 70 },
  waves: [
    [file('goblin', 8)],
    [file('goblin', 11)],
    [file('goblin', 11), pack('goblin', 5, { delay: 15 })],
    [file('wolf', 9), file('goblin', 9, { delay: 10 })],
    [pack('goblin', 10), pack('wolf', 8, { delay: 8 }), pack('goblin', 8, { delay: 16 })],
    [file('goblin', 20), pack('wolf', 11, { delay: 10 }), pack('goblin', 11, { delay: 20 })],
  ],
  siege: {
    gold: 480,
    hp: 300,
    waves: [
      [pack('goblin', 10), pack('wolf', 4, { delay: 8 })],
      [pack('wolf', 12)],
      [pack('goblin', 14), pack('wolf', 8, { delay: 6 })],
      [pack('wolf', 10), pack('goblin', 16, { delay: 3 }), pack('wolf', 10, { delay: 14 })],
    ],
  },
  puzzle: {
    gold: 450,
    hp: 520,
    banned: ['archer', 'mage'],
    waves: [[pack('goblin', 16)], [pack('wolf', 8), pack('goblin', 14, { delay: 4 })]],
  },
});
