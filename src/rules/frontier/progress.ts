import type { Difficulty } from '../core/difficulty';
import { refuse } from '../core/outcome';
import { find, lookup, type Table } from '../core/table';
import { STANDARD_RULE_SET } from '../run/ruleSet';
import { runEnded, type RunEnded } from '../run/runEnded';
import type { RunOutcome } from '../run/runOutcome';
import type { Attempt, Challenge, FrontierCatalogue, FrontierHero, Progress } from './definitions';
import { starsFor, type StageOutcome } from './stageBattle';
import { ranksBought, starsToSpend, upgradeRefusal } from './starUpgrades';
import { isUnlocked, starsAt } from './unlocking';
import {
  bestWaveAt,
  challengeStars,
  challengesWonAt,
  isChallenge,
  openVariantsOf,
} from './variants';

export type FrontierCommand =
  | { readonly type: 'chooseHero'; readonly hero: FrontierHero }
  | { readonly type: 'buyUpgrade'; readonly upgradeId: string }
  | { readonly type: 'resetUpgrades' }
  | { readonly type: 'setDifficulty'; readonly difficulty: Difficulty }
  | { readonly type: 'enterStage'; readonly attempt: Attempt }
  | { readonly type: 'finishStage'; readonly outcome: StageOutcome }
  | { readonly type: 'seeMap' };

type FrontierRefusal =
  | 'inBattle'
  | 'notInBattle'
  | 'noSuchHero'
  | 'noSuchUpgrade'
  | 'fullyUpgraded'
  | 'nothingToReset'
  | 'notEnoughStars'
  | 'stageLocked'
  | 'stageNotWon';

type Step = Progress | FrontierRefusal;

export function newProgress({ frontierTuning }: FrontierCatalogue): Progress {
  return {
    ...STANDARD_RULE_SET,
    hero: frontierTuning.firstHero,
    stars: {},
    challenges: {},
    best_waves: {},
    upgrades: {},
    attempt: null,
    unseen: null,
  };
}

function isHero({ races, skillSets }: FrontierCatalogue, hero: FrontierHero): boolean {
  return Boolean(find(races, hero.race_id) && find(skillSets, hero.class_id));
}

export function canEnter(
  { stages }: FrontierCatalogue,
  progress: Progress,
  stageId: string,
): boolean {
  const stage = find(stages, stageId);
  return stage !== undefined && isUnlocked(stage.unlock, progress.stars, challengeStars(progress));
}

function hasUpgrades({ upgrades }: Progress): boolean {
  return Object.values(upgrades).some((ranks) => ranks > 0);
}

function buyUpgrade(catalogue: FrontierCatalogue, progress: Progress, upgradeId: string): Step {
  const upgrade = find(catalogue.starUpgrades, upgradeId);
  if (!upgrade) return 'noSuchUpgrade';
  const upgrades = { ...progress.upgrades, [upgradeId]: ranksBought(progress, upgrade).length + 1 };
  return upgradeRefusal(catalogue, progress, upgrade) ?? { ...progress, upgrades };
}

function enterStage(catalogue: FrontierCatalogue, progress: Progress, attempt: Attempt): Step {
  const { stage_id, variant } = attempt;
  if (!canEnter(catalogue, progress, stage_id)) return 'stageLocked';
  if (variant && !openVariantsOf(catalogue, progress, stage_id).includes(variant))
    return 'stageNotWon';
  return { ...progress, attempt };
}

function winChallenge(progress: Progress, stage_id: string, challenge: Challenge): Progress {
  const won = challengesWonAt(progress, stage_id);
  if (won.includes(challenge)) return progress;
  return {
    ...progress,
    challenges: { ...progress.challenges, [stage_id]: [...won, challenge] },
    unseen: { stage_id, stars_before: starsAt(progress.stars, stage_id), challenge },
  };
}

