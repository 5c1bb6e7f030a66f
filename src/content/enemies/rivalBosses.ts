import type { BossPhase } from '../../rules/battle/definitions';
import type { Modifiers } from '../../rules/effects/modifiers';
import type { Operation } from '../../rules/effects/vocabulary';
import { attack, block, give, heal } from '../cards/operations';
import { make } from '../cards/pileOperations';
import { fuse, GIVES_BACK, meddle, plated, sleeps, staggers } from '../duels/tricks';
import type { EnemyPiece } from '../pieces';
import { blow, DAZE, line, lob, slam, summon } from './bossPatterns';
import { POWERS } from './bossPowers';
import { ALLIES, boss, every, everyWithTarget } from './enemy';

function phase(belowPercent: number, onEnter: Operation, modifiers?: Modifiers): BossPhase {
  return { belowPercent, onEnter: [onEnter], perks: { modifiers } };
}

const MID_BOSS_PAY = { gold: 60, exp: 50 };
const FINAL_BOSS_PAY = { gold: 110, exp: 90 };

/** The bosses that a chapter may hold in place of its usual ones. Their triggers serve Frontier. */
export const RIVAL_BOSSES: readonly EnemyPiece[] = [
  boss({
    id: 'bandit_queen',
    art: { figure: 'banditQueen' },
    powers: POWERS.bandit_queen,
    hp: 950,
    speed: 50,
    damage: 9,
    shot: 'arrow',
    attackRange: 70,
    ...MID_BOSS_PAY,
    perks: {
      triggers: [
        every(5, { op: 'steal', amount: 10 }),
        everyWithTarget(8, lob('shadow', 44, blow(220))),
      ],
    },
    phases: [phase(50, summon('cutpurse', 2), { attackSpeed: 25 })],
    duel: {
      hp: 78,
      perks: { triggers: [GIVES_BACK] },
      pattern: [
        [attack(7), meddle('snatch')],
        [summon('goblin', 1), give('dodge', 1)],
        [attack(4, { hits: 3 })],
      ],
    },
  }),
  boss({
    id: 'elder_treant',
    art: { figure: 'elderTreant' },
    powers: POWERS.elder_treant,
    hp: 1550,
    armour: 25,
    speed: 22,
    damage: 13,
    attacksPerSecond: 0.5,
    ...FINAL_BOSS_PAY,
    perks: {
      triggers: [
        every(13, summon('puffcap', 3)),
        everyWithTarget(10, slam('quake', 96, blow(200), DAZE)),
      ],
    },
    phases: [phase(66, summon('bat', 3)), phase(33, summon('slime', 2), { attackSpeed: 25 })],
    duel: {
      hp: 150,
      tricks: [sleeps(2)],
      pattern: [
        [attack(13), make('Splinter', 2, 'draw')],
        [summon('burrling', 1), heal(8)],
        [attack(18)],
      ],
    },
  }),
  boss({
    id: 'spider_matriarch',
    art: { figure: 'spiderMatriarch' },
    powers: POWERS.spider_matriarch,
    hp: 1000,
    armour: 15,
    magicArmour: 10,
    speed: 44,
    damage: 11,
    ...MID_BOSS_PAY,
    perks: {
      triggers: [
        every(7, { op: 'freezeTower', radius: 170, seconds: 5 }),
        every(12, summon('frost_spider', 2)),
      ],
    },
    phases: [phase(50, summon('frost_spider', 3), { moveSpeed: 25 })],
    duel: {
      hp: 112,
      tricks: [fuse(4, attack(8, { bonus: { per: 'targetPoison', each: 4 } }))],
      pattern: [
        [attack(6), give('poison', 3)],
        [attack(5), make('Goo', 1, 'draw')],
        [give('poison', 3), block(10)],
      ],
    },
  }),
  boss({
    id: 'drowned_admiral',
    art: { figure: 'drownedAdmiral' },
    powers: POWERS.drowned_admiral,
    hp: 1700,
    armour: 20,
    magicArmour: 10,
    speed: 30,
    damage: 12,
    ...FINAL_BOSS_PAY,
    perks: {
      triggers: [
        everyWithTarget(9, line('tide', false, blow(240))),
        every(10, { op: 'buff', ...ALLIES, radius: 150, modifiers: { moveSpeed: 50 }, seconds: 3 }),
      ],
    },
    phases: [phase(66, summon('skeleton', 4)), phase(33, summon('wraith', 2), { attackSpeed: 25 })],
    duel: {
      hp: 124,
      tricks: [fuse(3, attack(7, { hits: 4 })), staggers(28)],
      pattern: [[summon('skeleton', 1)], [attack(10)], [attack(8), block(8)], [attack(10)]],
    },
  }),
  boss({
    id: 'forge_colossus',
    art: { figure: 'forgeColossus' },
    powers: POWERS.forge_colossus,
    hp: 1150,
    armour: 35,
    magicArmour: 10,
    speed: 22,
    damage: 13,
    attacksPerSecond: 0.5,
    ...MID_BOSS_PAY,
    perks: {
      triggers: [
        every(16, summon('walking_anvil', 1)),
        everyWithTarget(9, slam('fire', 96, blow(240))),
      ],
    },
    // Its plates come off, and it is the quicker for it.
    phases: [phase(50, summon('imp', 4), { armour: -20, moveSpeed: 40, attackSpeed: 25 })],
    duel: {
      hp: 270,
      boss: true,
      tricks: [sleeps(2), plated(4)],
      pattern: [
        [attack(18)],
        [attack(9), make('Scorch', 2, 'draw')],
        [block(16), give('strength', 3)],
      ],
      desperate: [[attack(26)], [attack(8, { hits: 2 }), give('strength', 2)]],
      desperateTricks: [staggers(36)],
    },
  }),
];
