import { lowestBy, sumOf } from '../../rules/core/numbers';
import { pickOne, shuffled, type Random } from '../../rules/core/random';
import type { EncounterTier } from '../../rules/duel/definitions';
import type { TrialsCatalogue, TrialsRun } from '../../rules/trials/definitions';
import { applyCommand, type TrialsCommand } from '../../rules/trials/run';
import { ladderOf, openWays, waysAfter, type Ladder, type Way } from '../../rules/trials/ways';
import { waysideOf } from '../../rules/trials/wayside';
import type { Bot } from '../bot';
import { needsOfRun, prospectsOf } from './drafting';

/** The HP that a duel of each tier usually costs. */
const TOLLS: Partial<Record<EncounterTier, number>> = {
  opening: 4,
  middle: 7,
  late: 11,
  elite: 18,
  champion: 22,
  boss: 35,
};

/** In points of HP. */
const WORTH = { relic: 18, wayside: 8, potion: 4, upgrade: 5, spentGold: 0.16, shortfall: 2 };
/** Each point of HP under this that a duel would leave counts as a `shortfall`. */
const SAFE_HP = 22;
const MOST_SPENT = 140;
/** How many rolls of a gamble are imagined. */
const GUESSES = 8;

type Means = Pick<TrialsRun, 'hp' | 'max_hp' | 'gold'>;

/** The worth of the best route that starts with this way. */
function routeWorth(ladder: Ladder, way: Way, means: Means, restHeal: number): number {
  let hp = means.hp - (TOLLS[way.encounter.tier] ?? 0);
  let gold = means.gold + way.gold;
  let worth = (way.givesRelic ? WORTH.relic : 0) - Math.max(0, SAFE_HP - hp) * WORTH.shortfall;
  if (way.stop === 'wayside') worth += WORTH.wayside;
  if (way.stop === 'bounty') worth += WORTH.potion;
  if (way.stop === 'pedlar') {
    const spent = Math.min(gold, MOST_SPENT);
    worth += spent * WORTH.spentGold;
    gold -= spent;
  }
  if (way.stop === 'rest') {
    const healing = (means.max_hp * restHeal) / 100;
    if (hp + healing <= means.max_hp) hp += healing;
    else worth += WORTH.upgrade;
  }
  const after = { ...means, hp, gold };
  const onward = waysAfter(ladder, way).map((next) => routeWorth(ladder, next, after, restHeal));
  return worth + (onward.length > 0 ? Math.max(...onward) : hp);
}

function prospectsAfter(catalogue: TrialsCatalogue, run: TrialsRun, choice: TrialsCommand): number {
  const outcome = applyCommand(catalogue, run, choice);
  return outcome.ok ? prospectsOf(catalogue, outcome.state, needsOfRun(catalogue, run)) : -Infinity;
}

/** An event's rolls are not known beforehand, so it is tried under other seeds. */
function expectedProspects(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  choice: TrialsCommand,
): number {
  const wayside = waysideOf(catalogue, run);
  const alone = { ...catalogue, waysides: { [wayside.id]: wayside } };
  const seeds = Array.from({ length: GUESSES }, (_, guess) => `imagined ${guess}`);
  return sumOf(seeds, (seed) => prospectsAfter(alone, { ...run, seed }, choice)) / GUESSES;
}

function worthOf(catalogue: TrialsCatalogue, run: TrialsRun, choice: TrialsCommand): number {
  if (choice.type === 'answer') return expectedProspects(catalogue, run, choice);
  if (choice.type !== 'chooseWay') return prospectsAfter(catalogue, run, choice);
  const way = openWays(catalogue, run).find(({ lane }) => lane === choice.lane);
  const { hp, max_hp, gold } = run;
  const { restHeal } = catalogue.trialsTuning;
  return way ? routeWorth(ladderOf(catalogue, run.seed), way, { hp, max_hp, gold }, restHeal) : 0;
}

/** One of the legal choices. Even `skilled` takes its job by lot, so that runs try every one. */
export function choose(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  choices: readonly TrialsCommand[],
  bot: Bot,
  random: Random,
): TrialsCommand {
  if (bot !== 'skilled' || run.pending === 'job') return pickOne(random, choices);
  const best = lowestBy(shuffled(random, choices), (choice) => -worthOf(catalogue, run, choice));
  return best ?? pickOne(random, choices);
}
