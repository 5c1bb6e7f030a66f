import type { Page } from '@playwright/test';
import { playBattle, type PlayedBattle } from '../../src/bots/battle/playBattle';
import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { playStage } from '../../src/bots/frontier/playStage';
import { CATALOGUE } from '../../src/content/catalogue';
import { BattleSession } from '../../src/play/battle/session';
import { BattleTape } from '../../src/replay/battleTape';
import type { Battle } from '../../src/rules/battle/battle';
import { createBattle } from '../../src/rules/battle/simulation';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import type { Expedition } from '../../src/rules/expedition/state';
import type { Challenge } from '../../src/rules/frontier/definitions';
import { stageSetupOf } from '../../src/rules/frontier/stageBattle';
import type { FieldCommand } from '../../src/rules/showdown/commands';
import type { TrialsRun, TrialsStep } from '../../src/rules/trials/definitions';
import { pickOne, streamOf } from '../../src/rules/core/random';
import { ladderOf, waysAfter, type Way } from '../../src/rules/trials/ways';
import { applyCommand, legalChoices, startRun } from '../../src/rules/trials/run';
import { playTrials } from '../../src/bots/trials/playTrials';
import { EXPEDITION_JOURNAL, FRONTIER_JOURNAL } from '../../src/save/battleJournal';
import { RUN_FORMAT } from '../../src/save/run';
import { openSlot } from '../../src/save/slot';
import { TRIALS_FORMAT } from '../../src/save/trials';
import { attemptAt, progressWith, storageWith } from '../support/frontier';
import { CONTENT } from '../support/modes';
import { memoryStorage } from '../support/storage';
import { expect, openGame } from './game';
import { foesInView } from './opening';
import { nearly } from '../support/forging';

export type Saves = ReturnType<typeof memoryStorage>;

/** Opens the title with these saves in the browser, and no others. */
export async function openWithSaves(page: Page, saves: Saves, query = '') {
  await page.goto('/favicon.svg');
  await page.evaluate(
    (items) => {
      localStorage.clear();
      for (const [key, text] of items) localStorage.setItem(key, text);
    },
    [...saves.disk.items],
  );
  await openGame(page, query);
}

/** The journal of the Expedition's battle, as the browser holds it now. */
export async function journalOf(page: Page) {
  const saves = memoryStorage(await page.evaluate(() => ({ ...localStorage })));
  return openSlot(saves, EXPEDITION_JOURNAL).read();
}

/** The battle as the browser has saved it, with the commands given so far. */
export async function savedIn(page: Page, { setup }: Battle) {
  const journal = await journalOf(page);
  if (journal.status !== 'ok') throw new Error('The battle has no journal');
  const { tick, commands } = journal.value;
  const battle = createBattle(CATALOGUE, setup);
  new BattleTape(battle, { ticks: tick, commands }).windTo(tick);
  return { battle, commands: commands.map(({ command }) => command) };
}

export async function expectLastCommand(page: Page, command: Partial<FieldCommand>) {
  async function lastCommand() {
    const journal = await journalOf(page);
    return journal.status === 'ok' ? { ...journal.value.commands.at(-1)?.command } : {};
  }
  await expect.poll(lastCommand).toMatchObject(command);
}

export function savedRun(run: Expedition): Saves {
  const saves = memoryStorage();
  openSlot(saves, RUN_FORMAT).write(run);
  return saves;
}

function replay(session: BattleSession, log: PlayedBattle['log']) {
  for (const { tick, command } of log) {
    session.runTo(tick);
    session.send(command);
  }
  session.runTo(Infinity);
}

/** A run in its battle, which is saved as `play` leaves it. */
export function savedBattle(run: Expedition, play: (session: BattleSession) => void): Saves {
  const saves = savedRun(run);
  const setup = battleSetupOf(CATALOGUE, run);
  const journal = openSlot(saves, EXPEDITION_JOURNAL);
  const session = new BattleSession({ ...CONTENT, setup, journal, resume: false });
  play(session);
  session.dispose();
  return saves;
}

