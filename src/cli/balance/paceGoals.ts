// Whether an Expedition has no dead time, danger throughout, and runs that differ.
import type { BattleRecord } from '../../bots/expedition/battleRecord';
import { addUp, damageShares, mergeKpis, offeredTo } from '../../kpi/batchKpi';
import { addCount, type Counts } from '../../rules/battle/kpi';
import { sumOf } from '../../rules/core/numbers';
import type { PlayedRun } from '../players';
import { percent } from '../report/numbers';
import {
  between,
  noneOf,
  notMeasured,
  rate,
  runsNamed,
  type Finding,
  type Measurements,
  type Runs,
} from './findings';

const CHAPTERS = [0, 1, 2];
/** A rate of taking means little on fewer offers. */
const LEAST_OFFERS = 20;

const recordsOf = (run: PlayedRun): readonly BattleRecord[] => run.details?.battles ?? [];

/** The battles of a chapter, leaving out so many at the start of each run. */
function battlesIn(runs: Runs, chapter: number, skipped = 0): BattleRecord[] {
  return runs.flatMap((run) =>
    recordsOf(run).filter((_, index) => index >= skipped && run.chapters?.[index] === chapter),
  );
}

function meanOfWins(
  goal: string,
  runs: Runs,
  figureOf: (run: PlayedRun) => number,
  isEnough: (mean: number) => boolean,
): Finding {
  const figures = runs.filter(({ won }) => won).map(figureOf);
  if (figures.length === 0) return notMeasured(goal);
  const mean = sumOf(figures, (figure) => figure) / figures.length;
  const range = `${Math.round(Math.min(...figures))}–${Math.round(Math.max(...figures))}`;
  return { goal, measured: `${mean.toFixed(1)}; they range over ${range}`, isMet: isEnough(mean) };
}

export function paceFindings({ expedition }: Measurements): Finding[] {
  const runs = runsNamed(expedition, 'skilled');
  const battles = runs.flatMap(recordsOf);
  const minutes = sumOf(battles, ({ seconds }) => seconds) / 60;
  const actions = sumOf(battles, ({ card_actions }) => card_actions) / minutes;
  const share = damageShares(mergeKpis(runs)).card ?? 0;
  return [
    {
      goal: 'Cards deal 35–50% of the damage',
      measured: percent(share),
      isMet: between(0.35, 0.5)(share),
    },
    {
      goal: 'At most 15 plays and discards a minute',
      measured: actions.toFixed(1),
      isMet: actions <= 15,
    },
    ...CHAPTERS.map((chapter): Finding => {
      const fought = battlesIn(runs, chapter);
      const quiet = sumOf(fought, (each) => each.quiet_seconds);
      const quietShare = quiet / sumOf(fought, ({ seconds }) => seconds);
      const goal = `At most 15% of chapter ${chapter + 1}'s battle time is quiet`;
      return { goal, measured: `${(100 * quietShare).toFixed(1)}%`, isMet: quietShare <= 0.15 };
    }),
    meanOfWins(
      'A won run has at most 25 minutes of battle',
      runs,
      (run) => run.game_seconds / 60,
      (mean) => mean <= 25,
    ),
  ];
}

export function dangerFindings({ expedition }: Measurements): Finding[] {
  const runs = runsNamed(expedition, 'skilled');
  const lost = runs.filter(({ won }) => !won);
  const endings: Counts = {};
  for (const run of lost) {
    const last = recordsOf(run).at(-1);
    if (last) addCount(endings, last.boss_id ?? `${last.kind} on ${last.map_id}`);
  }
  const [worst = 'none', ended = 0] =
    Object.entries(endings).sort(([, a], [, b]) => b - a)[0] ?? [];
  return [
    ...CHAPTERS.map((chapter) => {
      const fought = battlesIn(runs, chapter, 2);
      const safe = fought.filter((each) => each.wagon_lost < 0.05 && each.heroes_fallen === 0);
      const goal = `At most half of chapter ${chapter + 1}'s battles, after a run's second, cost under 5% of the wagon with nobody down`;
      return rate(goal, [safe.length, fought.length], (share) => share <= 50);
    }),
    ...CHAPTERS.map((chapter) => {
      const here = lost.filter(({ result }) => result.chapter_index === chapter);
      const goal = `Chapter ${chapter + 1} ends at least a tenth of the lost runs`;
      return rate(goal, [here.length, lost.length], (share) => share >= 10);
    }),
    rate(
      `No battle ends over a third of them (the most: \`${worst}\`)`,
      [ended, lost.length],
      (share) => 3 * share <= 100,
    ),
  ];
}

function takingOf(mode: string, runs: Runs): Finding {
  const offers = addUp(runs.map(offeredTo));
  const often = Object.entries(mergeKpis(runs).PickRate).filter(
    ([id]) => (offers[id] ?? 0) >= LEAST_OFFERS,
  );
  const strays = often
    .filter(([, share]) => share < 0.02 || share > 0.85)
    .map(([id, share]) => `\`${id}\` ${percent(share)}`);
  const goal = `No piece that ${mode} offered ${LEAST_OFFERS} times is taken over 85% or under 2% of them`;
  return noneOf(goal, strays, often.length);
}

export function varietyFindings({ expedition, trial }: Measurements): Finding[] {
  const runs = runsNamed(expedition, 'skilled');
  const kindsOf = (run: PlayedRun): number => new Set(recordsOf(run).map(({ kind }) => kind)).size;
  return [
    meanOfWins('The mean won run meets five kinds of battle', runs, kindsOf, (mean) => mean >= 5),
    meanOfWins(
      'It earns six traits',
      runs,
      ({ result }) => result.traits?.length ?? 0,
      (mean) => mean >= 6,
    ),
    meanOfWins(
      'It forges two cards',
      runs,
      ({ result }) => result.forged ?? 0,
      (mean) => mean >= 2,
    ),
    takingOf('the Expedition', runs),
    takingOf('Trials', runsNamed(trial, 'skilled')),
  ];
}
