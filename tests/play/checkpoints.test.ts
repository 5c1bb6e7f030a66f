import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { MOST_TAPED_COMMANDS } from '../../src/play/battle/checkpoints';
import { stageReplay } from '../../src/replay/recording';
import { MEASURED_WAVES } from '../../src/rules/battle/endless/definitions';
import { wavesBegun } from '../../src/rules/battle/endless/waveWindow';
import { summaryOf } from '../../src/rules/battle/summary';
import { rollChance, streamOf } from '../../src/rules/core/random';
import { FRONTIER_JOURNAL, type BattleJournal } from '../../src/save/battleJournal';
import { openSlot } from '../../src/save/slot';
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
      session.dispose();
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
  playToWave(openEndless(setup, stored), 3);

  function reopenedWith(change: Partial<NonNullable<BattleJournal['checkpoint']>>) {
    const storage = reloaded(stored);
    const journal = JSON.parse(storage.read(JOURNAL)!);
    Object.assign(journal.checkpoint, change);
    openSlot(storage, FRONTIER_JOURNAL).write(journal);
    return { storage, session: openEndless(setup, storage) };
  }

  it('holds no command from before its wave', () => {
    expect(JSON.parse(stored.read(JOURNAL)!).commands).toEqual([]);
  });

  it('restarts the battle, and says so, if the snapshot is damaged', () => {
    const { session, storage } = reopenedWith({ snapshot: '{}' });
    expect([session.opening, session.battle.state.tick]).toEqual(['unreadable', 0]);
    expect(storage.read(TAPE)).toBeNull();
  });

  it('plays on without a replay once its earlier commands are lost', () => {
    const storage = reloaded(stored);
    storage.remove(TAPE);
    const session = openEndless(setup, storage);
    playToWave(session, 4);
    expect([wavesBegun(session.battle.state), session.wholeLog()]).toEqual([4, 'not_kept']);
  });

  it('stops keeping commands once there are too many', () => {
    const { session, storage } = reopenedWith({ commands_before: MOST_TAPED_COMMANDS });
    playToWave(session, 4);
    expect([session.wholeLog(), storage.read(TAPE)]).toEqual(['too_long', null]);
  });
});
