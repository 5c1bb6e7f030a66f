import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { MOST_TAPED_COMMANDS } from '../../src/play/battle/checkpoints';
import { stageReplay } from '../../src/replay/recording';
import { ticksOf } from '../../src/rules/battle/clock';
import { MEASURED_WAVES } from '../../src/rules/battle/endless/definitions';
import { wavesBegun } from '../../src/rules/battle/endless/waveWindow';
import { summaryOf } from '../../src/rules/battle/summary';
import { hashOf } from '../../src/rules/core/hash';
import { rollChance, streamOf } from '../../src/rules/core/random';
import type { BattleJournal } from '../../src/save/battleJournal';
import {
  endlessProgress,
  endlessSetup,
  openEndless,
  playToWave,
  skilledHand,
} from '../support/endless';
import { hashFromFile } from '../support/replays';
import { memoryStorage, reloaded } from '../support/storage';

const JOURNAL = 'frontier_journal_v1.json';
const CHECKPOINT = 'frontier_checkpoint_v1.json';
const TAPE = 'frontier_tape_v1.json';
const LAST_WAVE = Number(process.env.ENDLESS_WAVES ?? 4);

describe.each(Object.keys(CATALOGUE.endlessFields))('endless waves at %s', (stageId) => {
  it('end as an unbroken battle does, however often they are reloaded', async () => {
    const progress = endlessProgress(stageId, `reloads at ${stageId}`);
    const setup = endlessSetup(progress);
    const random = streamOf(setup.seed, 'reloads');
    const play = skilledHand(setup);
    let storage = memoryStorage();
    let session = openEndless(setup, storage);
    let reloads = 0;
    while (wavesBegun(session.battle.state) < LAST_WAVE && !session.battle.state.result) {
      play(session);
      if (!rollChance(random, 7)) continue;
      // A command writes the journal alone, so this reload has ticks and commands to replay.
      const [tower] = session.battle.state.towers;
      if (!tower || !session.send({ type: 'prioritise', slot: tower.slot, priority: 'first' }).ok)
        continue;
      const { tally } = session.battle;
      storage = reloaded(storage);
      session = openEndless(setup, storage);
      expect(session.opening).toBe('resumed');
      expect(session.battle.tally.kpi).toEqual(tally.kpi);
      reloads += 1;
    }
    session.send({ type: 'giveUp' });

    const summary = summaryOf(session.battle);
    const commands = session.wholeLog() as BattleJournal['commands'];
    const unbroken = stageReplay(progress, progress.attempt!, { summary, commands });
    expect(reloads).toBeGreaterThan(2);
    expect(await hashFromFile(unbroken)).toBe(summary.hash);
    expect(session.battle.state.waves.length).toBeLessThan(4);
    expect(summary.kpi.WaveClearTime.length).toBeLessThanOrEqual(MEASURED_WAVES);
  });
});

describe('a journal with a checkpoint', () => {
  const setup = endlessSetup();
  const stored = memoryStorage();
  const played = openEndless(setup, stored);
  playToWave(played, 3);
  played.dispose();
  const aim = {
    type: 'prioritise',
    slot: played.battle.state.towers[0]!.slot,
    priority: 'first',
  } as const;

  function reopenedWith(changes: Record<string, object>) {
    const storage = reloaded(stored);
    for (const [file, change] of Object.entries(changes)) {
      storage.write(file, JSON.stringify({ ...JSON.parse(storage.read(file)!), ...change }));
    }
    return { storage, session: openEndless(setup, storage) };
  }

  function playAWave(session: typeof played) {
    playToWave(session, wavesBegun(session.battle.state) + 1);
    session.setPaused(true);
  }

  it('saves a command without the snapshot, or the commands of earlier waves', () => {
    const { session, storage } = reopenedWith({});
    session.send(aim);
    expect(JSON.parse(storage.read(JOURNAL)!).commands).toMatchObject([{ command: aim }]);
    expect(storage.read(CHECKPOINT)).toBe(stored.read(CHECKPOINT));
  });

  it('leaves a reload under three seconds to replay', () => {
    const { session, storage } = reopenedWith({});
    for (let step = 0; step < 20; step += 1) {
      session.runTo(session.battle.state.tick + ticksOf(1));
      session.send(aim);
      const { state } = JSON.parse(JSON.parse(storage.read(CHECKPOINT)!).snapshot);
      expect(session.battle.state.tick - state.tick).toBeLessThan(ticksOf(3));
    }
  });

  it('resumes exactly when storage has taken journals and refused checkpoints', () => {
    const { session, storage } = reopenedWith({});
    const { items } = storage.disk;
    const store = items.set.bind(items);
    items.set = (key, text) => {
      if (key.endsWith(CHECKPOINT)) throw new DOMException('Full', 'QuotaExceededError');
      return store(key, text);
    };
    session.send({ type: 'callWave' });
    playAWave(session);
    expect(hashOf(openEndless(setup, reloaded(storage)).battle.state)).toBe(
      hashOf(session.battle.state),
    );
  });

  it('restarts the battle, and says so, if the snapshot is damaged', () => {
    const { session, storage } = reopenedWith({ [CHECKPOINT]: { snapshot: '{}' } });
    expect([session.opening, session.battle.state.tick]).toEqual(['unreadable', 0]);
    expect([storage.read(TAPE), storage.read(CHECKPOINT)]).toEqual([null, null]);
  });

  it('plays on without a replay once its earlier commands are lost', () => {
    const { session } = reopenedWith({ [TAPE]: { commands: [] } });
    playAWave(session);
    expect([wavesBegun(session.battle.state), session.wholeLog()]).toEqual([4, 'not_kept']);
  });

  it('stops keeping commands once there are too many', () => {
    const { session, storage } = reopenedWith({
      [CHECKPOINT]: { commands_given: MOST_TAPED_COMMANDS },
    });
    playAWave(session);
    expect([session.wholeLog(), storage.read(TAPE)]).toEqual(['too_long', null]);
  });
});
