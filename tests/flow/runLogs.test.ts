import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { playBattle } from '../../src/bots/battle/playBattle';
import { playTrials } from '../../src/bots/trials/playTrials';
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH } from '../../src/content/rulesHash';
import { screenOf } from '../../src/flow/screens';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { expeditionReplay, trialsEntriesOf, trialsReplay } from '../../src/replay/recording';
import { hashOfRun } from '../../src/rules/expedition/expedition';
import { FILES } from '../../src/save/files';
import { RUN_LOG_FORMAT, TRIALS_LOG_FORMAT } from '../../src/save/runLogs';
import { decode } from '../../src/save/slot';
import { findOpening } from '../e2e/opening';
import { openExpedition, playEntry } from '../support/expeditionFlow';
import { hashFromFile } from '../support/replays';
import { memoryStorage } from '../support/storage';
import { modeInput } from '../support/modes';

const { seed, nodeId } = findOpening('easy');

async function inFirstBattle() {
  const game = await openExpedition('new_expedition', { seed: 'replaced' });
  game.send({ type: 'setSeed', seed });
  game.send({ type: 'setDifficulty', difficulty: 'easy' });
  game.send({ type: 'march' });
  game.send({ type: 'chooseNode', nodeId });
  return game;
}

function openTrials(storage = memoryStorage()) {
  return createActor(trialsMachine, {
    input: modeInput(storage, { seed: 'climb', resume: false }),
  }).start();
}

describe('an Expedition’s log', () => {
  it('replays a run whose seed was typed in, after the run has ended and the page was reloaded', async () => {
    const game = await inFirstBattle();
    game.battle().send({ type: 'giveUp' });
    const { expedition, log } = (await openExpedition('continue', game)).context();
    expect(await hashFromFile(expeditionReplay(expedition, log.entries))).toBe(
      hashOfRun(expedition),
    );
  });

  it.each([
    ['not_kept', 'missing', () => null],
    ['not_kept', 'cut short', (text) => text.slice(0, 50)],
    ['not_kept', 'of another save', (text) => text.replace(/"run_hash":"/, '$&0')],
    ['other_rules', 'of other rules', (text) => text.replace(RULES_HASH, 'earlier')],
  ])('is %s when it is %s, and the run plays on', async (gap, _, change) => {
    const { storage } = await inFirstBattle();
    const text = change(storage.read(FILES.runLog));
    if (text === null) storage.remove(FILES.runLog);
    else storage.write(FILES.runLog, text);
    const game = await openExpedition('continue', { storage });
    expect(game.state()).toBe('battle');
    expect(game.context().log.entries).toBe(gap);
  });

  it('keeps the last battle of a run that has no log, through a reload and a viewing', async () => {
    const { storage } = await inFirstBattle();
    storage.remove(FILES.runLog);
    const fought = await openExpedition('continue', { storage });
    const { setup } = fought.battle().battle;
    const { summary, log } = playBattle(CATALOGUE, setup, wagonPolicy('skilled', setup.seed));
    playEntry(fought, { command: { type: 'finishBattle', summary }, battle: log });

    const game = await openExpedition('continue', { storage });
    const { entries, last_battle: replay } = game.context().log;
    expect(entries).toBe('not_kept');
    expect(await hashFromFile(replay)).toBe(summary.hash);

    const stored = storage.readAll();
    game.root.send({ type: 'watch', replay });
    expect(screenOf(game.root.getSnapshot())).toBe('replay');
    game.root.send({ type: 'back' });
    expect(game.root.getSnapshot().context.replay).toBeNull();
    expect(game.state()).toHaveProperty('battle_reward');
    expect(storage.readAll()).toEqual(stored);
  }, 30_000);
});

describe('a Trials log', () => {
  it('survives a reload at every command, and verifies', async () => {
    const unbroken = playTrials(CATALOGUE, { seed: 'climb', classId: 'archer', bot: 'random' });
    const storage = memoryStorage();
    openTrials(storage).send({ type: 'begin', classId: 'archer' });
    for (const entry of trialsEntriesOf(unbroken.log)) {
      for (const { command } of entry.duel ?? []) {
        const trials = openTrials(storage);
        trials.send({ type: 'fight' });
        trials.getSnapshot().context.session.send(command);
      }
      openTrials(storage).send(
        entry.duel ? { type: 'duel_over' } : { type: 'choose', command: entry.choice },
      );
    }
    const trials = openTrials(storage);
    const { run, log } = trials.getSnapshot().context;
    expect(await hashFromFile(trialsReplay(run, log.entries))).toBe(unbroken.hash);
    trials.send({ type: 'again' });
    expect(Object.keys(storage.readAll())).toEqual(['hall_arrivals_v1.json']);
  }, 30_000);

  it('has a gap once it has been dropped', () => {
    const storage = memoryStorage();
    openTrials(storage).send({ type: 'begin', classId: 'archer' });
    storage.remove(FILES.trialsLog);
    expect(openTrials(storage).getSnapshot().context.log.entries).toBe('not_kept');
  });
});

it.each([RUN_LOG_FORMAT, TRIALS_LOG_FORMAT])('reads a $store of version 1 whole', (format) => {
  const text = readFileSync(new URL(`../fixtures/${FILES[format.store]}`, import.meta.url), 'utf8');
  const { save_version, last_battle, ...log } = JSON.parse(text);
  const battle = last_battle ? { ...last_battle, rules_hash: log.rules_hash } : null;
  expect(decode(format, text)).toEqual({
    status: 'ok',
    value: { ...log, carried: null, last_battle: battle },
  });
});
