import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import type { TowerKind } from '../../rules/battle/definitions';
import type { BattleKpi } from '../../rules/battle/kpi';
import type { LoggedCommand } from '../../rules/core/commandLog';
import type { Difficulty } from '../../rules/core/difficulty';
import { lowestBy, sumOf } from '../../rules/core/numbers';
import { pickOne, shuffled, streamOf, type Random } from '../../rules/core/random';
import { summaryOf } from '../../rules/duel/duel';
import type { DuelCommand } from '../../rules/duel/state';
import { battleSetupOf } from '../../rules/expedition/battles';
import type { ExpeditionCommand } from '../../rules/expedition/commands';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import { depthOf } from '../../rules/expedition/endless/chapters';
import { canWalkOn } from '../../rules/expedition/endless/crossroads';
import { applyCommand, hashOfRun } from '../../rules/expedition/expedition';
import { endOfDuel, pendingDuelOf } from '../../rules/expedition/duels';
import { legalCommands } from '../../rules/expedition/legalCommands';
import { createExpedition } from '../../rules/expedition/newExpedition';
import { heroesOf } from '../../rules/expedition/party';
import { pendingOf, required } from '../../rules/expedition/position';
import type { Expedition } from '../../rules/expedition/state';
import type { FieldCommand } from '../../rules/showdown/commands';
import { wagonPolicy } from '../battle/battleBots';
import type { Policy } from '../battle/policy';
import type { Bot, System } from '../bot';
import { playDuel } from '../duel/playDuel';
import type { OfferCounts } from '../offerCounts';
import { playOnRecord, type BattleRecord } from './battleRecord';
import { countChoice } from './countChoice';
import { chooseAsNovice } from './novice';
import { worthOfCommand } from './skilled';
import { outlookOf } from './worth';
import { createDailyExpedition } from '../../rules/expedition/dailyRoad';

/** Many times what the longest run needs. */
const COMMAND_LIMIT = 5000;

const GIVE_UP: Policy = () => ({ type: 'giveUp' });

export interface PartyMember {
  readonly raceId: string;
  readonly classId: string;
}

export interface ExpeditionOptions {
  readonly seed: string;
  readonly bot: Bot;
  readonly difficulty: Difficulty;
  /** The usual party, unless given. A `random` one follows from the seed. */
  readonly party?: readonly PartyMember[] | 'random';
  readonly oaths?: readonly string[];
  /** A date, whose road takes the place of the seed, difficulty, party and oaths. */
  readonly daily?: string;
  readonly without?: System;
  /** The one kind of tower that `skilled` may build. */
  readonly only?: TowerKind;
  /** Whether it walks on after a victory, until it falls. */
  readonly endless?: boolean;
}

/** A command of the run. One that ends a fight comes with the commands that played it. */
export interface RunEntry {
  readonly command: ExpeditionCommand;
  readonly battle?: readonly LoggedCommand<FieldCommand>[];
  readonly duel?: readonly LoggedCommand<DuelCommand>[];
}

interface Answer extends RunEntry {
  readonly record?: BattleRecord;
}

export interface ExpeditionReport extends OfferCounts {
  readonly seed: string;
  readonly won: boolean;
  readonly chapter_index: number;
  readonly hash: string;
  /** The time spent in battles. */
  readonly game_seconds: number;
  readonly battles: readonly BattleKpi[];
  /** One for each of `battles`. */
  readonly records: readonly BattleRecord[];
  readonly expedition: Expedition;
  /** Played from `createExpedition` with the same seed, it reaches the same hash. */
  readonly log: readonly RunEntry[];
}

function preparation(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  { seed, difficulty, oaths, party = [] }: ExpeditionOptions,
): ExpeditionCommand[] {
  const random = streamOf(seed, 'party');
  const anyone = (): PartyMember => ({
    raceId: pickOne(random, Object.keys(catalogue.races)),
    classId: pickOne(random, Object.keys(catalogue.classes)),
  });
  const casting = heroesOf(expedition).flatMap(
    ({ hero_id: heroId }, index): ExpeditionCommand[] => {
      const member = party === 'random' ? anyone() : party[index];
      return member ? [{ type: 'setHero', heroId, ...member }] : [];
    },
  );
  const swearing: ExpeditionCommand[] = oaths ? [{ type: 'setOaths', oaths }] : [];
  return [{ type: 'setDifficulty', difficulty }, ...swearing, ...casting];
}

