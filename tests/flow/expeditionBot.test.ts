import { expect, it } from 'vitest';
import { playExpedition } from '../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../src/content/catalogue';
import { hashOfRun } from '../../src/rules/expedition/expedition';
import { openExpedition, playEntry } from '../support/expeditionFlow';

const SEEDS = ['acorn', 'birch', 'cedar', 'daisy', 'elder', 'fern'];
const TRIALS = '(trial_finished (job_chosen )?)*';
const NODE = `(${TRIALS}world_node_selected (battle_started battle_finished )?world_node_resolved )`;
const ORDER = new RegExp(`^run_started (${NODE}{7}chapter_cleared ){3}run_cleared$`);

function winningRun() {
  for (const seed of SEEDS) {
    const run = playExpedition(CATALOGUE, { seed, bot: 'skilled', difficulty: 'easy' });
    if (run.won) return run;
  }
  throw new Error('The skilled bot won on none of the seeds');
}

it(
  'plays a bot’s winning log through the real statechart to the same end',
  { timeout: 300_000 },
  async () => {
    const { seed, log, hash, expedition } = winningRun();
    const game = await openExpedition('new_expedition', { seed });
    for (const entry of log) playEntry(game, entry);

    expect(game.state()).toBe('run_result');
    expect(game.context().expedition.run_state.pending).toEqual({
      kind: 'run_result',
      defeat: null,
    });
    expect(hashOfRun(game.context().expedition)).toBe(hash);
    expect(game.storage.readAll()).toEqual({});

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
