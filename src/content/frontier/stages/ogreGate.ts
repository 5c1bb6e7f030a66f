import type { FieldMap } from '../../../rules/battle/fieldMap';
import { feature } from '../../maps/feature';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'ogre_gate',
  land: 'forest',
  tiles: [
    'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
    'TTTTTTW.pTTTTTTTTTT...f.sTTTTTTTTTTTTTTTT',
    'TTTTTTW..TTTTT..b....p..fTTTTTp.....TTTTT',
    'TTTb.fW...p................p.......wwwwTT',
    'TT...WWW....I..I..f..f......I..I.s.wwwwTT',
    'T....WWW...f....p...........f....p.wwww.T',
    '............b...............p..p.........',
    '.........................................',
    '.........................................',
    '.........................................',
    '............................f............',
    '.........................................',
    '......b...............................ff.',
    '.....WWWp..........................b.b...',
    'f####WWW................................f',
    'p####fW..............................R.s.',
    '.####fW.b.............................Rf.',
    'b####.W..........................f.p.....',
    'T####.W...b........p.........~~~......fpT',
    'TT....W.......R............~~~~~~~.....TT',
    'TTTf..W....b............s..~~~~~~~...TTTT',
    'TTTTT.W..TTTT...........pT..~~.~~..fTTTTT',
    'TTTTTTTTTTTTTp......TTTTTTT.......TTTTTTT',
  ],
  lanes: [
    [
      tile(38, 8),
      tile(32, 8),
      tile(32, 15),
      tile(25, 15),
      tile(25, 7),
      tile(18, 7),
      tile(18, 15),
      tile(11, 15),
      tile(11, 8),
      tile(1, 8),
    ],
  ],
  slots: [
    tile(4, 11),
    tile(8, 11),
    tile(14, 8),
    tile(14, 12),
    tile(21, 14),
    tile(22, 10),
    tile(28, 8),
    tile(28, 12),
    tile(35, 11),
  ],
  features: [feature('powder', 26, 10), feature('powder', 12, 10)],
};

/** Tight switchbacks full of splitting slimes, made for artillery, then the Ogre King. */
export const OGRE_GATE = stageOn(MAP, {
  gold: 680,
  starLives: { three: 17, two: 7 },
  heroTile: tile(18, 11),
  enemyScale: { hp: 250, damage: 130, gold: 160, exp: 70 },
  waves: [
    [file('goblin', 14)],
    [trickle('slime', 4), pack('goblin', 7, { delay: 8 })],
    [file('slime', 5), file('sapper', 3, { delay: 10 })],
    [pack('goblin', 13), file('orc', 3, { delay: 6 }), file('cutpurse', 3, { delay: 14 })],
    [file('slime', 8), trickle('shaman', 2, { delay: 4 }), pack('bat', 6, { delay: 14 })],
    [pack('sapper', 8), file('orc', 6, { delay: 5 }), file('goblin_archer', 4, { delay: 10 })],
    [pack('wolf', 12), file('goblin_archer', 9, { delay: 4 }), pack('wolf', 14, { delay: 14 })],
    [pack('slime', 10), pack('bat', 12, { delay: 8 }), pack('slime', 5, { delay: 16 })],
    [file('orc', 9), trickle('shaman', 4, { delay: 4 }), pack('sapper', 11, { delay: 16 })],
    [
      trickle('ogre_king', 1, { delay: 6 }),
      file('orc', 6),
      file('slime', 8, { delay: 12 }),
      trickle('shaman', 2, { delay: 10 }),
    ],
  ],
  siege: {
    gold: 1300,
    hp: 430,
    waves: [
      [pack('slime', 7), pack('sapper', 5, { delay: 8 })],
      [file('orc', 7), trickle('shaman', 3, { delay: 2 })],
      [pack('wolf', 16), pack('bat', 14, { delay: 5 })],
      [pack('slime', 12), pack('sapper', 10, { delay: 8 }), file('orc', 6, { delay: 12 })],
    ],
  },
  puzzle: {
    gold: 1200,
    hp: 490,
    banned: ['artillery'],
    waves: [
      [file('slime', 8)],
      [pack('slime', 8), pack('goblin', 16, { delay: 6 })],
      [pack('slime', 12), trickle('shaman', 3, { delay: 3 })],
    ],
  },
});
