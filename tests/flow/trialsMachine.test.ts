import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { playTrials } from '../../src/bots/trials/playTrials';
import { CATALOGUE } from '../../src/content/catalogue';
import { chartOf } from '../../src/flow/chart';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import type { TrialsEvent } from '../../src/flow/trials/trialsSetup';
import { hashOf } from '../../src/rules/core/hash';
import { legalChoices } from '../../src/rules/trials/run';
import { FILES } from '../../src/save/files';
import { openSlot } from '../../src/save/slot';
import type { GameStorage } from '../../src/save/storage';
import { TRIALS_FORMAT } from '../../src/save/trials';
import { trialsRun } from '../support/duel';
import { memoryStorage } from '../support/storage';
import { modeInput } from '../support/modes';

const SEED = 'acorn';
const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

function open(storage: GameStorage) {
  return createActor(trialsMachine, {
    input: modeInput(storage, { seed: SEED, resume: false }),
  }).start();
}

function storageWith(files: Record<string, string>) {
  const storage = memoryStorage();
  for (const [file, text] of Object.entries(files)) storage.write(file, text);
  return storage;
}

/** Plays a bot's run through the machine, calling `visit` before every step. */
function follow(visit: (storage: GameStorage) => void = () => {}) {
  const report = playTrials(CATALOGUE, { seed: SEED, classId: 'warrior', bot: 'skilled' });
  const storage = memoryStorage();
  const flow = open(storage);
  visit(storage);
  flow.send({ type: 'begin', classId: 'warrior' });
  for (const { command } of report.log) {
    visit(storage);
    if (flow.getSnapshot().matches('ladder') && command.type !== 'chooseWay')
      flow.send({ type: 'fight' });
    if (
      command.type === 'play' ||
      command.type === 'endTurn' ||
      command.type === 'concede' ||
      command.type === 'choose' ||
      command.type === 'usePotion'
    ) {
      flow.getSnapshot().context.session!.send(command);
    } else {
      flow.send(
        command.type === 'finishDuel' ? { type: 'duel_over' } : { type: 'choose', command },
      );
    }
    const [live, reloaded] = [flow, open(storage)].map((each) => each.getSnapshot());
    expect([reloaded!.value, reloaded!.context.run]).toEqual([live!.value, live!.context.run]);
    if (live!.matches('duel'))
      expect(reloaded!.context.session!.view()).toEqual(live!.context.session!.view());
  }
  visit(storage);
  return { report, flow };
}

describe('the Trials chart', () => {
  it('plays a bot’s log to the bot’s hash, and a reload at any step changes nothing', () => {
    const { report, flow } = follow();
    expect(flow.getSnapshot().value).toBe('trial_result');
    expect(hashOf(flow.getSnapshot().context.run)).toBe(report.hash);
  });

  it('takes every event in every state as charted, and saves at its save points alone', () => {
    const saves = new Map<string, Record<string, string>>();
    follow((storage) => {
      const { value, context } = open(storage).getSnapshot();
      const isWayOpen = context.run?.route.length === context.run?.duels_won;
      saves.set(`${value} ${isWayOpen} ${context.session?.summary()?.won}`, storage.readAll());
    });
    // One route does not pass every kind of stop.
    const deed = {
      deed_id: Object.values(CATALOGUE.deeds).find(({ goals }) => goals.duel)!.id,
      figure: 9,
    };
    for (const pending of ['deed', 'anvil', 'relic', 'rest', 'wayside', 'pedlar'] as const) {
      const storage = memoryStorage();
      openSlot(storage, TRIALS_FORMAT).write({ run: trialsRun({ pending, duels_won: 2, deed }) });
      saves.set(pending, storage.readAll());
    }

    const taken = new Set<string>();
    for (const files of saves.values()) {
      const { run } = open(storageWith(files)).getSnapshot().context;
      const events: TrialsEvent[] = [
        ...(['fight', 'duel_over', 'abandon', 'again', 'back'] as const).map((type) => ({ type })),
        { type: 'begin', classId: 'archer' },
        { type: 'choose', command: (run && legalChoices(CATALOGUE, run)[0]) ?? { type: 'heal' } },
      ];
      for (const event of events) {
        const storage = storageWith(files);
        const flow = open(storage);
        const from = flow.getSnapshot().value;
        flow.send(event);
        const written = storage.read(FILES.trials);
        const saved = written !== null && written !== files[FILES.trials];
        if (saved || flow.getSnapshot().value !== from)
          taken.add(
            `${event.type === 'back' ? 'trials' : `trials.${from}`} ${event.type} ${saved}`,
          );
        if (event.type === 'back') expect(flow.getSnapshot().value).toBe('left');
      }
    }
    const charted = chartOf(trialsMachine).transitions.filter(
      ({ from }) => from !== 'trials.routing',
    );
    expect(taken).toEqual(
      new Set(charted.map(({ from, label, saves }) => `${from} ${label.split(' ')[0]} ${saves}`)),
    );
  });

  it('ignores a class that does not exist', () => {
    const flow = open(memoryStorage());
    flow.send({ type: 'begin', classId: 'constructor' });
    expect(flow.getSnapshot().value).toBe('class_select');
  });

  it('ends the run for good at a defeat, and keeps its result until the next climb', () => {
    const storage = memoryStorage();
    const flow = open(storage);
    flow.send({ type: 'begin', classId: 'archer' });
    flow.send({ type: 'fight' });
    flow.getSnapshot().context.session!.send({ type: 'concede' });
    flow.send({ type: 'duel_over' });
    expect(open(storage).getSnapshot().value).toBe('trial_result');
    flow.send({ type: 'back' });
    const again = open(storage);
    expect(again.getSnapshot().value).toBe('trial_result');
    again.send({ type: 'again' });
    expect(Object.keys(storage.readAll())).toEqual(['hall_arrivals_v1.json']);
  });
});

describe('a Trials save', () => {
  it('of version 1 opens in mid-duel', () => {
    const files = {
      [FILES.trials]: fixture('trials_v1.json'),
      [FILES.trialsDuel]: fixture('trials_duel_v1.json'),
    };
    const { value, context } = open(storageWith(files)).getSnapshot();
    expect([value, context.run]).toMatchObject(['duel', JSON.parse(files[FILES.trials]!).run]);
  });

  it('opens without the content that has since been removed', () => {
    const storage = memoryStorage();
    const deck = ['EnergyBolt', 'Retired'].map((card_id) => ({ card_id, upgraded: false }));
    openSlot(storage, TRIALS_FORMAT).write({
      run: trialsRun({ deck, relics: ['retired'], job_id: 'retired' }),
    });
    expect(open(storage).getSnapshot().context.run).toMatchObject({
      deck: [deck[0]],
      relics: [],
      job_id: null,
    });
  });

  it('that is damaged names the field, and is kept aside when a new run begins', () => {
    const text = JSON.stringify({ save_version: 1, run: trialsRun({ hp: 999 }) });
    const storage = storageWith({ [FILES.trials]: text });
    expect(openSlot(storage, TRIALS_FORMAT).read()).toMatchObject({ fault: { field: 'run.hp' } });
    open(storage).send({ type: 'begin', classId: 'archer' });
    expect(Object.values(storage.readAll())).toContain(text);
  });
});