function finishStage(
  catalogue: FrontierCatalogue,
  progress: Progress,
  outcome: StageOutcome,
): Step {
  if (!progress.attempt) return 'notInBattle';
  const { stage_id, variant } = progress.attempt;
  if (variant === 'endless') {
    const best = Math.max(bestWaveAt(progress, stage_id), outcome.waves_held ?? 0);
    return { ...progress, attempt: null, best_waves: { ...progress.best_waves, [stage_id]: best } };
  }
  if (isChallenge(variant)) {
    const ended = { ...progress, attempt: null };
    return outcome.victory ? winChallenge(ended, stage_id, variant) : ended;
  }
  const before = starsAt(progress.stars, stage_id);
  const earned = starsFor(lookup(catalogue.stageBattles, stage_id), outcome);
  return {
    ...progress,
    attempt: null,
    stars: { ...progress.stars, [stage_id]: Math.max(before, earned) },
    unseen: earned > before ? { stage_id, stars_before: before } : progress.unseen,
  };
}

function stepOf(catalogue: FrontierCatalogue, progress: Progress, command: FrontierCommand): Step {
  if (command.type === 'finishStage') return finishStage(catalogue, progress, command.outcome);
  // A battle is resumed from its setup, so nothing that goes into one may change meanwhile.
  if (progress.attempt) return 'inBattle';
  switch (command.type) {
    case 'chooseHero':
      return isHero(catalogue, command.hero) ? { ...progress, hero: command.hero } : 'noSuchHero';
    case 'buyUpgrade':
      return buyUpgrade(catalogue, progress, command.upgradeId);
    case 'resetUpgrades':
      return hasUpgrades(progress) ? { ...progress, upgrades: {} } : 'nothingToReset';
    case 'setDifficulty':
      return { ...progress, difficulty: command.difficulty };
    case 'enterStage':
      return enterStage(catalogue, progress, command.attempt);
    case 'seeMap':
      return { ...progress, unseen: null };
  }
}

function eventsOf({ attempt }: Progress, command: FrontierCommand): RunEnded[] {
  if (command.type !== 'finishStage' || !attempt) return [];
  return [runEnded('frontier', attempt, command.outcome.victory)];
}

export function applyCommand(
  catalogue: FrontierCatalogue,
  progress: Progress,
  command: FrontierCommand,
): RunOutcome<Progress, RunEnded, FrontierRefusal> {
  const step = stepOf(catalogue, progress, command);
  if (typeof step === 'string') return refuse(step);
  return { ok: true, state: step, events: eventsOf(progress, command) };
}

function knownIn<Value>(table: Table<object>, values: Table<Value>): Table<Value> {
  return Object.fromEntries(Object.entries(values).filter(([id]) => find(table, id)));
}

function eachOnce(challenges: Progress['challenges']): Progress['challenges'] {
  return Object.fromEntries(Object.entries(challenges).map(([id, won]) => [id, [...new Set(won)]]));
}

/** Fits saved progress to today's content. Upgrades that the stars no longer cover are refunded. */
export function restoreProgress(catalogue: FrontierCatalogue, saved: Progress): Progress {
  const { hero, attempt, unseen } = saved;
  const fields: Table<object> =
    attempt?.variant === 'endless' ? catalogue.endlessFields : catalogue.stages;
  const known: Progress = {
    difficulty: attempt?.difficulty ?? saved.difficulty,
    hero: isHero(catalogue, hero) ? hero : catalogue.frontierTuning.firstHero,
    stars: knownIn(catalogue.stages, saved.stars),
    challenges: eachOnce(knownIn(catalogue.stages, saved.challenges)),
    best_waves: knownIn(catalogue.endlessFields, saved.best_waves),
    upgrades: knownIn(catalogue.starUpgrades, saved.upgrades),
    attempt: attempt && find(fields, attempt.stage_id) ? attempt : null,
    unseen: unseen && find(catalogue.stages, unseen.stage_id) ? unseen : null,
  };
  return starsToSpend(catalogue, known) < 0 ? { ...known, upgrades: {} } : known;
}
