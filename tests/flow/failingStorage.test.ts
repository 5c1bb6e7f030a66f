import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { loadRun, saveRun } from '../../src/flow/expedition/saves';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { heroesOf } from '../../src/rules/expedition/party';
import { FILES } from '../../src/save/files';
import { RUN_FORMAT } from '../../src/save/run';
import { openSlot } from '../../src/save/slot';
import { TRIALS_FORMAT } from '../../src/save/trials';
import { after, battleEnd, edited, reach } from '../support/expedition';
import { savedProgress, startFrontier } from '../support/frontier';
import { memoryStorage, reloaded } from '../support/storage';
import { modeInput } from '../support/modes';

type Storage = ReturnType<typeof memoryStorage>;

const open = (machine, storage: Storage) =>
  createActor(machine, { input: modeInput(storage, { seed: 'acorn', resume: true }) }).start();

function saved(run): Storage {
  const storage = memoryStorage();
  saveRun(
    storage,
    edited(run, ({ run_state }) => (run_state.gold += 1)),
  );
  saveRun(storage, run);
  return storage;
}

/** Plays once for each change that `play` makes, with storage failing there, or from there on. */
function* failures(before: Storage, play: (storage: Storage) => void, how: 'once' | 'onwards') {
  const sound = reloaded(before);
  play(sound);
  expect(sound.disk.changes).toBeGreaterThan(1);
  for (let nth = 0; nth < sound.disk.changes; nth += 1) {
    const storage = reloaded(before);
    storage.disk.fails = (change) => (how === 'once' ? change === nth : change >= nth);
    play(storage);
    yield { storage, sound };
  }
}

describe('storage that fails at any write', () => {
  const inBattle = reach('battle');

  /** Wins the battle, takes its reward and walks on. */
  function winAndClaim(storage: Storage) {
    const states = [inBattle];
    const flow = open(expeditionMachine, storage);
    sessionOf(flow.getSnapshot().children.battle).send({ type: 'callWave' });
    flow.send({ type: 'battle_ended', summary: battleEnd(inBattle).summary, commands: [] });
    flow.stop();
    states.push(flow.getSnapshot().context.expedition);
    const next = open(expeditionMachine, storage);
    for (let step = 0; step < 2; step += 1) {
      next.send(legalCommands(CATALOGUE, next.getSnapshot().context.expedition)[0]);
      states.push(next.getSnapshot().context.expedition);
    }
    return states;
  }

  it.each(['once', 'onwards'] as const)('%s, plays on, and grants a reward once', (how) => {
    const states = winAndClaim(saved(inBattle));
    for (const { storage, sound } of failures(saved(inBattle), winAndClaim, how)) {
      expect(loadRun(modeInput(storage))).toEqual(loadRun(modeInput(sound)));
      const reachable = storage.isBehind() ? states : [loadRun(modeInput(sound))];
      expect(reachable).toContainEqual(loadRun(modeInput(reloaded(storage))));

      storage.disk.fails = () => false;
      storage.remove(FILES.hints);
      expect([storage.isBehind(), loadRun(modeInput(reloaded(storage)))]).toEqual([
        false,
        loadRun(modeInput(sound)),
      ]);
    }
  });

  it('keeps a battle’s journal for as long as the save after it does not fit', () => {
    const storage = saved(inBattle);
    const flow = open(expeditionMachine, storage);
    sessionOf(flow.getSnapshot().children.battle).send({ type: 'callWave' });
    const journal = storage.read(FILES.journal);
    storage.disk.full = true;
    flow.send({ type: 'battle_ended', summary: battleEnd(inBattle).summary, commands: [] });
    expect([storage.read(FILES.journal), reloaded(storage).read(FILES.journal)]).toEqual([
      null,
      journal,
    ]);
  });

  it('loses none of Frontier’s choices while the page stays open', () => {
    function play(storage: Storage) {
      const game = startFrontier(storage);
      game.enter('meadow_road');
      game.session().send({ type: 'giveUp' });
      game.session().leave();
    }
    for (const { storage } of failures(memoryStorage(), play, 'onwards')) {
      expect(savedProgress(storage)?.stars).toEqual({ meadow_road: 0 });
      expect(startFrontier(reloaded(storage)).actor.getSnapshot().status).toBe('active');
    }
  });
});

describe('a defeat is not undone', () => {
  /** By a reload, or by damage to the save and a return to the backup. */
  function* waysBack(storage: Storage, format) {
    yield reloaded(storage);
    const restored = reloaded(storage);
    const backup = openSlot(restored, format).readBackup();
    if (backup.status !== 'ok' || restored.read(FILES[format.store]) === null) return;
    openSlot(restored, format).write(backup.value);
    yield restored;
  }

  function everyFailure(before: Storage, lose: (storage: Storage) => void) {
    const full = reloaded(before);
    full.disk.full = true;
    lose(full);
    return [full, ...[...failures(before, lose, 'once')].map(({ storage }) => storage)];
  }

  it('in an Expedition', () => {
    function lose(storage: Storage) {
      const session = sessionOf(open(expeditionMachine, storage).getSnapshot().children.battle);
      session.send({ type: 'giveUp' });
    }
    for (const storage of everyFailure(saved(reach('battle')), lose)) {
      for (const way of waysBack(storage, RUN_FORMAT)) expect(loadRun(modeInput(way))).toBeNull();
    }
  });

  it.each(['before', 'after'])('in Trials, %s its result is dismissed', (when) => {
    const begun = memoryStorage();
    open(trialsMachine, begun).send({ type: 'begin', classId: 'archer' });
    function lose(storage: Storage) {
      const flow = open(trialsMachine, storage);
      flow.send({ type: 'fight' });
      flow.getSnapshot().context.session.send({ type: 'endTurn' });
      flow.getSnapshot().context.session.send({ type: 'concede' });
      if (when === 'after') flow.send({ type: 'duel_over' });
    }
    for (const storage of everyFailure(begun, lose)) {
      for (const way of waysBack(storage, TRIALS_FORMAT)) {
        const flow = open(trialsMachine, way);
        flow.send({ type: 'duel_over' });
        expect(['trial_result', 'class_select']).toContain(flow.getSnapshot().value);
      }
    }
  });

  it('in a job trial, by the backup', () => {
    const ready = edited(reach('route'), (run) => (heroesOf(run)[0].level = 10));
    const onJobTrial = after(ready, { type: 'startTrial', heroId: 'hero_1' });
    const storage = saved(onJobTrial);
    saveRun(storage, after(onJobTrial, { type: 'finishJobTrial', victory: false }));
    expect(openSlot(storage, RUN_FORMAT).readBackup().status).toBe('missing');
  });
});
