import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { saveRun } from '../../src/flow/expedition/saves';
import type { Departure } from '../../src/flow/mode';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { verify } from '../../src/play/replay/openReplay';
import { expeditionReplay } from '../../src/replay/recording';
import { sharedRunOf } from '../../src/replay/sharedRun';
import { openNodes } from '../../src/rules/expedition/graph';
import { firstTries } from '../../src/save/dailyTries';
import { FILES } from '../../src/save/files';
import { replayText } from '../../src/save/replayFile';
import { reach } from '../support/expedition';
import { modeInput, openMode } from '../support/modes';
import { readText, underLiveRules } from '../support/replays';
import { memoryStorage, reloaded } from '../support/storage';

type Storage = ReturnType<typeof memoryStorage>;

function depart(storage: Storage, departure: Departure) {
  const machine = departure.kind === 'trials' ? trialsMachine : expeditionMachine;
  const resume = departure.kind === 'saved_daily';
  return createActor(machine, { input: { ...modeInput(storage, { resume }), departure } }).start();
}

type Mode = ReturnType<typeof depart>;

const setOut = (storage: Storage, date: string) =>
  depart(storage, { kind: 'daily', date, isPractice: false });
const runOf = (mode: Mode) => mode.getSnapshot().context.expedition;
const isPractice = (mode: Mode) => runOf(mode).run_state.daily.is_practice;

function enterBattle(mode: Mode) {
  mode.send({ type: 'march' });
  const { node_id } = openNodes(runOf(mode)).find(({ node_type }) => node_type === 'battle');
  mode.send({ type: 'chooseNode', nodeId: node_id });
  return sessionOf(mode.getSnapshot().children.battle);
}

function giveUp(mode: Mode): void {
  const session = enterBattle(mode);
  session.send({ type: 'giveUp' });
  session.leave();
}

async function verdictOf(mode: Mode) {
  const replay = expeditionReplay(runOf(mode), mode.getSnapshot().context.log.entries);
  const opened = await readText(replayText(underLiveRules(replay)));
  return verify(opened.replay);
}

it('begins the run after a defeat at the same difficulty, which its replay holds', async () => {
  const input = modeInput(memoryStorage(), { resume: false, seed: 'oak' });
  const mode = createActor(expeditionMachine, { input }).start();
  mode.send({ type: 'setDifficulty', difficulty: 'easy' });
  giveUp(mode);
  mode.send({ type: 'new_run' });
  expect(runOf(mode).run_state.difficulty).toBe('easy');
  giveUp(mode);
  expect((await verdictOf(mode)).ok).toBe(true);
});

describe('the daily road', () => {
  it('keeps its own files, and resumes in mid-battle, beside an ordinary run', () => {
    const storage = memoryStorage();
    saveRun(storage, reach('route'));
    const before = storage.readAll();
    const session = enterBattle(setOut(storage, '2027-03-10'));
    session.runTo(12);
    session.send({ type: 'callWave' });

    const added = Object.keys(storage.readAll()).filter((file) => !(file in before));
    expect(storage.readAll()).toMatchObject(before);
    expect(added).toEqual(
      expect.arrayContaining([FILES.dailyRun, FILES.dailyJournal, FILES.dailyLog]),
    );
    expect(added).not.toContain(FILES.journal);
    const resumed = depart(reloaded(storage), { kind: 'saved_daily' });
    expect(runOf(resumed).run_state.daily).toEqual({ date: '2027-03-10', is_practice: false });
    expect(sessionOf(resumed.getSnapshot().children.battle).battle.state.tick).toBe(12);
  });

  it('records the first try, whose replay proves its score, and no later one', async () => {
    const storage = memoryStorage();
    const mode = setOut(storage, '2027-03-10');
    giveUp(mode);
    const recorded = [firstTries(storage), storage.read(FILES.hallArrivals)];
    const { ok, score } = await verdictOf(mode);
    expect([ok, recorded[0]]).toEqual([
      true,
      [{ date: '2027-03-10', result: { won: false, score } }],
    ]);

    mode.send({ type: 'new_run' });
    expect(runOf(mode).run_state.daily).toEqual({ date: '2027-03-10', is_practice: true });
    giveUp(mode);
    expect([firstTries(storage), storage.read(FILES.hallArrivals)]).toEqual(recorded);
  });

  it('gives each day one first try, whichever way the clock goes', () => {
    const storage = memoryStorage();
    const days = ['2027-03-10', '2030-01-01', '2027-03-10', '2027-03-11', '2030-01-01'];
    expect(days.map((date) => isPractice(setOut(storage, date)))).toEqual([
      false,
      false,
      true,
      false,
      true,
    ]);
  });
});

describe('a link', () => {
  it('starts an Expedition that is saved at once, and whose replay verifies', async () => {
    const storage = memoryStorage();
    const hero = { name: 'Ada', race: 'demon', class: 'assassin' };
    const party = [hero, hero, hero];
    const shared = {
      kind: 'expedition',
      seed: 'oak',
      difficulty: 'hard',
      oaths: ['inheritance'],
      party,
    } as const;
    depart(storage, shared);

    const mode = openMode(expeditionMachine, reloaded(storage));
    expect(sharedRunOf(CATALOGUE, runOf(mode))).toEqual(shared);
    expect(runOf(mode).run_state.origin).toBe('link');
    giveUp(mode);
    expect((await verdictOf(mode)).ok).toBe(true);
  });

  it('starts a climb, and only once', () => {
    const shared = {
      kind: 'trials',
      seed: 'oak',
      difficulty: 'normal',
      oaths: ['haste'],
      class: 'archer',
    } as const;
    const storage = memoryStorage();
    const mode = depart(storage, shared);
    const { run } = openMode(trialsMachine, reloaded(storage)).getSnapshot().context;
    expect(sharedRunOf(CATALOGUE, run)).toEqual(shared);

    mode.send({ type: 'choose', command: { type: 'chooseWay', lane: 1 } });
    expect(mode.getSnapshot().context.run.route).toEqual([1]);
  });
});
