import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { ticksOf } from '../../../src/rules/battle/clock';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { createBattle } from '../../../src/rules/battle/simulation';
import { summaryOf } from '../../../src/rules/battle/summary';
import { distance, TILE_UNITS } from '../../../src/rules/core/geometry';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { offersOf } from '../../../src/rules/expedition/offers';
import { currentNode, pendingOf } from '../../../src/rules/expedition/position';
import {
  battleOf,
  deckOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  run,
  tile,
  wave,
} from '../../support/battle';
import { after, battleEnd, reach, wander } from '../../support/expedition';

const PRIZE = { kind: 'card', card_id: 'Barrage', hero_id: null } as const;
const dummies = (count: number) => wave([{ enemyId: 'dummy', count, interval: 0 }]);

function dared(dareId: string, own: Partial<BattleSetup> = {}, foe = dummy({ detectRange: 0 })) {
  const heroes = [heroEntry('human:warrior', tile(38, 21))];
  return battleOf(
    { dare: { dareId, prize: PRIZE }, waves: [dummies(1)], heroes, ...own },
    { enemies: [foe] },
  );
}

const verdicts = (events: Parameters<typeof only>[0]) =>
  only(events, 'dareSettled').map(({ isWon }) => isWon);

describe('a dare in battle', () => {
  it('is won the moment one card kills enough', () => {
    const cards = { tactics: deckOf(['Barrage']), relicPool: [] };
    const battle = dared('clean_sweep', { cards, waves: [dummies(6)] }, dummy({ hp: 1 }));
    const [first] = engage(battle, ...Array.from({ length: 5 }, () => tile(12, 5)));
    const pileCardId = battle.state.piles.hand[0]!.id;
    expect(verdicts(order(battle, { type: 'playCard', pileCardId, point: first! }))).toEqual([
      true,
    ]);
  });

  it('is lost the moment its allowance is passed, and is otherwise won with the battle', () => {
    const built = dared('no_masons', { gold: 500 });
    expect(verdicts(order(built, { type: 'build', slot: 0, towerId: 'archer_1' }))).toEqual([
      false,
    ]);

    const bare = dared('no_masons', {}, dummy({ hp: 1 }));
    engage(bare, tile(37, 21));
    expect(verdicts(run(bare, ticksOf(5)))).toEqual([true]);
    expect(summaryOf(bare).dare_won).toBe(true);
  });

  it('counts the rift as open only with an enemy near it', () => {
    const far = dared('open_door');
    engage(far);
    expect(verdicts(run(far, ticksOf(16)))).toEqual([]);

    const near = dared('open_door');
    engage(near, tile(16, 11));
    expect(verdicts(run(near, ticksOf(16)))).toEqual([true]);
  });

  it('is lost once too few waves are left to call', () => {
    const battle = dared('impatience', { waves: [dummies(1), dummies(1), dummies(1)] });
    engage(battle);
    expect(verdicts(order(battle, { type: 'callWave' }))).toEqual([false]);
  });

  it('runs the thief round the wagon, and lets it go when time is up', () => {
    const battle = dared('gold_thief');
    engage(battle);
    const thief = battle.units.get(battle.state.dare!.quarryId!)!;
    const start = { ...thief };
    run(battle, ticksOf(10));
    expect(distance(thief, start)).toBeGreaterThan(8 * TILE_UNITS);
    expect(distance(thief, battle.state.base)).toBeGreaterThan(3 * TILE_UNITS);
    expect(verdicts(run(battle, ticksOf(21)))).toEqual([false]);
    expect(thief.hp).toBe(0);
  });
});

describe('dares on the road', () => {
  it('come with every ordinary battle but the first and no boss, suit its kind, and do not repeat', () => {
    const offered: string[] = [];
    for (const { next } of wander('dares')) {
      if (next.run_state.pending.kind !== 'battle') continue;
      const setup = battleSetupOf(CATALOGUE, next);
      const isFirst = next.run_state.history.battles_won === 0;
      expect(setup.dare !== undefined).toBe(currentNode(next).node_type === 'battle' && !isFirst);
      if (!setup.dare) continue;
      offered.push(setup.dare.dareId);
      expect(CATALOGUE.dares[setup.dare.dareId]!.kinds ?? [setup.kind]).toContain(setup.kind);
      const battle = createBattle(CATALOGUE, setup);
      engage(battle);
      expect(battle.state.dare?.status).toBe('open');
    }
    expect(offered).toEqual([...new Set(offered)]);
  });

  it.each([true, false])('pay the prize shown only if won (%s), besides three offers', (won) => {
    const inBattle = reach('battle', (each) => Boolean(battleSetupOf(CATALOGUE, each).dare));
    const { dareId, prize } = battleSetupOf(CATALOGUE, inBattle).dare!;
    const rewarded = after(inBattle, battleEnd(inBattle, { dare_won: won }));
    expect(offersOf(CATALOGUE, rewarded)).toHaveLength(3);
    const { granted_rewards, dare } = pendingOf(rewarded, 'reward').visit;
    expect(granted_rewards.filter(({ kind }) => kind !== 'potion')).toEqual(won ? [prize] : []);
    expect(dare).toEqual({ dare_id: dareId, won });
  });
});
