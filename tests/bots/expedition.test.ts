import { describe, expect, it } from 'vitest';
import {
  playExpedition,
  type ExpeditionOptions,
  type ExpeditionReport,
} from '../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../src/content/catalogue';
import { TICKS_PER_SECOND } from '../../src/rules/battle/clock';
import { heroesOf } from '../../src/rules/expedition/party';

const play = (own: Partial<ExpeditionOptions>, catalogue = CATALOGUE) =>
  playExpedition(catalogue, { seed: 'bots', bot: 'skilled', difficulty: 'normal', ...own });

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `bots-${index}`);

function commandTypesIn({ log }: ExpeditionReport) {
  return log.flatMap((entry) =>
    [entry, ...(entry.battle ?? []), ...(entry.duel ?? [])].map(({ command }) => command.type),
  );
}

describe('the Expedition bots', { timeout: 300_000 }, () => {
  it('has idle survive most first battles, and never a chapter', () => {
    const runs = seeds(8).map((seed) => play({ seed, bot: 'idle' }));
    const survivors = runs.filter((run) => run.expedition.run_state.history.battles_won > 0);
    expect(survivors.length).toBeGreaterThan(runs.length / 2);
    expect(runs.filter((run) => run.won || run.chapter_index > 0)).toEqual([]);
  });

  it('has skilled finish a run, with jobs, at two commands a second at most', () => {
    let run = play({ difficulty: 'easy' });
    for (const seed of seeds(2)) if (!run.won) run = play({ seed, difficulty: 'easy' });
    expect(run).toMatchObject({ won: true, chapter_index: 2 });
    expect(heroesOf(run.expedition).some((hero) => hero.job_id)).toBe(true);
    for (const { battle = [] } of run.log) {
      // Time stands still while a pick is open.
      const ticks = battle.filter(({ command }) => command.type !== 'pick').map(({ tick }) => tick);
      const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]!);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(TICKS_PER_SECOND / 2);
    }
  });

  it('plays a seed the same way every time, and another seed another way', () => {
    const options = { bot: 'random', party: 'random' } as const;
    const run = play(options);
    expect(play(options)).toEqual(run);
    expect(play({ ...options, seed: 'other' }).hash).not.toBe(run.hash);
  });

  it('has random lose runs on normal without a throw or a stall', () => {
    const runs = seeds(4).map((seed) => play({ seed, bot: 'random', party: 'random' }));
    expect(runs.filter((run) => run.won)).toEqual([]);
  });

  it('has random use every system on its way through a world too weak to stop it', () => {
    const tuning = CATALOGUE.expeditionTuning;
    const difficulty = { ...tuning.difficulty, easy: { hp: 20, damage: 1 } };
    const gentle = {
      ...CATALOGUE,
      expeditionTuning: { ...tuning, difficulty, wagonHealth: 100_000 },
    };
    const runs = seeds(2).map((seed) =>
      play({ seed, bot: 'random', party: 'random', difficulty: 'easy' }, gentle),
    );
    expect([...new Set(runs.flatMap(commandTypesIn))]).toEqual(
      expect.arrayContaining([
        ...['callWave', 'move', 'buy', 'reroll', 'playCard', 'discard', 'pick'],
        ...['build', 'upgrade', 'sell', 'rally', 'prioritise'],
        ...['claim', 'chooseEvent', 'equip', 'startTrial', 'play', 'chooseJob'],
      ]),
    );
  });
});
