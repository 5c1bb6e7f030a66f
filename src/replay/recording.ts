import type { BattleSummary } from '../rules/battle/summary';
import { appendCommand, type LoggedCommand } from '../rules/core/commandLog';
import { hashOf } from '../rules/core/hash';
import type { DuelCommand } from '../rules/duel/state';
import type { ExpeditionCommand } from '../rules/expedition/commands';
import { hashOfRun } from '../rules/expedition/expedition';
import type { Expedition } from '../rules/expedition/state';
import type { Attempt, Progress } from '../rules/frontier/definitions';
import type { TrialsRun } from '../rules/trials/definitions';
import type { TrialsCommand } from '../rules/trials/run';
import type {
  BattleRecord,
  BattleReplay,
  DuelRecord,
  ExpeditionEntry,
  ExpeditionReplay,
  RunLog,
  StageReplay,
  TrialsEntry,
  TrialsReplay,
} from './replay';

export interface FoughtBattle {
  readonly summary: BattleSummary;
  readonly commands: BattleRecord['commands'];
}

/** A command of an Expedition. One that ends a fight comes with the commands that played it. */
interface PlayedCommand {
  readonly command: ExpeditionCommand;
  readonly battle?: BattleRecord['commands'];
  readonly duel?: DuelRecord;
}

function recordOf({ summary, commands }: FoughtBattle): BattleRecord {
  return { ticks: summary.ticks, commands };
}

/** A log with a gap in it can never be played, so nothing is added to one. */
export function extended<Entry>(log: RunLog<Entry>, entries: readonly Entry[]): RunLog<Entry> {
  return typeof log === 'string' ? log : [...log, ...entries];
}

export function entriesOf({ command, battle = [], duel = [] }: PlayedCommand): ExpeditionEntry[] {
  switch (command.type) {
    case 'setSeed':
      return [];
    case 'finishBattle':
      return [{ battle: recordOf({ summary: command.summary, commands: battle }) }];
    case 'finishJobTrial':
    case 'finishEventDuel':
      return [{ duel }];
    default:
      return [{ choice: command }];
  }
}

/** From a log in which each duel's commands are followed by its `finishDuel`. */
export function trialsEntriesOf(
  log: readonly LoggedCommand<DuelCommand | TrialsCommand>[],
): TrialsEntry[] {
  const entries: TrialsEntry[] = [];
  const open: LoggedCommand<DuelCommand>[] = [];
  for (const { command } of log) {
    switch (command.type) {
      case 'play':
      case 'choose':
      case 'usePotion':
      case 'endTurn':
      case 'concede':
        appendCommand(open, 0, command);
        break;
      case 'finishDuel':
        entries.push({ duel: open.splice(0) });
        break;
      default:
        entries.push({ choice: command });
    }
  }
  return entries;
}

export function expeditionReplay(
  run: Expedition,
  entries: readonly ExpeditionEntry[],
): ExpeditionReplay {
  const { seed, origin, daily, legends } = run.run_state;
  return {
    kind: 'expedition',
    seed,
    origin,
    ...(daily && { daily }),
    ...(legends.length > 0 && { legends }),
    hash: hashOfRun(run),
    entries,
  };
}

/** `run` is the Expedition as it was when the battle began. */
export function battleReplay(run: Expedition, fought: FoughtBattle): BattleReplay {
  const { seed } = run.run_state;
  return { kind: 'battle', seed, hash: fought.summary.hash, run, battle: recordOf(fought) };
}

export function stageReplay(
  { hero, upgrades }: Pick<Progress, 'hero' | 'upgrades'>,
  attempt: Attempt,
  fought: FoughtBattle,
): StageReplay {
  const { hash } = fought.summary;
  return { kind: 'stage', ...attempt, hash, hero, upgrades, battle: recordOf(fought) };
}

export function trialsReplay(run: TrialsRun, entries: readonly TrialsEntry[]): TrialsReplay {
  const { seed, origin, class_id, race_id, difficulty, oaths } = run;
  return {
    kind: 'trials',
    seed,
    origin,
    hash: hashOf(run),
    class_id,
    race_id,
    difficulty,
    oaths,
    entries,
  };
}
