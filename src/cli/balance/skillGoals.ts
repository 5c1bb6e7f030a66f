// Whether skill pays, every system matters, and no party is the answer.
import { SYSTEMS } from '../../bots/bot';
import { sumOf } from '../../rules/core/numbers';
import { HERO_KINDS, winsByHeroKind, winsOf } from '../report/winRates';
import {
  batchesNamed,
  batchOf,
  between,
  LEAST_RUNS,
  noneOf,
  rate,
  rateText,
  runsNamed,
  unlessFew,
  winPercentOf,
  winRate,
  type Finding,
  type Measurements,
  type Runs,
} from './findings';
import { RANKS } from './plan';

export function skillFindings({ expedition, trial }: Measurements): Finding[] {
  const batch = (name: string): Runs => batchOf(expedition, name);
  const novice = batch('novice');
  const cleared = novice.filter(({ result }) => result.chapter_index > 0);
  const [middle, top] = RANKS;
  const usual = winPercentOf(batch('skilled'));
  const atTop = winPercentOf(batch(`rank ${top}`));
  return [
    winRate('`skilled` wins 45–70% of Expeditions', batch('skilled'), between(45, 70)),
    winRate('`skilled` wins 10–35% on hard', batch('hard'), between(10, 35)),
    winRate(
      `At rank ${middle} it wins less than with no oaths, and more than at rank ${top}`,
      batch(`rank ${middle}`),
      (won) => won < usual && won > atTop,
    ),
    winRate(
      `It wins some, but under 10%, at rank ${top}`,
      batch(`rank ${top}`),
      (won) => won > 0 && won < 10,
    ),
    rate('`novice` clears chapter 1 in 40–70%', [cleared.length, novice.length], between(40, 70)),
    winRate('`novice` wins under 10%', novice, (won) => won < 10),
    winRate('`novice` wins 25–60% on easy', batch('novice easy'), between(25, 60)),
    winRate('`random` wins under 5%', batch('random'), (won) => won < 5),
    winRate('`idle` never wins', batch('idle'), (won) => won === 0),
    winRate('`skilled` wins 45–70% of Trials', runsNamed(trial, 'skilled'), between(45, 70)),
    winRate('`random` wins under 5% of Trials', runsNamed(trial, 'random'), (won) => won < 5),
    winRate('`idle` never wins Trials', runsNamed(trial, 'idle'), (won) => won === 0),
  ];
}

export function systemFindings({ expedition }: Measurements): Finding[] {
  return SYSTEMS.map((system) => {
    const denied = runsNamed(expedition, `without ${system}`);
    const sameSeeds = runsNamed(expedition, 'skilled').slice(0, denied.length);
    const cost = winPercentOf(sameSeeds) - winPercentOf(denied);
    return {
      goal: `Denying ${system} costs at least 10 points`,
      measured: `${rateText(winsOf(denied), denied.length)}, against ${winsOf(sameSeeds)} on the same seeds`,
      isMet: denied.length < LEAST_RUNS ? null : cost >= 10,
    };
  });
}

export function partyFindings({ expedition }: Measurements): Finding[] {
  const skilled = runsNamed(expedition, 'skilled');
  const mean = winPercentOf(skilled);
  const byKind = HERO_KINDS.map(({ field }) => {
    const rates = winsByHeroKind(skilled, field);
    // Only runs that went well have a job, so each kind is held to its own mean.
    const ownMean = sumOf(rates, ({ hits }) => hits) / sumOf(rates, ({ runs }) => runs);
    const strays = rates
      .filter(({ hits, runs }) => Math.abs(hits / runs - ownMean) > 0.12)
      .map(({ label, hits, runs }) => `${label} (${hits} of ${runs})`);
    const goal = `No ${field.replace('_id', '')} is over 12 points from the mean`;
    return noneOf(goal, strays, rates.length);
  });
  const trios = batchesNamed(expedition, 'trio');
  const answers = trios
    .filter(([, runs]) => winPercentOf(runs) > mean + 25)
    .map(([name, runs]) => `${name} (${winsOf(runs)} of ${runs.length})`);
  const jobTrials = batchOf(expedition, 'novice').flatMap((run) => run.jobTrials ?? []);
  return [
    ...byKind,
    unlessFew(
      noneOf(
        'No trio of one race and class, with one kind of tower, is over 25 points above the mean',
        answers,
        trios.length,
      ),
      trios,
    ),
    rate(
      '`novice` loses about a third (25–45%) of job trials',
      [jobTrials.filter((won) => !won).length, jobTrials.length],
      between(25, 45),
    ),
  ];
}
