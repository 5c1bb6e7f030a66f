import type { DuelTuning, EncounterTier } from '../../rules/duel/definitions';
import type { DifficultyTable } from '../../rules/run/ruleSet';
import type { Rung, Stop, TrialsTuning } from '../../rules/trials/definitions';

export const DUEL_TUNING: DuelTuning = {
  furyAfterTurn: 10,
  furyStrength: 5,
  secondsPerTurn: 10,
  killCounts: 5,
};

export const DUEL_DIFFICULTIES: DifficultyTable = {
  easy: { hp: 85, damage: 80 },
  normal: { hp: 100, damage: 100 },
  hard: { hp: 110, damage: 110 },
};

function rung(...ways: readonly (readonly [EncounterTier, Stop | null])[]): Rung {
  return { ways: ways.map(([tier, stop]) => ({ tier, stop })) };
}

export const TRIALS_TUNING: TrialsTuning = {
  ladder: [
    rung(['opening', 'wayside'], ['opening', 'bounty']),
    rung(['opening', 'wayside'], ['opening', 'bounty'], ['middle', 'rest']),
    rung(['middle', 'pedlar'], ['middle', 'wayside'], ['elite', null]),
    { ...rung(['middle', 'rest'], ['middle', 'pedlar']), givesJob: true },
    rung(['elite', 'rest'], ['elite', 'wayside'], ['late', 'bounty']),
    rung(['late', 'wayside'], ['late', 'pedlar'], ['champion', null]),
    rung(['late', 'rest'], ['late', 'wayside']),
    rung(['champion', 'wayside'], ['champion', 'pedlar'], ['late', 'bounty']),
    rung(['late', 'rest'], ['late', 'pedlar'], ['champion', 'rest']),
    rung(['boss', null]),
  ],
  growth: { hp: 10, damage: 9 },
  races: { warrior: 'human', archer: 'elf', magician: 'dwarf', assassin: 'demon' },
  offerCount: 3,
  rarityWeights: { common: 5, rare: 4, epic: 2 },
  jobCardWeight: 2,
  upgradesFrom: 4,
  upgradeChance: 70,
  restHeal: 30,
  startingGold: 20,
  purses: { opening: 15, middle: 20, late: 25, elite: 35, champion: 45 },
  bounty: 25,
  relicTiers: ['elite', 'champion'],
  pedlar: {
    cards: 3,
    relics: 2,
    potions: 2,
    potionPrices: { common: 15, rare: 25, epic: 35 },
    cardPrices: { common: 25, rare: 40, epic: 60 },
    relicPrices: { common: 70, rare: 90, epic: 115 },
    upgradePrice: 10,
    removalPrice: 40,
    haggling: 12,
  },
};