/** A run in its battle, which a skilled bot has fought to its end. */
export function savedVictory(run: Expedition): Saves {
  const setup = battleSetupOf(CATALOGUE, run);
  const { log } = playBattle(CATALOGUE, setup, wagonPolicy('skilled', setup.seed));
  return savedBattle(run, (session) => replay(session, log));
}

/** Calls the second wave early, so that its pick is open with an enemy still in view. */
export function fightToPick(session: BattleSession) {
  const { battle } = session;
  session.send({ type: 'callWave' });
  while (!battle.state.pick && !battle.state.result) {
    session.runTo(battle.state.tick + 1);
    if (foesInView(battle).length > 0) session.send({ type: 'callWave' });
  }
}

/** Frontier's first stage, which a bot has fought to its end. */
export function savedStage(bot: 'idle' | 'skilled', challenge?: Challenge): Saves {
  const difficulty = bot === 'idle' ? 'hard' : 'easy';
  const attempt = attemptAt('meadow_road', { difficulty, variant: challenge });
  const progress = progressWith({ attempt });
  const saves = storageWith(progress);
  const { stage_id: stageId, seed } = attempt;
  const { log } = playStage(CATALOGUE, {
    stageId,
    seed,
    difficulty,
    bot,
    challenge,
    hero: progress.hero,
  });
  const setup = stageSetupOf(CATALOGUE, progress, attempt);
  const journal = openSlot(saves, FRONTIER_JOURNAL);
  replay(new BattleSession({ ...CONTENT, setup, journal, resume: false }), log);
  return saves;
}

/** A climb that awaits this, with every duel before it ended as a bot's first was. */
export function savedTrials(step: TrialsStep): Saves {
  const options = { seed: 'tour', classId: 'magician', bot: 'skilled' } as const;
  const win = playTrials(CATALOGUE, options)
    .log.map(({ command }) => command)
    .find((command) => command.type === 'finishDuel')!;
  const ending = {
    ...win,
    summary: {
      ...win.summary,
      won: step !== 'lost',
      forging: step === 'anvil' ? [nearly('Spillage', 0).forging!] : [],
    },
    figures: step === 'deed' ? { heaviestBlow: 99 } : {},
  };
  const random = streamOf(options.seed);
  const start = startRun(CATALOGUE, options.seed, options.classId);
  let run = start;
  while (run.pending !== step) {
    const choices = legalChoices(CATALOGUE, run);
    const outcome = applyCommand(CATALOGUE, run, choices[0] ? pickOne(random, choices) : ending);
    // A climb that ends without passing the step is followed by one along other ways.
    run = outcome.ok ? outcome.state : start;
  }
  return savedClimb(run);
}

export function savedClimb(run: TrialsRun): Saves {
  const saves = memoryStorage();
  openSlot(saves, TRIALS_FORMAT).write({ run });
  return saves;
}

/** A magician's climb whose next duel is this encounter. */
export function trialsAgainst(encounterId: string, own: Partial<TrialsRun>): TrialsRun {
  for (let number = 0; number < 100; number += 1) {
    const seed = `climb${number}`;
    const ladder = ladderOf(CATALOGUE, seed);
    const goal = ladder.flat().find(({ encounter }) => encounter.id === encounterId);
    // An opening duel is wanted first, where its enemies have their printed numbers.
    if (!goal || (goal.encounter.tier === 'opening' && goal.rung > 0)) continue;
    const ways: Way[] = [goal];
    for (const rung of ladder.slice(0, goal.rung).toReversed()) {
      ways.unshift(rung.find((way) => waysAfter(ladder, way).includes(ways[0]!))!);
    }
    const route = ways.map(({ lane }) => lane);
    return { ...startRun(CATALOGUE, seed, 'magician'), duels_won: goal.rung, route, ...own };
  }
  throw new Error(`No climb meets "${encounterId}"`);
}
