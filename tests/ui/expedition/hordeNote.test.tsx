import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { hordeSecondsIn } from '../../../src/replay/hordeTime';
import type { BattleReplay } from '../../../src/replay/replay';
import { ticksOf } from '../../../src/rules/battle/clock';
import type { KindId } from '../../../src/rules/battle/kinds/battleKind';
import { applyCommand, createBattle, stepBattle } from '../../../src/rules/battle/simulation';
import { appendCommand } from '../../../src/rules/core/commandLog';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { RunResultScreen } from '../../../src/ui/expedition/result/RunResultScreen';
import { after, battleEnd, edited, inBattleOf } from '../../support/expedition';
import { renderRun } from './renderRun';

/** A party that only calls the first wave, until the horde has been on it for this long. */
function dawdled(kind: KindId, seconds: number): BattleReplay {
  const run = edited(inBattleOf(kind), ({ run_state }) => {
    Object.assign(run_state.core_state, { current_health: 1e6, max_health: 1e6 });
    for (const hero of run_state.party_state.heroes) hero.level = 30;
  });
  const battle = createBattle(CATALOGUE, battleSetupOf(CATALOGUE, run));
  const { state } = battle;
  const commands = [];
  function give(command) {
    expect(applyCommand(battle, command).ok).toBe(true);
    appendCommand(commands, state.tick, command);
  }
  give({ type: 'callWave' });
  let ticks = Infinity;
  while (state.tick < ticks && !state.result) {
    if (state.pick) give({ type: 'pick', offer: null });
    const hasCome = stepBattle(battle).some(({ type }) => type === 'pursuitBegan');
    if (hasCome) ticks = state.tick + ticksOf(seconds);
  }
  return { kind: 'battle', seed: '', hash: '', run, battle: { ticks: state.tick, commands } };
}

const secondsIn = (replay: BattleReplay) => hordeSecondsIn(CATALOGUE, replay, async () => true);

it.each<KindId>(['escort', 'raid'])('counts the horde’s time in a slow %s', async (kind) => {
  const replay = dawdled(kind, 3);
  expect([3, 4]).toContain(await secondsIn(replay));
  const { commands } = replay.battle;
  const early = { ticks: 60, commands: commands.filter(({ tick }) => tick <= 60) };
  expect(await secondsIn({ ...replay, battle: early })).toBe(0);
});

it('says on a lost run’s result that the horde had come', async () => {
  const replay = dawdled('escort', 3);
  const lost = after(
    replay.run,
    battleEnd(replay.run, { victory: false, reason: 'wagon_destroyed' }),
  );
  renderRun((props) => <RunResultScreen {...props} lastBattle={replay} />, lost);
  const line = /^The horde caught up, and attacked for \d s\.$/;
  expect(await screen.findByText(line, {}, { timeout: 30_000 })).toBeVisible();
}, 60_000);
