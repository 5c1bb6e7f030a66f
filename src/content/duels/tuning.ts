import type { DuelTuning } from '../../rules/duel/definitions';
import type { TrialsTuning } from '../../rules/trials/definitions';

export const DUEL_TUNING: DuelTuning = { furyAfterTurn: 10, furyStrength: 5, secondsPerTurn: 10 };

export const TRIALS_TUNING: TrialsTuning = {
  ladder: [
    { tier: 'opening', spoils: ['card'] },
    { tier: 'opening', spoils: ['card'] },
    { tier: 'middle', spoils: ['card'] },
    { tier: 'middle', spoils: ['job', 'card'] },
    { tier: 'elite', spoils: ['relic', 'card', 'rest'] },
    { tier: 'late', spoils: ['card'] },
    { tier: 'late', spoils: ['card'] },
    { tier: 'champion', spoils: ['relic', 'card'] },
    { tier: 'late', spoils: ['card', 'rest'] },
    { tier: 'boss', spoils: [] },
  ],
  races: { warrior: 'human', archer: 'elf', magician: 'dwarf', assassin: 'demon' },
  offerCount: 3,
  rarityWeights: { common: 5, rare: 4, epic: 2 },
  jobCardWeight: 2,
  upgradesFrom: 4,
  upgradeChance: 70,
  restHeal: 30,
};
