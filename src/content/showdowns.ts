import type { ShowdownDef, ShowdownTuning } from '../rules/battle/showdown/definitions';
import type { Operation } from '../rules/effects/vocabulary';
import { attack, block, damage, give, heal } from './cards/operations';

export const SHOWDOWN_TUNING: ShowdownTuning = {
  guardPercent: 36,
  cardWear: 4,
  reelSeconds: 7,
  graceSeconds: 6,
  challengeReach: 64,
  turns: 3,
  flail: [attack(5)],
  parry: [damage(6), give('vulnerable', 1)],
  goalPercent: 88,
  leastGoal: 10,
  prize: { least: 10, most: 22, goalPerPoint: 10 },
  glory: 2,
  consolationPercent: 30,
  stunSeconds: { hero: 5, boss: 2 },
};

/** `moves` has the effects of each power, in the order of the turns. */
function showdown(id: string, moves: Readonly<Record<string, Operation[]>>): ShowdownDef {
  return { id, moves: Object.entries(moves).map(([powerId, effects]) => ({ powerId, effects })) };
}

/** An attack that grows with each card that the hero has played this turn. */
function counter(amount: number, each: number): Operation {
  return attack(amount, { bonus: { per: 'cardsPlayed', each } });
}

// A plain guard blocks 5, so attacks of up to 5, 10 and 15 cost one, two and three cards to parry.
export const SHOWDOWNS: readonly ShowdownDef[] = [
  showdown('alpha_wolf', {
    pounce: [attack(5)],
    dread_howl: [attack(8), give('strength', 1)],
    circling_pack: [attack(4, { hits: 3 })],
  }),
  showdown('bandit_queen', {
    light_fingers: [attack(5), give('dodge', 1)],
    fan_of_knives: [attack(3, { hits: 3 })],
    parting_gifts: [counter(4, 2)],
  }),
  showdown('ogre_king', {
    rockfall: [attack(5, { hits: 2 })],
    royal_stomp: [attack(5), give('vulnerable', 1)],
    tower_toss: [attack(14)],
  }),
  showdown('elder_treant', {
    thorn_curse: [attack(5), give('thorns', 2)],
    grasping_roots: [attack(9), block(8)],
    rotten_fruit: [attack(10), give('poison', 2)],
  }),
  showdown('frost_troll', {
    icicles: [attack(4, { hits: 2 })],
    big_gulp: [attack(5), heal(9)],
    belly_slide: [attack(16)],
  }),
  showdown('spider_matriarch', {
    venom_spit: [attack(5), give('poison', 3)],
    cocoon: [attack(8), give('weak', 1)],
    hatching_day: [attack(3, { hits: 5 })],
  }),
  showdown('lich_queen', {
    cold_hands: [counter(2, 2)],
    winter_ring: [attack(5), block(12)],
    grave_lance: [attack(8, { hits: 2 })],
  }),
  showdown('drowned_admiral', {
    anchors_aweigh: [attack(10)],
    high_tide: [{ op: 'cleanse' }, attack(5), give('weak', 1)],
    broadside: [attack(4, { hits: 4 })],
  }),
  showdown('ember_drake', {
    wingbeat: [attack(8), give('dodge', 1)],
    hoard: [attack(5), block(14)],
    furnace_breath: [attack(9, { hits: 2 })],
  }),
  showdown('forge_colossus', {
    slag_in_the_works: [block(8), counter(1, 3)],
    molten_runnels: [attack(5), give('thorns', 3)],
    drop_hammer: [attack(20)],
  }),
  showdown('demon_king', {
    chain_of_command: [attack(10), give('weak', 1)],
    royal_decree: [attack(8), block(8), give('strength', 1)],
    hellfire: [attack(5, { hits: 3 })],
  }),
];
