import { expect, test } from 'vitest';
import { emptyKpi } from '../../../src/rules/battle/kpi';
import { summaryOf } from '../../../src/rules/battle/summary';
import { Tally } from '../../../src/rules/battle/tally';
import { hashOf } from '../../../src/rules/core/hash';
import { battleOf, order, run, wave } from '../../support/battle';

function buildAndSellTwo() {
  const battle = battleOf({ gold: 500 });
  for (const slot of [0, 1]) order(battle, { type: 'build', slot, towerId: 'archer_1' });
  for (const slot of [0, 1]) order(battle, { type: 'sell', slot });
  return battle;
}

test('a battle given up before its first wave has no waves to measure', () => {
  const battle = buildAndSellTwo();
  order(battle, { type: 'giveUp' });
  expect(summaryOf(battle).kpi).toEqual({
    ...emptyKpi(),
    TowerBuildRateByType: { archer: 2 },
    TowerSellRateByType: { archer: 2 },
  });
});

test('spending before the first wave counts toward it, and a refund is not income', () => {
  const battle = buildAndSellTwo();
  order(battle, { type: 'callWave' });
  expect(battle.tally.kpi).toMatchObject({
    GoldIncomePerWave: [0],
    GoldSpendPerWave: [140],
    UnspentGoldAtWaveStart: [500 - 140 + 84],
  });
});

test('the events alone give the measurements, which are no part of the hash', () => {
  const battle = battleOf({ gold: 500, waves: [wave([{ count: 3 }]), wave([{}])] });
  const events = [
    ...order(battle, { type: 'build', slot: 0, towerId: 'mage_1' }),
    ...order(battle, { type: 'callWave' }),
    ...run(battle, 20_000),
  ];
  const listener = new Tally(battle.catalogue);
  for (const event of events) listener.count(event);
  expect(listener.kpi).toEqual(summaryOf(battle).kpi);
  expect(listener.kpi.DamageBySource['tower:mage_1']).toBeGreaterThan(0);

  const hash = hashOf(battle.state);
  for (const event of events) battle.tally.count(event);
  expect(summaryOf(battle).hash).toBe(hash);
});
