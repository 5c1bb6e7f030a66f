import { describe, expect, it } from 'vitest';
import { saveRun } from '../../src/flow/expedition/saves';
import { hashOf } from '../../src/rules/core/hash';
import { heroesOf } from '../../src/rules/expedition/party';
import { after, edited, reach } from '../support/expedition';
import { openExpedition } from '../support/expeditionFlow';
import { memoryStorage } from '../support/storage';

function continueFrom(expedition) {
  const storage = memoryStorage();
  saveRun(storage, expedition);
  return openExpedition('continue', { storage });
}

describe('a new expedition', () => {
  it('takes its seed from the address, and is not saved before the player does anything', async () => {
    const game = await openExpedition('new_expedition', { seed: '도토리 🌰' });
    expect(game.context().expedition.run_state.seed).toBe('도토리 🌰');
    expect(game.storage.readAll()).toEqual({});
    game.send({ type: 'march' });
    expect(Object.keys(game.storage.readAll())).toEqual(['run_state_v3.json', 'run_log_v1.json']);
    expect(game.emitted).toMatchObject([{ type: 'run_started', chapter_id: 'chapter_1' }]);
  });

  it('says why a seed in the address cannot be used, and has one of its own', async () => {
    const game = await openExpedition('new_expedition', { seed: 'x'.repeat(41) });
    expect(game.context().seedRefusal).toBe('seedTooLong');
    expect(game.context().expedition.run_state.seed).toMatch(/^\d+$/);
  });

  it('plays on when nothing can be saved', async () => {
    const storage = memoryStorage();
    storage.disk.full = true;
    const game = await openExpedition('new_expedition', { storage });
    game.send({ type: 'march' });
    expect(game.state()).toBe('world_map');
  });
});

describe('Continue', () => {
  it('leaves an unreadable save alone and returns to the title', async () => {
    const storage = memoryStorage({ 'heroes-are-made/run_state_v3.json': '{"save_ver' });
    const { root } = await openExpedition('continue', { storage });
    expect(root.getSnapshot().value).toBe('main_menu');
    expect(storage.readAll()).toEqual({ 'run_state_v3.json': '{"save_ver' });
  });

  it('keeps what was bought in a village that was not yet left', async () => {
    const village = edited(reach('village'), ({ run_state }) => (run_state.gold = 999));
    const game = await continueFrom(village);
    game.send({ type: 'buyItem', index: 0 });
    const bought = game.context().expedition;
    expect(bought.run_state.gold).toBeLessThan(999);
    game.send({ type: 'suspend' });
    expect(game.root.getSnapshot().value).toBe('main_menu');
    expect((await openExpedition('continue', game)).context().expedition).toEqual(bought);
  });

  it('resumes a battle, paused, where it was left', async () => {
    const game = await continueFrom(reach('battle'));
    const session = game.battle();
    session.send({ type: 'callWave' });
    session.runTo(200);
    session.setPaused(true);
    game.send({ type: 'suspend' });

    const again = (await openExpedition('continue', game)).battle();
    expect([again.isPaused, again.battle.state.tick]).toEqual([true, 200]);
    expect(hashOf(again.battle.state)).toBe(hashOf(session.battle.state));
  });

  it('is no second try at a lost trial', async () => {
    const ready = edited(reach('route'), (run) => (heroesOf(run)[0].level = 10));
    const game = await continueFrom(after(ready, { type: 'startTrial', heroId: 'hero_1' }));
    game.send({ type: 'duel_done' });
    expect(game.state()).toBe('duel');
    game.context().duel.send({ type: 'concede' });

    const again = await openExpedition('continue', game);
    again.send({ type: 'duel_done' });
    again.send({ type: 'startTrial', heroId: 'hero_1' });
    expect(again.state()).toBe('world_map');
  });
});

it('erases the save, its backup and the journal the moment a battle is lost', async () => {
  const game = await continueFrom(reach('route'));
  const { current_node_id } = reach('battle').chapter_state;
  saveRun(game.storage, reach('battle'));
  const fighting = await openExpedition('continue', game);
  expect(Object.keys(game.storage.readAll())).toHaveLength(3);

  const session = fighting.battle();
  session.send({ type: 'giveUp' });
  const stored = () => Object.keys(game.storage.readAll()).toSorted();
  const kept = ['hall_arrivals_v1.json', 'run_log_v1.json', 'run_result_v1.json'];
  expect([fighting.state(), stored()]).toEqual(['battle', kept]);
  expect(fighting.emitted.at(-2)).toEqual({
    type: 'run_failed',
    reason: 'gave_up',
    chapter_id: 'chapter_1',
    node_id: current_node_id,
  });

  session.setPaused(true);
  session.leave();
  expect([fighting.state(), stored()]).toEqual(['run_result', kept]);
  fighting.send({ type: 'new_run' });
  expect(fighting.context().expedition.run_state.pending).toEqual({ kind: 'prep' });
  fighting.send({ type: 'march' });
  expect(stored()).toEqual([...kept.slice(0, -1), 'run_state_v3.json']);
});
