import { describe, expect, it } from 'vitest';
import {
  playExpedition,
  type ExpeditionOptions,
  type ExpeditionReport,
} from '../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../src/content/catalogue';
import { TICKS_PER_SECOND } from '../../src/rules/battle/clock';
import { sumOf } from '../../src/rules/core/numbers';
import { heroesOf } from '../../src/rules/expedition/party';
import { winningRun } from '../support/winningRun';

const play = (own: Partial<ExpeditionOptions>, catalogue = CATALOGUE) =>
  playExpedition(catalogue, { seed: 'bots', bot: 'skilled', difficulty: 'normal', ...own });

/** Time stands still for these. */
const TIMELESS = ['pick', 'chooseCard', 'showdownMove', 'endShowdown'];

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `bots-${index}`);

function commandTypesIn({ log }: ExpeditionReport) {
  return log.flatMap((entry) =>
    [entry, ...(entry.battle ?? []), ...(entry.duel ?? [])].map(({ command }) => command.type),
  );
}

describe('the Expedition bots', { timeout: 300_000 }, () => {
  it('has novice win every first battle, and idle no chapter', () => {
    for (const seed of seeds(4)) {
      expect(play({ seed, bot: 'novice' }).records[0]).toMatchObject({ won: true });
      expect(play({ seed, bot: 'idle' })).toMatchObject({ won: false, chapter_index: 0 });
    }
  });

  it('has skilled finish a run, with jobs, at two commands a second at most', () => {
    const run = winningRun();
    expect(run).toMatchObject({ won: true, chapter_index: 2 });
    expect(run.records.at(-1)).toMatchObject({ kind: 'hold', boss_id: 'demon_king', won: true });
    expect(heroesOf(run.expedition).some((hero) => hero.job_id)).toBe(true);
    for (const { battle = [] } of run.log) {
      const ticks = battle
        .filter(({ command }) => !TIMELESS.includes(command.type))
        .map(({ tick }) => tick);
      const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]!);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(TICKS_PER_SECOND / 2);
    }
  });

  it('counts the traits and modules that it was offered, and those that it took', () => {
    const { offered, taken, expedition } = winningRun();
    const earned = heroesOf(expedition).flatMap(({ deeds }) => deeds.map((deed) => deed.trait_id));
    const keysOf = (counts: object, kind: string) =>
      Object.keys(counts).filter((key) => key.startsWith(`${kind}:`));
    expect(new Set(keysOf(taken, 'trait'))).toEqual(new Set(earned.map((id) => `trait:${id}`)));
    expect(keysOf(offered, 'trait').length).toBeGreaterThan(2 * earned.length);
    expect(keysOf(offered, 'module').length).toBeGreaterThan(keysOf(taken, 'module').length);
  });

  it('has novice win its first battle, with unaimed cards and a command every three seconds', () => {
    const { log, records } = play({ bot: 'novice' });
    expect(records[0]).toMatchObject({ kind: 'hold', boss_id: null, won: true });
    for (const { battle = [] } of log) {
      const timed = battle.filter(({ command }) => !TIMELESS.includes(command.type));
      const gaps = timed.slice(1).map(({ tick }, index) => tick - timed[index]!.tick);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3 * TICKS_PER_SECOND);
    }
    const commands = log.flatMap(({ battle = [] }) => battle.map(({ command }) => command));
    const plays = commands.filter(({ type }) => type === 'playCard');
    expect(new Set(plays.flatMap(Object.keys))).toEqual(new Set(['type', 'pileCardId']));
  });

  it('keeps a record of each battle, down to the one that is lost', () => {
    const { records, game_seconds } = play({ bot: 'idle' });
    expect(records.findIndex(({ won }) => !won)).toBe(records.length - 1);
    expect(Math.abs(sumOf(records, ({ seconds }) => seconds) - game_seconds)).toBeLessThan(1);
    expect(sumOf(records, (record) => record.wagon_lost + record.heroes_fallen)).toBeGreaterThan(
      0.9,
    );
    for (const record of records) {
      expect(record).toMatchObject({ card_actions: 0, showdowns: 0 });
      expect(record.quiet_seconds).toBeGreaterThan(0);
      expect(record.quiet_seconds).toBeLessThan(record.seconds);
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
    const difficulty = { ...tuning.difficulty, easy: { hp: 20, damage: 5 } };
    const gentle = {
      ...CATALOGUE,
      chapters: CATALOGUE.chapters.slice(0, 1),
      expeditionTuning: {
        ...tuning,
        difficulty,
        jobTrialLevel: 2,
        wagonHealth: 20_000,
        kinds: ['hold' as const],
      },
    };
    const runs = seeds(6).map((seed) =>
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
