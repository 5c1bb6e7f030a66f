import { attack, block, damage, give, heal } from '../cards/operations';
import { make } from '../cards/pileOperations';
import { BODYGUARD, fuse, plated, sleeps, staggers } from '../duels/tricks';
import type { EnemyPiece } from '../pieces';
import { summon } from './bossPatterns';
import { ALLIES, enemy, every, everyWithTarget } from './enemy';

/** Enemies that are each built round one trick, two to a land. */
export const ODDITIES: readonly EnemyPiece[] = [
  enemy({
    id: 'boar',
    art: { figure: 'boar' },
    role: 'breaker',
    hp: 40,
    speed: 60,
    damage: 6,
    attacksPerSecond: 0.5,
    radius: 15,
    detectRange: 0,
    baseDamage: 2,
    gold: 7,
    exp: 7,
    perks: {
      triggers: [{ on: 'hurt', cooldown: 4, effects: [{ op: 'stun', to: 'self', seconds: 1 }] }],
    },
    duel: { hp: 40, tricks: [staggers(15)], pattern: [[attack(11)], [give('strength', 2)]] },
  }),
  enemy({
    id: 'puffcap',
    art: { figure: 'puffcap' },
    role: 'grunt',
    hp: 16,
    speed: 36,
    damage: 3,
    gold: 4,
    exp: 4,
    perks: { triggers: [{ on: 'death', effects: [give('weak', 1, { to: 'aoe', radius: 50 })] }] },
    duel: {
      hp: 16,
      tricks: [fuse(3, give('poison', 4), make('Daze', 2, 'draw'), damage(30, { to: 'self' }))],
      pattern: [[attack(3)], [block(3)]],
    },
  }),
  enemy({
    id: 'cave_bear',
    art: { figure: 'caveBear' },
    role: 'armoured',
    elite: true,
    hp: 105,
    armour: 10,
    speed: 24,
    damage: 7,
    attacksPerSecond: 0.5,
    radius: 20,
    attackRange: 38,
    detectRange: 40,
    baseDamage: 3,
    gold: 15,
    exp: 15,
    perks: {
      triggers: [
        {
          on: 'hurt',
          when: 'selfWounded',
          effects: [{ op: 'buff', modifiers: { moveSpeed: 80, attackPercent: 70 } }],
        },
      ],
    },
    duel: {
      hp: 112,
      tricks: [sleeps(3)],
      pattern: [[attack(16)], [attack(6, { hits: 2 }), make('Gash', 1, 'draw')]],
    },
  }),
  enemy({
    id: 'snow_sentry',
    art: { figure: 'snowSentry' },
    role: 'support',
    hp: 48,
    speed: 32,
    damage: 4,
    attacksPerSecond: 0.6,
    radius: 14,
    gold: 9,
    exp: 9,
    perks: {
      triggers: [
        every(1, {
          op: 'buff',
          ...ALLIES,
          radius: 80,
          modifiers: { rangedResist: 40 },
          seconds: 1.5,
        }),
      ],
    },
    duel: { hp: 34, tricks: [BODYGUARD], pattern: [[block(7)], [attack(5), heal(4)]] },
  }),
  enemy({
    id: 'bell_fiend',
    art: { figure: 'bellFiend' },
    role: 'support',
    hp: 50,
    armour: 30,
    speed: 28,
    damage: 4,
    radius: 15,
    detectRange: 140,
    baseDamage: 2,
    gold: 12,
    exp: 12,
    perks: { triggers: [everyWithTarget(9, summon('imp', 2))] },
    duel: {
      hp: 66,
      pattern: [
        [summon('imp', 2)],
        [attack(6), make('Daze', 1, 'draw')],
        [give('strength', 1, ALLIES)],
      ],
    },
  }),
  enemy({
    id: 'walking_anvil',
    art: { figure: 'walkingAnvil' },
    role: 'armoured',
    hp: 36,
    armour: 75,
    speed: 26,
    damage: 9,
    attacksPerSecond: 0.4,
    radius: 16,
    baseDamage: 2,
    gold: 10,
    exp: 10,
    perks: { triggers: [{ on: 'hit', cooldown: 6, effects: [{ op: 'stun', seconds: 1 }] }] },
    duel: { hp: 40, tricks: [plated(3)], pattern: [[attack(6)], [block(6)], [attack(16)]] },
  }),
];
