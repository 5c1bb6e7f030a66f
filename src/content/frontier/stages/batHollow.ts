import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, swarm, trickle } from './stage';

const MAP: FieldMap = {
  id: 'bat_hollow',
  land: 'forest',
  tiles: [
    'TTTMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMTTTTTT',
    'TTTMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMTTTTT',
    'TTTMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM.TTTTT',
    'TTTT..MMMMMMMMMMMMMMM....MMMMMMMM....TMMM',
    'TTT.......MMM........................MMMM',
    '..............................s.....MMMMM',
    '...................................MMMMMM',
    '.................................b.MMMMMM',
    '...................................MMMMMM',
    '...................................MMMMMM',
    '...b...............................MMMMMM',
    '.....R..............................MMMMM',
    '....f...............................MMMMM',
    '....................................MMMMM',
    '.....................................MMMM',
    '................................f.s..MMMM',
    '...........f....................b.....MMM',
    '..................~~~~......f............',
    'T....b..f....f...~~~~~~~....f....s......T',
    'TTs...R..G.G.....~~~~~~~........fR.....TT',
    'TTTT..p.....bG....~~~~...ff......f...sTTT',
    'TTTTT.TTTTT............TTTT.......bTTTTTT',
    'TTTTTTTTTT.......TTTTTTTTTT.......TTTTTTT',
  ],
  lanes: [
    [tile(2, 7), tile(29, 7), tile(32, 10), tile(29, 13), tile(12, 13), tile(8, 15), tile(1, 15)],
  ],
  slots: [
    tile(9, 11),
    tile(14, 10),
    tile(14, 16),
    tile(19, 10),
    tile(23, 10),
    tile(26, 16),
    tile(27, 10),
    tile(30, 16),
    tile(34, 13),
  ],
  device: device('alarm_bell', tile(5, 11)),
};

/** A hairpin under an air raid: the middle slots see the road twice. */
export const BAT_HOLLOW = stageOn(MAP, {
  gold: 500,
  starLives: { three: 17, two: 8 },
  heroTile: tile(24, 13),
  maxTowerLevel: 3,
  enemyScale: { hp: 260, damage: 130, gold: 160, exp: 70 },
  waves: [
    [file('goblin', 11)],
    [file('bat', 8), file('goblin', 6, { delay: 6 })],
    [file('goblin', 9), file('bat', 10, { delay: 8 })],
    [trickle('orc', 4), trickle('shaman', 2, { delay: 3 }), pack('goblin', 6, { delay: 10 })],
    [pack('bat', 11), pack('bat', 14, { delay: 10 })],
    [file('orc', 6), trickle('shaman', 4, { delay: 3 }), pack('wolf', 10, { delay: 14 })],
    [pack('bat', 16), file('goblin_archer', 9, { delay: 4 }), pack('bat', 16, { delay: 16 })],
    [
      file('orc', 8),
      trickle('shaman', 4, { delay: 4 }),
      pack('bat', 20, { delay: 12 }),
      pack('wolf', 11, { delay: 20 }),
    ],
  ],
  siege: {
    gold: 1000,
    hp: 440,
    waves: [
      [pack('bat', 16)],
      [file('orc', 5), trickle('shaman', 2, { delay: 2 }), pack('bat', 10, { delay: 10 })],
      [pack('wolf', 14), pack('bat', 14, { delay: 4 })],
      [swarm('bat', 22), file('orc', 6, { delay: 3 }), swarm('bat', 18, { delay: 16 })],
    ],
  },
  puzzle: {
    gold: 950,
    hp: 450,
    banned: ['archer'],
    waves: [
      [file('bat', 14), pack('goblin', 10, { delay: 4 })],
      [pack('bat', 14), trickle('shaman', 3, { delay: 2 })],
      [pack('bat', 18), pack('wolf', 8, { delay: 6 })],
    ],
  },
});
