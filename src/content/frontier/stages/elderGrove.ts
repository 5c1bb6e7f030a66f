import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'elder_grove',
  land: 'forest',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTb..T.....TTTTTTTTTTTTTT.TTTT',
    'TTTTTTTTTTT...T.....Ib.TTTTTTf....f..f.TT',
    'TTT..s..T....TTT.I.....I.TTT..........b.T',
    '............TTTTT......fTTTTT...........p',
    'f........b..TTTTT......fTTTTTR.p..ff....b',
    '.........pf.TTTTTb......TTTTT.b..........',
    '.............TTT.........TTT.............',
    '..............T...........T..............',
    '...............p.........................',
    'f........................................',
    '..f......................................',
    '.........................................',
    '.........................................',
    '.........................................',
    '..p......b............p...........p.b....',
    '...~~~~~...............f.........~~~~~...',
    '..~~~~~~~..........b.f..........~~~~~~~..',
    '...~~~~~.....p......I............~~~~~.s.',
    'T.......bb.....p.....p..s.b....b.........',
    'TT.R........TTTT........b.....TTT....b.TT',
    'TTTTTT.....TTTTTT...........TTTTTTTTbTTTT',
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  ],
  lanes: [
    [tile(2, 8), tile(8, 8), tile(14, 16), tile(20, 8), tile(26, 16), tile(32, 8), tile(39, 8)],
  ],
  slots: [
    tile(4, 11),
    tile(8, 13),
    tile(11, 17),
    tile(14, 11),
    tile(17, 17),
    tile(20, 13),
    tile(26, 11),
    tile(29, 17),
    tile(32, 13),
    tile(36, 11),
  ],
  features: [feature('thicket', 14, 16), feature('thicket', 26, 16)],
  device: device('sleeping_troll', tile(20, 5), tile(20, 9)),
};

/** A zigzag with thickets in its low bends, and a troll asleep over the high one. */
export const ELDER_GROVE = stageOn(MAP, {
  gold: 760,
  starLives: { three: 17, two: 9 },
  heroTile: tile(23, 12),
  enemyScale: { hp: 390, bossHp: 282, damage: 130, gold: 150, exp: 65 },
  waves: [
    [file('puffcap', 13)],
    [file('puffcap', 10), file('goblin', 7, { delay: 6 })],
    [trickle('boar', 4), pack('puffcap', 10, { delay: 6 })],
    [file('slime', 6), pack('bat', 8, { delay: 10 })],
    [pack('puffcap', 20), trickle('shaman', 3, { delay: 3 })],
    [file('orc', 6), file('boar', 5, { delay: 8 })],
    [pack('bat', 16), pack('wolf', 12, { delay: 8 })],
    [pack('slime', 9), swarm('puffcap', 22, { delay: 10 })],
    [file('orc', 8), trickle('shaman', 4, { delay: 3 }), pack('boar', 7, { delay: 14 })],
    [
      trickle('elder_treant', 1, { delay: 4 }),
      pack('puffcap', 16),
      file('boar', 6, { delay: 14 }),
      trickle('shaman', 2, { delay: 8 }),
    ],
  ],
  siege: {
    gold: 1400,
    hp: 490,
    waves: [
      [pack('puffcap', 20), file('boar', 4, { delay: 6 })],
      [pack('slime', 9), pack('bat', 12, { delay: 8 })],
      [file('orc', 8), trickle('shaman', 4, { delay: 2 })],
      [swarm('puffcap', 30), pack('boar', 9, { delay: 5 }), pack('wolf', 14, { delay: 14 })],
    ],
  },
  puzzle: {
    gold: 1000,
    hp: 780,
    banned: ['archer', 'artillery'],
    waves: [
      [pack('puffcap', 16), trickle('orc', 3, { delay: 3 })],
      [file('slime', 6), pack('puffcap', 14, { delay: 6 })],
      [file('orc', 7), file('bat', 8, { delay: 6 })],
    ],
  },
});
