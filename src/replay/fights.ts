import { ticksOf } from '../rules/battle/clock';
import { wavesPassed } from '../rules/battle/endless/waveWindow';
import type { BattleSetup } from '../rules/battle/setup';
import { summaryOf, type BattleSummary } from '../rules/battle/summary';
import type { Catalogue } from '../rules/catalogue';
import { phrase, type Phrase } from '../rules/core/phrase';
import type { DuelSetup } from '../rules/duel/definitions';
import * as duels from '../rules/duel/duel';
import type { Duel } from '../rules/duel/state';
import type { FinishedRun } from '../rules/hall/finishedRun';
import { BattleTape } from './battleTape';
import type { BattleRecord, DuelRecord } from './replay';
import type { Step } from './steps';

/** Work that stops now and then to say how many ticks it has just played. */
export type Playing<Result> = Generator<number, Result, void>;

/** The rules that a replay is played by, and the steps found so far. */
export interface Playback {
  readonly catalogue: Catalogue;
  readonly steps: Step[];
  /** The whole run or stage, once it has been played to its end. */
  finished?: FinishedRun;
}

const TICKS_AT_A_TIME = ticksOf(2);

export function diverge(how: string): never {
  throw new Error(how);
}

/** Fights a recorded battle again, and adds it to the steps. */
export function* refight(
  playback: Playback,
  title: Phrase,
  setup: BattleSetup,
  record: BattleRecord,
): Playing<BattleSummary> {
  const tape = BattleTape.open(playback.catalogue, structuredClone(setup), record);
  const { state } = tape.battle;
  // An endless battle lets go of its waves, so they are noted as they pass.
  const waveTicks: number[] = [];
  do {
    const ticks = Math.min(TICKS_AT_A_TIME, record.ticks - state.tick);
    if (!tape.windTo(state.tick + ticks))
      diverge(`a battle went another way at tick ${state.tick}`);
    const unnoted = state.waves.slice(waveTicks.length - wavesPassed(state));
    waveTicks.push(...unnoted.map(({ startedAt }) => startedAt));
    yield ticks;
  } while (state.tick < record.ticks);
  if (!tape.isPlayedOut) diverge(`a battle did not end at tick ${record.ticks}`);

  const summary = summaryOf(tape.battle);
  playback.steps.push({
    kind: 'battle',
    title,
    victory: summary.victory,
    setup,
    record,
    summary,
    waveTicks,
  });
  return summary;
}

/** The duel after these commands. */
export function duelAfter(catalogue: Catalogue, setup: DuelSetup, record: DuelRecord): Duel {
  const duel = duels.createDuel(catalogue, setup);
  for (const { command } of record) {
    const outcome = duels.applyCommand(duel, command);
    if (!outcome.ok) diverge(`a duel refused ${command.type} (${outcome.reason})`);
  }
  return duel;
}

/** Plays a recorded duel again, and adds it to the steps. */
export function reduel(
  playback: Playback,
  setup: DuelSetup,
  record: DuelRecord,
): duels.DuelSummary {
  const duel = duelAfter(playback.catalogue, setup, record);
  if (!duel.state.result) diverge('a duel did not end');
  const summary = duels.summaryOf(duel);
  const title = phrase(`encounter.${setup.encounterId}.name`);
  playback.steps.push({
    kind: 'duel',
    title,
    victory: summary.won,
    setup,
    record,
    turns: summary.turns,
  });
  return summary;
}
