import { describe, expect, test } from 'vitest';
import { IDLE_POLICY, wagonPolicy } from '../../../../src/bots/battle/battleBots';
import { playBattle } from '../../../../src/bots/battle/playBattle';
import { CATALOGUE } from '../../../../src/content/catalogue';
import type { BattleSession } from '../../../../src/play/battle/session';
import { ticksOf } from '../../../../src/rules/battle/clock';
import type { BattleSetup } from '../../../../src/rules/battle/setup';
import { summaryOf } from '../../../../src/rules/battle/summary';
import { battleSetupOf } from '../../../../src/rules/expedition/battles';
import { heroesOf } from '../../../../src/rules/expedition/party';
import { gainExp } from '../../../../src/rules/heroes/hero';
import { openSession } from '../../../support/battleSession';
import { edited, inBattleOf } from '../../../support/expedition';
import { memoryStorage } from '../../../support/storage';

type Log = ReturnType<typeof playBattle>['log'];

function give(session: BattleSession, log: Log) {
  for (const { tick, command } of log) {
    session.runTo(tick);
    session.send(command);
  }
}

function withWagon(setup: BattleSetup, health: number): BattleSetup {
  return { ...setup, objective: { kind: 'wagon', health, maxHealth: health } };
}

describe.each(CATALOGUE.expeditionTuning.kinds)('a battle of the kind %s', (kind) => {
  const run = edited(inBattleOf(kind), (copy) => {
    for (const hero of heroesOf(copy)) gainExp(CATALOGUE, hero, 1e6);
  });
  const setup = battleSetupOf(CATALOGUE, run);

  test('is won by veterans, and a reload halfway resumes at its tick and ends at its hash', () => {
    const policy = wagonPolicy('skilled', setup.seed, { without: 'towers' });
    const { summary, log } = playBattle(CATALOGUE, setup, policy);
    expect(summary.victory).toBe(true);

    const halfway = Math.floor(summary.ticks / 2);
    const storage = memoryStorage();
    const before = openSession(setup, storage);
    give(
      before,
      log.filter(({ tick }) => tick < halfway),
    );
    before.runTo(halfway);
    before.dispose();

    const after = openSession(setup, storage);
    expect([after.opening, after.battle.state.tick]).toEqual(['resumed', halfway]);
    give(
      after,
      log.filter(({ tick }) => tick >= halfway),
    );
    after.runTo(summary.ticks + 1);
    expect(summaryOf(after.battle).hash).toBe(summary.hash);
  });

  test('is lost with the wagon', () => {
    const tough = { ...withWagon(setup, 1), enemyScale: { ...setup.enemyScale, hp: 100_000 } };
    expect(playBattle(CATALOGUE, tough, IDLE_POLICY).summary.reason).toBe('wagon_destroyed');
  });

  test('ends though the party does nothing', () => {
    expect(playBattle(CATALOGUE, setup, IDLE_POLICY).summary.ticks).toBeLessThan(ticksOf(360));
  });
});
