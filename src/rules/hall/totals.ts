import type { Catalogue } from '../catalogue';
import { find, type Table } from '../core/table';
import type { Facts, FeatDef } from './definitions';
import { outlineOf, type HallEntry, type RunOutline } from './entry';
import { factsOf } from './facts';
import { RUN_MODES, type FinishedRun, type RunMode } from './finishedRun';
import { heldBy, MARKS, metBy, type Mark } from './marks';
import { verdictOf } from './verdict';

export interface Tally {
  readonly runs: number;
  readonly wins: number;
}

/** When a run was recorded, and under which id. */
export type Stamp = Pick<HallEntry, 'id' | 'ended_at'>;

/** All runs added up, so that nothing has to read them all. It outlasts the runs themselves. */
export interface Totals {
  readonly runs: number;
  /** Keyed by `tallyKey`. */
  readonly tallies: Table<Tally>;
  /** By board. */
  readonly bests: Table<Stamp & RunOutline>;
  /** By feat: the run that earned it. */
  readonly feats: Table<Stamp>;
  readonly marks: Table<Mark>;
}

export const NO_TOTALS: Totals = { runs: 0, tallies: {}, bests: {}, feats: {}, marks: {} };

const NO_TALLY: Tally = { runs: 0, wins: 0 };

/** `subject` is `all`, or a class, job or oath, as in `job.sniper`. */
function tallyKey(mode: RunMode, subject: string): string {
  return `${mode}/${subject}`;
}

export function tallyOf({ tallies }: Totals, mode: RunMode, subject = 'all'): Tally {
  return find(tallies, tallyKey(mode, subject)) ?? NO_TALLY;
}

function withTallies(totals: Totals, outline: RunOutline): Totals {
  if (verdictOf(outline) === 'endless') return totals;
  const { mode, won, heroes, oaths = [] } = outline;
  const subjects = new Set([
    'all',
    ...heroes.map(({ class_id }) => `heroClass.${class_id}`),
    ...heroes.flatMap(({ job_id }) => (job_id ? `job.${job_id}` : [])),
    ...oaths.map((id) => `oath.${id}`),
  ]);
  const tallies = { ...totals.tallies };
  for (const subject of subjects) {
    const { runs, wins } = tallyOf(totals, mode, subject);
    tallies[tallyKey(mode, subject)] = { runs: runs + 1, wins: wins + Number(won) };
  }
  return { ...totals, tallies };
}

/** A mark never goes down. */
export function withMarks(totals: Totals, keys: readonly string[], mark: Mark): Totals {
  const marks = { ...totals.marks };
  for (const key of keys) {
    const before = find(marks, key);
    if (!before || MARKS.indexOf(before) < MARKS.indexOf(mark)) marks[key] = mark;
  }
  return { ...totals, marks };
}

/** What feats can ask of all runs so far. */
export function lifetimeFacts(catalogue: Catalogue, totals: Totals): Facts {
  const hasWon = (mode: RunMode, subject?: string): boolean =>
    tallyOf(totals, mode, subject).wins > 0;
  const jobs = Object.keys(catalogue.jobs);
  const classes = Object.keys(catalogue.classes);
  return {
    runs: totals.runs,
    modesWon: RUN_MODES.filter((mode) => hasWon(mode)).length,
    jobsWon: jobs.filter((id) => RUN_MODES.some((mode) => hasWon(mode, `job.${id}`))).length,
    classesClimbed: classes.filter((id) => hasWon('trials', `heroClass.${id}`)).length,
  };
}

function isMet({ atLeast, atMost = {} }: FeatDef, facts: Facts): boolean {
  const known: Table<number> = facts;
  const isEnough = Object.entries(atLeast).every(([fact, least]) => (known[fact] ?? 0) >= least);
  const isWithin = Object.entries(atMost).every(([fact, most]) => (known[fact] ?? 0) <= most);
  return isEnough && isWithin;
}

function newFeats(catalogue: Catalogue, totals: Totals, finished: FinishedRun): string[] {
  const facts = { ...factsOf(catalogue, finished), ...lifetimeFacts(catalogue, totals) };
  return Object.values(catalogue.feats)
    .filter(({ id, mode }) => !find(totals.feats, id) && (mode ?? finished.mode) === finished.mode)
    .filter((feat) => isMet(feat, facts))
    .map(({ id }) => id);
}

/** Adds a run to the totals, and says what it was the first to do. */
export function addRun(
  catalogue: Catalogue,
  before: Totals,
  finished: FinishedRun,
  stamp: Stamp,
): { totals: Totals; entry: HallEntry } {
  const outline = outlineOf(catalogue, finished);
  const { board, won, score } = outline;
  let totals = withTallies({ ...before, runs: before.runs + 1 }, outline);
  totals = withMarks(totals, metBy(catalogue, finished), 'met');
  totals = withMarks(totals, heldBy(finished), won ? 'won' : 'taken');

  const was_best = score > (find(before.bests, board)?.score ?? 0);
  const feats = newFeats(catalogue, totals, finished);
  return {
    entry: { ...outline, ...stamp, feats, was_best },
    totals: {
      ...totals,
      bests: was_best ? { ...totals.bests, [board]: { ...outline, ...stamp } } : totals.bests,
      feats: { ...totals.feats, ...Object.fromEntries(feats.map((id) => [id, stamp])) },
    },
  };
}