function choose(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  { bot, without }: ExpeditionOptions,
  random: Random,
): ExpeditionCommand | undefined {
  const commands = legalCommands(catalogue, expedition);
  switch (bot) {
    case 'idle':
      return commands[0];
    case 'random': {
      const { type } = pickOne(random, [
        ...new Map(commands.map((each) => [each.type, each])).values(),
      ]);
      return pickOne(
        random,
        commands.filter((command) => command.type === type),
      );
    }
    case 'novice':
      return chooseAsNovice(catalogue, expedition, commands, random);
    case 'skilled': {
      const outlook = outlookOf(catalogue, expedition, without);
      return lowestBy(shuffled(random, commands), (command) => -worthOfCommand(outlook, command));
    }
  }
}

function answer(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  options: ExpeditionOptions,
  random: Random,
): Answer {
  const { bot } = options;
  switch (expedition.run_state.pending.kind) {
    case 'battle': {
      const setup = battleSetupOf(catalogue, expedition);
      // Enemies grow no further from there, so a bot that is still standing might never fall.
      const isDone = depthOf(catalogue, expedition) > catalogue.endlessTuning.growsUntil;
      const policy = isDone ? GIVE_UP : wagonPolicy(bot, setup.seed, options);
      const { summary, log, record } = playOnRecord(catalogue, setup, policy);
      return { command: { type: 'finishBattle', summary }, battle: log, record };
    }
    case 'event_duel':
    case 'trial': {
      const duel = playDuel(catalogue, pendingDuelOf(catalogue, expedition), bot);
      return { command: endOfDuel(expedition, summaryOf(duel)), duel: duel.log };
    }
    default:
      return { command: required(choose(catalogue, expedition, options, random), 'command') };
  }
}

/** Plays one Expedition, answering whatever the rules say is pending until it ends. */
export function playExpedition(
  catalogue: ExpeditionCatalogue,
  options: ExpeditionOptions,
): ExpeditionReport {
  const { seed, bot, daily } = options;
  const random = streamOf(seed, 'bot', bot);
  const log: RunEntry[] = [];
  const records: BattleRecord[] = [];
  const counts: OfferCounts = { offered: {}, taken: {} };
  let expedition = daily
    ? createDailyExpedition(catalogue, { date: daily, is_practice: true })
    : createExpedition(catalogue, seed);

  function send({ record, ...entry }: Answer): void {
    const outcome = applyCommand(catalogue, expedition, entry.command);
    if (!outcome.ok)
      throw new Error(
        `The run "${seed}" refused the bot's ${entry.command.type} (${outcome.reason})`,
      );
    if (record) records.push(record);
    countChoice(catalogue, expedition, entry.command, counts);
    expedition = outcome.state;
    log.push(entry);
  }

  for (const command of daily ? [] : preparation(catalogue, expedition, options)) send({ command });
  while (expedition.run_state.pending.kind !== 'run_result') {
    if (log.length > COMMAND_LIMIT) throw new Error(`The run "${seed}" has stalled`);
    send(answer(catalogue, expedition, options, random));
    if (options.endless && canWalkOn(expedition)) send({ command: { type: 'walkOn' } });
  }
  const summaries = log.flatMap(({ command }) =>
    command.type === 'finishBattle' ? command.summary : [],
  );
  return {
    seed,
    won: !pendingOf(expedition, 'run_result').defeat || expedition.run_state.endless !== undefined,
    chapter_index: expedition.run_state.chapter_index,
    hash: hashOfRun(expedition),
    game_seconds: Math.round(sumOf(summaries, ({ ticks }) => ticks) / TICKS_PER_SECOND),
    battles: summaries.map(({ kpi }) => kpi),
    records,
    ...counts,
    expedition,
    log,
  };
}
