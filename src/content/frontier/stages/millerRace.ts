import type { FieldMap } from '../../../rules/battle/fieldMap';
import { device } from '../../maps/device';
import { tile } from '../../maps/tile';
import { file, pack, stageOn, trickle } from './stage';

const MAP: FieldMap = {
  id: 'miller_race',
  land: 'forest',
  tiles: [
    'TTTTTTTTTTTTTTT~~~~~~~~~~~TTTTTTTTTTTTTTT',
    'TTTTTTTTTTTTTT~~~~~~~~~~~~~TTTTTTTTTTTTTT',
    'TTTTTTTbTwwwwww~~~~~~~~~~~TTwwwwwwwTT.f.T',
    '..TT.....wwwwww..~~~~~~~..fTwwwwwww...f..',
    '.........wwwwww.....~~~fLLL.wwwwwww......',
    '........fwwwwww.....~~~.LLL.wwwwwww..p...',
    '...bff.............~~~...................',
    '...b...............===...................',
    '...p...............===...................',
    'f..................===...................',
    '...................~~~..................b',
    '...................~~~...................',
    'b..................~~~...................',
    '...................===...................',
    '...................===...................',
    '...................===...................',
    '...................~~~...................',
    '.....wwwww..........~~~......p........b..',
    '.p...wwwww..p.......~~~......f.....p.....',
    'TTTTTwwwww.........f~~~b.............fTTT',
    'TTTTTT.............~~~..b.p.p....p.TTTTTT',
    'TTTTTTT.......TTTTT~~~TT.......TTTTTTTTTT',
    'TTTTTTTT..p.TTTTTT~~~TTTTT...TTTTTTTTTTTT',
  ],
  lanes: [
    [tile(38, 8), tile(8, 8), tile(8, 14), tile(39, 14)],
    [tile(2, 11), tile(8, 11), tile(8, 14), tile(39, 14)],
  ],
  footpaths: [1],
  slots: [
    tile(5, 15),
    tile(12, 11),
    tile(16, 11),
    tile(14, 17),
    tile(24, 11),
    tile(28, 11),
    tile(27, 17),
    tile(32, 11),
    tile(33, 17),
  ],
  device: device('sluice', tile(20, 11)),
};

/** A road that crosses the river twice, and a wolf run that crosses it once. */
export const MILLER_RACE = stageOn(MAP, {
  gold: 720,
  starLives: { three: 18, two: 10 },
  heroTile: tile(26, 14),
  enemyScale: { hp: 420, bossHp: 200, damage: 130, gold: 150, exp: 65 },
  waves: [
    [file('goblin', 13)],
    [file('goblin', 8), trickle('boar', 3, { delay: 6 })],
    [file('boar', 4), file('wolf', 5, { lane: 1, delay: 16 }), file('goblin', 4, { delay: 6 })],
    [pack('wolf', 12), file('goblin_archer', 6, { delay: 3 })],
    [file('boar', 7), pack('bat', 10, { delay: 8 })],
    [file('orc', 6), trickle('shaman', 2, { delay: 3 }), pack('wolf', 9, { lane: 1, delay: 22 })],
    [pack('boar', 9), pack('goblin', 14, { delay: 6 })],
    [pack('wolf', 14), pack('wolf', 12, { lane: 1, delay: 12 }), pack('bat', 10, { delay: 14 })],
    [
      trickle('alpha_wolf', 1, { delay: 8 }),
      pack('boar', 8),
      pack('wolf', 12, { lane: 1, delay: 24 }),
    ],
  ],
  siege: {
    gold: 1400,
    hp: 600,
    waves: [
      [file('boar', 7), pack('wolf', 6, { lane: 1, delay: 12 })],
      [pack('wolf', 14), pack('wolf', 9, { lane: 1, delay: 12 })],
      [file('orc', 7), file('boar', 5, { lane: 1, delay: 20 })],
      [pack('boar', 12), pack('bat', 14, { delay: 4 }), pack('wolf', 12, { lane: 1, delay: 14 })],
    ],
  },
  puzzle: {
    gold: 1100,
    hp: 700,
    banned: ['barracks', 'mage'],
    waves: [
      [file('boar', 8), pack('goblin', 12, { delay: 3 })],
      [pack('boar', 9), pack('wolf', 9, { lane: 1, delay: 14 })],
      [file('orc', 5), pack('boar', 7, { delay: 6 })],
    ],
  },
});
