import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { loadRun } from '../../src/flow/expedition/saves';
import { expeditionReplay } from '../../src/replay/recording';
import { hashOfRun } from '../../src/rules/expedition/expedition';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../src/rules/expedition/party';
import { openExpedition, playEntry } from '../support/expeditionFlow';
import { hashFromFile } from '../support/replays';
import { modeInput } from '../support/modes';
import { winningRun } from '../support/winningRun';

const TRIALS = '(trial_finished (job_chosen )?)*';
const NODE = `(${TRIALS}world_node_selected (battle_started battle_finished )?world_node_resolved )`;
const ORDER = new RegExp(`^run_started (${NODE}{7}chapter_cleared ){3}run_cleared run_ended$`);

/** Plays a log with a reload after every entry. */
async function playWithReloads(seed: string, log: ReturnType<typeof winningRun>['log']) {
  let game = await openExpedition('new_expedition', { seed });
  // A bot keeps the rules' own names, and a run's hash covers them.
  for (const { hero_id, hero_display_name } of heroesOf(createExpedition(CATALOGUE, seed))) {
    game.send({ type: 'renameHero', heroId: hero_id, name: hero_display_name });
  }
  const { storage } = game;
  const emitted = [];
  for (const entry of log) {
    playEntry(game, entry);
    emitted.push(...game.emitted);
    if (game.state() === 'run_result') break;
    game.root.stop();
    game = await openExpedition('continue', { storage });
  }
  return { ...game, emitted };
}

it(
  'plays a bot’s winning log through the real statechart, reloaded at every decision, to the same end',
  { timeout: 300_000 },
  async () => {
    const { seed, log, hash, expedition } = winningRun();
    const game = await playWithReloads(seed, log);

    expect(game.state()).toBe('run_result');
    expect(game.context().expedition.run_state.pending).toEqual({
      kind: 'run_result',
      defeat: null,
    });
    expect(hashOfRun(game.context().expedition)).toBe(hash);
    expect(loadRun(modeInput(game.storage))).toBeNull();
    const { expedition: ended, log: recorded } = game.context();
    expect(await hashFromFile(expeditionReplay(ended, recorded.entries))).toBe(hash);

    const emitted = (type) => game.emitted.filter((event) => event.type === type);
    const summaries = log.flatMap(({ command }) => command.summary ?? []);
    expect(game.emitted.map(({ type }) => type).join(' ')).toMatch(ORDER);
    expect(emitted('battle_finished').map(({ summary }) => summary)).toEqual(summaries);
    expect(emitted('chapter_cleared').map(({ chapter_id }) => chapter_id)).toEqual([
      'chapter_1',
      'chapter_2',
      'chapter_3',
    ]);
    expect(emitted('run_cleared')).toEqual([
      { type: 'run_cleared', run_id: expedition.run_state.run_id },
    ]);
  },
);
