import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { MEASURED_WAVES } from '../../../src/rules/battle/endless/definitions';
import { drawWave, scaleAt } from '../../../src/rules/battle/endless/drawWave';
import { partyBonus } from '../../../src/rules/battle/party';
import { applyCommand, createBattle, refusalOf } from '../../../src/rules/battle/simulation';
import { applyCommand as applyToProgress } from '../../../src/rules/frontier/progress';
import { endlessProgress, endlessSetup } from '../../support/endless';
import { attemptAt, progressAfter } from '../../support/frontier';

const setup = endlessSetup();
const plan = setup.endless!;
const waveAt = (number: number, seed = setup.seed) =>
  drawWave(CATALOGUE, { ...setup, seed }, plan, number);

describe('endless waves', () => {
  it('follow from the seed', () => {
    expect(waveAt(17)).toEqual(waveAt(17));
    expect(waveAt(17, 'other')).not.toEqual(waveAt(17));
  });

  it('bring a boss with every tenth, and with no other', () => {
    const numbers = Array.from({ length: 45 }, (_, index) => index + 1);
    const hasBoss = (number: number) =>
      waveAt(number).entries.some(({ enemyId }) => CATALOGUE.enemies[enemyId]!.boss);
    expect(numbers.filter(hasBoss)).toEqual([10, 20, 30, 40]);
  });

  it('grow stronger, and keep to safe integers', () => {
    const hpAt = (number: number) => scaleAt(setup.enemyScale, plan.pacing, number).hp;
    expect(hpAt(1)).toBe(setup.enemyScale.hp);
    expect(hpAt(30)).toBeGreaterThan(hpAt(29));
    expect(Number.isSafeInteger(hpAt(1_000_000) * 10_000)).toBe(true);
  });

  it('are measured one by one only as far back as a report shows', () => {
    const { tally } = createBattle(CATALOGUE, setup);
    for (let waveIndex = 0; waveIndex < 100; waveIndex += 1) {
      tally.count({ type: 'waveStarted', waveIndex, boss: false, gold: 0 });
      tally.count({ type: 'goldChanged', amount: 10, cause: 'kill' });
      tally.count({ type: 'waveCleared', waveIndex, ticks: 0 });
    }
    const count = 100 - MEASURED_WAVES;
    expect(tally.kpi.WaveClearTime).toEqual(Array(MEASURED_WAVES).fill(0));
    expect(tally.kpi.EarlierWaves).toEqual({ count, livesLost: 0, goldIncome: count * 10 });
  });

  it('keep the best wave of each field, and change no stars', () => {
    const progress = endlessProgress();
    const finish = (waves_held: number) =>
      ({ type: 'finishStage', outcome: { victory: false, core_health: 0, waves_held } }) as const;
    const again = { type: 'enterStage', attempt: progress.attempt! } as const;
    const after = progressAfter(progress, finish(23), again, finish(9));
    expect([after.best_waves, after.stars]).toEqual([{ ogre_gate: 23 }, progress.stars]);
  });

  it('are refused on a field that has none', () => {
    const attempt = attemptAt('meadow_road', { variant: 'endless' });
    const progress = { ...endlessProgress(), attempt: null };
    expect(applyToProgress(CATALOGUE, progress, { type: 'enterStage', attempt }).ok).toBe(false);
  });
});

describe('a commission', () => {
  const order = (commissionId: string) => ({ type: 'commission', commissionId }) as const;

  it('adds up, and costs more each time', () => {
    const battle = createBattle(CATALOGUE, { ...setup, gold: 5000 });
    const { price, priceStep, modifiers } = CATALOGUE.commissions.whetstones!;
    applyCommand(battle, order('whetstones'));
    applyCommand(battle, order('whetstones'));
    applyCommand(battle, { type: 'callWave' });
    expect(battle.state.gold).toBe(5000 - 2 * price - priceStep);
    expect(partyBonus(battle, 'towerDamage')).toBe(2 * modifiers.towerDamage!);
  });

  it('gives back only lives that were lost', () => {
    const battle = createBattle(CATALOGUE, {
      ...setup,
      objective: { ...setup.objective, health: 18 },
    });
    applyCommand(battle, order('new_gate'));
    expect([battle.state.base.hp, refusalOf(battle, order('new_gate'))]).toEqual([
      20,
      'noLifeLost',
    ]);
  });

  it('is not to be had without gold, or in a battle that ends', () => {
    const poor = createBattle(CATALOGUE, { ...setup, gold: 0 });
    const finite = createBattle(CATALOGUE, { ...setup, endless: undefined });
    expect([poor, finite].map((each) => refusalOf(each, order('ballad')))).toEqual([
      'notEnoughGold',
      'notOffered',
    ]);
  });
});
