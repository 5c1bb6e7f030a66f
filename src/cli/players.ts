// The entry point of a batch's workers. Each export plays one run.
import type { BattleRecord } from '../bots/expedition/battleRecord';
import {
  playExpedition,
  type ExpeditionOptions,
  type ExpeditionReport,
} from '../bots/expedition/playExpedition';
import { playStage, type StageOptions } from '../bots/frontier/playStage';
import { playTrials, type TrialsOptions } from '../bots/trials/playTrials';
import { CATALOGUE } from '../content/catalogue';
import { RULES_HASH } from '../content/rulesHash';
import {
  entriesOf,
  expeditionReplay,
  stageReplay,
  trialsEntriesOf,
  trialsReplay,
} from '../replay/recording';
import { savedReplay, type SavedReplay } from '../replay/savedReplay';
import { TICKS_PER_SECOND } from '../rules/battle/clock';
import type { BattleSummary } from '../rules/battle/summary';
import { depthCleared, hardshipsOf } from '../rules/expedition/endless/chapters';
import { heroesOf, ownedCards } from '../rules/expedition/party';
import type { Expedition } from '../rules/expedition/state';
import { scoreOf } from '../rules/hall/score';
import type { Row } from './output';
import type { ReportedRun } from './report/reportedRun';
import { heroOf } from '../rules/trials/ladder';

export interface PlayedRun extends ReportedRun {
  /** Its entry in `results`. */
  readonly result: Row & {
    readonly seed: string;
    readonly won: boolean;
    readonly chapter_index: number;
    readonly hash: string;
    readonly traits?: readonly string[];
    readonly forged?: number;
  };
  /** The index of the chapter that each battle was fought in. */
  readonly chapters?: readonly number[];
  /** Whether each trial for a job was won. */
  readonly jobTrials?: readonly boolean[];
  /** What only the JSON adds to that entry, since no table has room for it. */
  readonly details?: { readonly battles: readonly BattleRecord[] };
  readonly game_seconds: number;
  readonly replay: SavedReplay | null;
  /** Of each hero that it set out with. */
  readonly levels?: readonly { readonly inChapter2: number; readonly atEnd: number }[];
}

/** A replay is large, so only a run that is asked for one sends it back. */
type Job<Options> = Options & { readonly isRecorded: boolean };

/** How chapter 2's first battle ended. */
function earlyInChapter2(report: ExpeditionReport): BattleSummary | undefined {
  const summaries = report.log.flatMap(({ command }) =>
    command.type === 'finishBattle' ? command.summary : [],
  );
  return summaries[chaptersOf(report).indexOf(1)];
}

function endlessResultOf(run: Expedition): Row {
  const hardships = hardshipsOf(CATALOGUE, run).map(({ hardship }) => hardship.id);
  return { depth: depthCleared(CATALOGUE, run), hardships };
}

function chaptersOf({ log }: ExpeditionReport): number[] {
  const chapters: number[] = [];
  let chapter = -1;
  for (const { command } of log) {
    if (command.type === 'march') chapter += 1;
    if (command.type === 'finishBattle') chapters.push(chapter);
  }
  return chapters;
}

export function expedition({ isRecorded, ...options }: Job<ExpeditionOptions>): PlayedRun {
  const report = playExpedition(CATALOGUE, options);
  const { seed, won, chapter_index, hash, game_seconds, battles, records, offered, taken } = report;
  const heroes = heroesOf(report.expedition).slice(0, CATALOGUE.expeditionTuning.party.length);
  const early = earlyInChapter2(report);
  const cards = ownedCards(report.expedition).map(({ card }) => card.card_id);
  const held = [...cards, ...report.expedition.run_state.relics];
  const modules = report.expedition.run_state.modules.map(({ module_id }) => module_id);
  const traits = report.expedition.run_state.party_state.heroes.flatMap((hero) => hero.traits);
  const finished = { mode: 'expedition', run: report.expedition, summary: null } as const;
  const score = scoreOf(CATALOGUE, finished).total;
  const forged = report.log.filter(({ command }) => command.type === 'forgeCard').length;
  const further = options.endless && endlessResultOf(report.expedition);
  const result = { seed, won, chapter_index, hash, score, traits, forged, modules, ...further };
  const replay = isRecorded
    ? savedReplay(RULES_HASH, expeditionReplay(report.expedition, report.log.flatMap(entriesOf)))
    : null;
  return {
    result,
    details: { battles: records },
    chapters: chaptersOf(report),
    jobTrials: report.log.flatMap(({ command }) =>
      command.type === 'finishJobTrial' ? command.victory : [],
    ),
    won,
    game_seconds,
    replay,
    battles,
    maps: records.map(({ map_id }) => map_id),
    held,
    offered,
    taken,
    heroes,
    levels: heroes.map(({ level }, index) => ({
      inChapter2: early?.heroes[index]?.level ?? level,
      atEnd: level,
    })),
  };
}

/** A stage is one battle, so it has one chapter. */
export function stage({ isRecorded, ...options }: Job<StageOptions>): PlayedRun {
  const { summary, stars, hero, log, attempt } = playStage(CATALOGUE, options);
  const fought = { summary, commands: log };
  const { victory: won, hash, core_health: lives, ticks, kpi } = summary;
  const result = {
    seed: options.seed,
    won,
    chapter_index: 0,
    hash,
    stars,
    lives,
    ...(options.endless && { waves: summary.waves_held ?? 0 }),
  };
  const game_seconds = Math.round(ticks / TICKS_PER_SECOND);
  return {
    result,
    won,
    game_seconds,
    replay: isRecorded
      ? savedReplay(RULES_HASH, stageReplay({ hero, upgrades: {} }, attempt, fought))
      : null,
    battles: [kpi],
    maps: [options.stageId],
    held: [],
    heroes: summary.heroes,
  };
}

/** Trials has one chapter, and no clock. */
export function trial({ isRecorded, ...options }: Job<TrialsOptions>): PlayedRun {
  const { seed, won, hash, duelsWon, log, run, offered, taken } = playTrials(CATALOGUE, options);
  const held = [...run.deck.map((card) => card.card_id), ...run.relics];
  const result = { seed, won, chapter_index: 0, hash, duels_won: duelsWon, job: run.job_id };
  const replay = isRecorded
    ? savedReplay(RULES_HASH, trialsReplay(run, trialsEntriesOf(log)))
    : null;
  return {
    result,
    won,
    game_seconds: 0,
    replay,
    battles: [],
    held,
    offered,
    taken,
    heroes: [heroOf(CATALOGUE, run)],
  };
}
