import type { ScoreTuning } from '../../rules/hall/score';

export const SCORE_TUNING: ScoreTuning = {
  rates: {
    battles: { points: 100 },
    bosses: { points: 300 },
    slain: { points: 1 },
    levels: { points: 10 },
    traits: { points: 50 },
    relics: { points: 25 },
    gold: { points: 1, every: 5 },
    wagon: { points: 10 },
    standing: { points: 150 },
    duels: { points: 200 },
    turnsSpared: { points: 20 },
    health: { points: 10 },
    waves: { points: 50 },
    earlyCalls: { points: 30 },
    lives: { points: 25 },
    stars: { points: 200 },
    depth: { points: 2500 },
    victory: { points: 2000 },
  },
  difficulties: { easy: 70, normal: 100, hard: 140 },
  turnsPerDuel: 8,
};
