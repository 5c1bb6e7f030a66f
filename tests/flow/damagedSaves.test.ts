import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { frontierMachine } from '../../src/flow/frontier/frontierMachine';
import { screenOf } from '../../src/flow/screens';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { heroesOf } from '../../src/rules/expedition/party';
import { legalChoices } from '../../src/rules/trials/run';
import { FILES, type StoreName } from '../../src/save/files';
import { FORMATS } from '../../src/save/formats';
import { createSettingsStore } from '../../src/save/settings';
import { decode } from '../../src/save/slot';
import type { Files, GameStorage } from '../../src/save/storage';
import { damaged } from '../support/damage';
import { after, edited, reach } from '../support/expedition';
import { storageHolding } from '../support/storage';
import { modeInput } from '../support/modes';

const RUNS = Number(process.env.DAMAGE_RUNS ?? 25);
const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');

function start(machine, storage: GameStorage) {
  const actor = createActor(machine, {
    input: modeInput(storage, { seed: 'acorn', resume: true }),
  });
  actor.subscribe({ error: () => {} });
  return actor.start();
}

/** Opens a mode and takes a few steps. Each must find something to do, and none may throw. */
function player(machine, step: (snapshot, send) => void) {
  return (storage: GameStorage) => {
    const actor = start(machine, storage);
    for (let count = 0; count < 4 && actor.getSnapshot().status === 'active'; count += 1) {
      const snapshot = actor.getSnapshot();
      const battle = snapshot.children.battle && sessionOf(snapshot.children.battle);
      battle?.send({ type: 'callWave' });
      battle?.runTo(battle.battle.state.tick + 5);
      if (!battle) step(snapshot, actor.send);
    }
    if (actor.getSnapshot().status === 'error') throw actor.getSnapshot().error;
    actor.stop();
  };
}

const playExpedition = player(expeditionMachine, ({ value, context }, send) => {
  if (value === 'duel') return context.duel.send({ type: 'endTurn' });
  if (value === 'run_result') return;
  const legal = legalCommands(CATALOGUE, context.expedition);
  expect(legal).not.toEqual([]);
  send(legal.at(-1));
});

const playFrontier = player(frontierMachine, (snapshot, send) => {
  expect(screenOf(snapshot)).toBeDefined();
  send({ type: 'select', stageId: 'meadow_road' });
  send({ type: 'start' });
});

const playTrials = player(trialsMachine, ({ value, context }, send) => {
  if (value === 'class_select') send({ type: 'begin', classId: 'archer' });
  else if (value === 'ladder') send({ type: 'fight' });
  else if (value === 'duel') context.session.send({ type: 'endTurn' });
  else if (value === 'trial_result') send({ type: 'again' });
  else {
    const legal = legalChoices(CATALOGUE, context.run);
    expect(legal).not.toEqual([]);
    send({ type: 'choose', command: legal[0] });
  }
});

const runFiles = (run) => ({ [FILES.run]: JSON.stringify({ save_version: 3, ...run }) });
const trialsFiles = (pending: string) => ({
  [FILES.trials]: fixture('trials_v1.json').replace('"duel"', `"${pending}"`),
});
const frontierFiles = { [FILES.frontier]: fixture('frontier_v1.json') };

/** The files after a few steps of play, which has written journals and logs under today's rules. */
function played(files: Files, play: (storage: GameStorage) => void): Files {
  const storage = storageHolding(files);
  play(storage);
  return storage.readAll();
}

function expectToSurvive(store: StoreName, files: Files, play: (storage: GameStorage) => void) {
  const file = FILES[store];
  fc.assert(
    fc.property(damaged(files[file]!), (text) => {
      const kept = Object.values(played({ ...files, [file]: text }, play));
      if (decode(FORMATS[store], text).status === 'unreadable') expect(kept).toContain(text);
    }),
    { seed: 1, numRuns: RUNS, endOnFailure: true },
  );
}

describe('damaged data never throws, leads nowhere or is overwritten', { timeout: 200_000 }, () => {
  const onJobTrial = after(
    edited(reach('route'), (run) => (heroesOf(run)[0].level = 10)),
    { type: 'startTrial', heroId: 'hero_1' },
  );

  it.each(['route', 'battle', 'reward', 'village', 'event', 'recruit', 'node_result'] as const)(
    'in a run that awaits a %s',
    (kind) => expectToSurvive('run', runFiles(reach(kind)), playExpedition),
  );

  it('in a run at a trial, and at the choice of job', () => {
    const won = after(onJobTrial, { type: 'finishJobTrial', victory: true });
    for (const run of [onJobTrial, won]) expectToSurvive('run', runFiles(run), playExpedition);
  });

  it.each(['duel', 'job', 'relic', 'rest'])('in a Trials run that awaits a %s', (pending) =>
    expectToSurvive('trials', trialsFiles(pending), playTrials),
  );

  it('in Frontier’s progress', () => expectToSurvive('frontier', frontierFiles, playFrontier));

  it.each([
    ['journal', runFiles(reach('battle')), playExpedition],
    ['runLog', runFiles(reach('route')), playExpedition],
    ['jobDuel', runFiles(onJobTrial), playExpedition],
    ['frontierJournal', frontierFiles, playFrontier],
    ['trialsDuel', trialsFiles('duel'), playTrials],
    ['trialsLog', {}, playTrials],
  ] as const)('in the %s', (store, files, play) =>
    expectToSurvive(store, played(files, play), play),
  );

  it.each([
    ['runResult', playExpedition],
    ['frontierResult', playFrontier],
    ['frontierLog', playFrontier],
  ] as const)('in the %s of a run that has ended', (store, play) => {
    const stores = ['runResult', 'frontierResult', 'frontierLog'] as const;
    const files = Object.fromEntries(stores.map((each) => [FILES[each], fixture(FILES[each])]));
    expect(decode(FORMATS[store], files[FILES[store]]).status).toBe('ok');
    expectToSurvive(store, files, play);
  });

  it('in the settings', () =>
    expectToSurvive('settings', { [FILES.settings]: fixture('settings_v1.cfg') }, (storage) =>
      createSettingsStore(storage).change({ language: 'en' }),
    ));
});

describe('a save that names removed content opens', () => {
  it('in Frontier, without that stage, hero or upgrade', () => {
    const text = fixture('frontier_v1.json').replace(/elf|twin_trails|armoury/g, 'retired');
    const { value, context } = start(
      frontierMachine,
      storageHolding({ [FILES.frontier]: text }),
    ).getSnapshot();
    expect(value).toEqual({ stage_map: 'browsing' });
    expect(context.progress).toEqual({
      difficulty: 'normal',
      hero: CATALOGUE.frontierTuning.firstHero,
      stars: { meadow_road: 3 },
      challenges: {},
      best_waves: {},
      upgrades: {},
      attempt: null,
      unseen: null,
    });
  });

  it('in Trials, with a stand-in for its class and a deck that can attack', () => {
    const text = fixture('trials_v1.json')
      .replace('magician', 'retired')
      .replace(/(?<="card_id": ")\w+/g, 'Retired');
    const { value, context } = start(
      trialsMachine,
      storageHolding({ [FILES.trials]: text }),
    ).getSnapshot();
    const standIn = Object.values(CATALOGUE.classes)[0]!;
    expect(value).toBe('ladder');
    expect(context.run).toMatchObject({ class_id: standIn.id, job_id: null, duels_won: 5 });
    expect(context.run.deck.map(({ card_id }) => card_id)).toEqual(standIn.startingDeck);
  });
});
