import { attack, block, give, heal } from '../cards/operations';
import { make } from '../cards/pileOperations';
import { flies, fuse, grudge, staggers } from '../duels/tricks';
import type { EnemyPiece } from '../pieces';
import { blow, CHILL, DAZE, line, nova, pool, rain, slam, summon } from './bossPatterns';
import { POWERS } from './bossPowers';
import { ALLIES, boss, every, everyWithTarget } from './enemy';

/** The bosses that are also met in Frontier, where they use their triggers. */
export const BOSSES: readonly EnemyPiece[] = [
  boss({
    id: 'alpha_wolf',
    art: { figure: 'alphaWolf' },
    powers: POWERS.alpha_wolf,
    hp: 1000,
    armour: 10,
    speed: 48,
    damage: 9,
    attacksPerSecond: 0.8,
    gold: 60,
    exp: 50,
    perks: {
      triggers: [everyWithTarget(7, line('quake', true, blow(300))), every(16, summon('wolf', 2))],
    },
    phases: [{ belowPercent: 50, onEnter: [summon('wolf', 3)], perks: {} }],
    duel: {
      hp: 60,
      pattern: [[attack(4, { hits: 2 })], [give('strength', 2, ALLIES), block(6)], [attack(10)]],
      desperate: [[summon('wolf', 1)], [attack(10)], [attack(4, { hits: 2 })], [attack(10)]],
    },
  }),
  boss({
    id: 'ogre_king',
    art: { figure: 'ogreKing' },
    powers: POWERS.ogre_king,
    hp: 1700,
    armour: 20,
    speed: 28,
    damage: 14,
    attacksPerSecond: 0.5,
    gold: 110,
    exp: 90,
    perks: {
      triggers: [everyWithTarget(9, slam('quake', 96, blow(260), DAZE))],
    },
    phases: [
      { belowPercent: 72, onEnter: [], perks: {} },
      {
        belowPercent: 42,
        onEnter: [summon('goblin', 5)],
        perks: {
          modifiers: { moveSpeed: 30 },
          triggers: [everyWithTarget(13, rain('meteor', blow(190)))],
        },
      },
    ],
    duel: {
      hp: 96,
      tricks: [grudge('skill', give('strength', 1))],
      pattern: [[attack(9)], [block(10), give('vulnerable', 1)], [attack(11)]],
      desperate: [[attack(5, { hits: 2 })], [attack(14)]],
      desperateTricks: [staggers(20)],
    },
  }),
  boss({
    id: 'frost_troll',
    art: { figure: 'frostTroll' },
    powers: POWERS.frost_troll,
    hp: 1050,
    armour: 25,
    speed: 32,
    damage: 12,
    gold: 60,
    exp: 50,
    perks: {
      triggers: [
        everyWithTarget(9, rain('frost', blow(170), CHILL)),
        every(6, { op: 'healPercent', percent: 2, to: 'self' }),
      ],
    },
    phases: [{ belowPercent: 50, onEnter: [], perks: {} }],
    duel: {
      hp: 140,
      perks: { triggers: [{ on: 'hurt', every: 4, effects: [give('strength', 1)] }] },
      pattern: [[attack(11)], [heal(8), give('weak', 1)], [attack(6, { hits: 2 })]],
    },
  }),
  boss({
    id: 'lich_queen',
    art: { figure: 'lichQueen' },
    powers: POWERS.lich_queen,
    hp: 1700,
    magicArmour: 35,
    speed: 28,
    damage: 10,
    damageType: 'magic',
    shot: 'frost',
    attackRange: 76,
    gold: 110,
    exp: 90,
    perks: {
      triggers: [
        everyWithTarget(11, nova('frost', blow(300), CHILL)),
        every(17, summon('skeleton', 3)),
      ],
    },
    phases: [
      { belowPercent: 72, onEnter: [], perks: {} },
      {
        belowPercent: 42,
        onEnter: [summon('wraith', 3), { op: 'shield', percent: 10, to: 'self' }],
        perks: { triggers: [everyWithTarget(8, line('shadow', false, blow(280)))] },
      },
    ],
    duel: {
      hp: 250,
      boss: true,
      pattern: [
        [summon('snow_sentry', 1), attack(6)],
        [summon('skeleton', 2)],
        [attack(10), make('Frostbite', 1, 'draw')],
        [give('poison', 3), give('strength', 1, ALLIES)],
      ],
      desperate: [
        [summon('skeleton', 2), block(10)],
        [attack(11), heal(8)],
      ],
      desperateTricks: [fuse(4, attack(8, { bonus: { per: 'foes', each: 14 } }))],
    },
  }),
  boss({
    id: 'ember_drake',
    art: { figure: 'emberDrake' },
    powers: POWERS.ember_drake,
    hp: 1100,
    armour: 25,
    magicArmour: 20,
    speed: 34,
    damage: 12,
    gold: 60,
    exp: 50,
    perks: { triggers: [everyWithTarget(8, line('fire', false, blow(220), pool('fire')))] },
    phases: [{ belowPercent: 50, onEnter: [], perks: {} }],
    duel: {
      hp: 120,
      pattern: [[attack(10)], [block(10), make('Scorch', 2, 'draw')], [attack(4, { hits: 4 })]],
      desperate: [[attack(16)], [attack(4, { hits: 3 })]],
      desperateTricks: [flies(4)],
    },
  }),
  boss({
    id: 'demon_king',
    art: { figure: 'demonKing', laterPhases: ['demonKing2', 'demonKing3'] },
    powers: POWERS.demon_king,
    hp: 2300,
    armour: 20,
    magicArmour: 20,
    speed: 28,
    damage: 13,
    radius: 30,
    gold: 200,
    exp: 120,
    perks: { triggers: [everyWithTarget(9, line('shadow', false, blow(260)))] },
    phases: [
      {
        belowPercent: 66,
        onEnter: [summon('dark_knight', 1), summon('imp', 4)],
        perks: { triggers: [everyWithTarget(13, rain('meteor', blow(190), pool('fire')))] },
      },
      {
        belowPercent: 33,
        onEnter: [summon('hellhound', 3), slam('fire', 110, blow(260))],
        perks: {
          modifiers: { attackSpeed: 25, moveSpeed: 30 },
          triggers: [everyWithTarget(17, nova('shadow', blow(300)))],
        },
      },
    ],
    duel: {
      hp: 300,
      boss: true,
      tricks: [grudge('power', give('strength', 2))],
      pattern: [
        [attack(13), give('weak', 1)],
        [block(14), give('strength', 2)],
        [attack(5, { hits: 3 })],
      ],
      desperate: [
        [{ op: 'cleanse' }, give('strength', 2), block(10)],
        [attack(16)],
        [attack(4, { hits: 3 })],
        [attack(8), make('Scorch', 2, 'draw')],
      ],
      desperateTricks: [fuse(5, attack(55))],
    },
  }),
];
