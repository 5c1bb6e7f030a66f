import { screen } from '@testing-library/react';
import { expect, it, onTestFinished } from 'vitest';
import { screenOf } from '../../../src/flow/screens';
import type { BattleSummary } from '../../../src/rules/battle/summary';
import { RUN_FORMAT } from '../../../src/save/run';
import { openSlot } from '../../../src/save/slot';
import { mode } from '../../../src/ui/expedition/mode';
import { battleEnd, reach } from '../../support/expedition';
import { openExpedition } from '../../support/expeditionFlow';
import { renderInShell } from '../../support/render';
import { memoryStorage } from '../../support/storage';

type Game = Awaited<ReturnType<typeof openExpedition>>;

async function afterBattle(changes: Partial<BattleSummary>) {
  const run = reach('battle');
  const storage = memoryStorage();
  openSlot(storage, RUN_FORMAT).write(run);
  const game = await openExpedition('continue', { storage });
  game.send({ type: 'battle_ended', summary: battleEnd(run, changes).summary, commands: [] });
  game.send({ type: 'xstate.done.actor.battle' });
  return game;
}

function reportButtonOf(game: Game) {
  onTestFinished(() => void game.root.stop());
  const snapshot = game.root.getSnapshot().context.child!.getSnapshot();
  renderInShell(mode.show(screenOf(snapshot)!, snapshot, game.send)!);
  return screen.queryByRole('button', { name: 'Battle report' });
}

it.each([
  ['battle_reward', { victory: true }],
  ['run_result', { victory: false, reason: 'gave_up' }],
] as const)('offers the battle’s report on %s', async (state, ending) => {
  const game = await afterBattle(ending);
  expect(screenOf(game.root.getSnapshot().context.child!.getSnapshot())).toBe(state);
  expect(reportButtonOf(game)).toBeVisible();
});

it('offers none after a reload, which loses the figures', async () => {
  const { storage } = await afterBattle({ victory: true });
  const game = await openExpedition('continue', { storage });
  expect(game.state()).toHaveProperty('battle_reward');
  expect(reportButtonOf(game)).toBeNull();
});
