import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { BANNERS, PAINTS } from '../../../src/content/hall/liveries';
import { rulesHashOf } from '../../../src/content/rulesHash';
import { factsOf } from '../../../src/rules/hall/facts';
import type { FinishedRun } from '../../../src/rules/hall/finishedRun';
import { scoreOf } from '../../../src/rules/hall/score';
import { addRun, lifetimeFacts, NO_TOTALS, tallyOf } from '../../../src/rules/hall/totals';
import { loadTranslator } from '../../../src/text/translator';
import { featGoal } from '../../../src/ui/score/featWording';
import { endedClimb, endedStage, lostExpedition, wonExpedition } from '../../support/hall';

const FEATS = Object.values(CATALOGUE.feats);

function record(...runs: FinishedRun[]) {
  let totals = NO_TOTALS;
  const entries = runs.map((run, index) => {
    const added = addRun(CATALOGUE, totals, run, { id: `run ${index}`, ended_at: index });
    totals = added.totals;
    return added.entry;
  });
  return { totals, entries };
}

describe('a score', () => {
  it('is the sum of its lines, multiplied for difficulty', () => {
    const climb = endedClimb({ duels_won: 3, turns_taken: 20, relics: [], difficulty: 'hard' });
    expect(scoreOf(CATALOGUE, climb)).toEqual({
      lines: [
        { id: 'duels', count: 3, points: 600 },
        { id: 'turnsSpared', count: 4, points: 80 },
      ],
      multipliers: [{ id: 'difficulty', percent: 140 }],
      total: 952,
    });
  });

  it('counts what is left in hand only after a victory', () => {
    const items = (run: FinishedRun) => scoreOf(CATALOGUE, run).lines.map(({ id }) => id);
    expect(items(endedStage({ gold: 500 }))).toEqual(['waves', 'gold', 'lives', 'stars']);
    expect(items(endedStage({ gold: 500, victory: false }))).toEqual(['waves']);
    expect(items(lostExpedition())).toEqual([]);
  });
});

describe('the totals', () => {
  it('keep a best for each board, which an equal score does not beat', () => {
    const [low, high] = [2, 5].map((duels_won) => endedClimb({ duels_won, turns_taken: 99 }));
    const siege = endedStage({ core_health: 1 }, { variant: 'siege' });
    const { entries, totals } = record(low, high, high, low, endedStage(), siege);
    expect(entries.map(({ was_best }) => was_best)).toEqual([true, true, false, false, true, true]);
    expect(totals.bests.trials.id).toBe('run 1');
  });

  it('count wins by class, job and oath, and leave endless runs out', () => {
    const [oath] = Object.keys(CATALOGUE.oaths);
    const won = endedClimb({ pending: 'won', job_id: 'cleric', oaths: [oath] });
    const endless = endedStage(
      { victory: false, waves_held: 30 },
      { stage_id: 'ogre_gate', variant: 'endless' },
    );
    const { totals, entries } = record(won, endedClimb(), endless);
    expect(tallyOf(totals, 'trials', 'heroClass.magician')).toEqual({ runs: 2, wins: 1 });
    expect(tallyOf(totals, 'trials', 'job.cleric')).toEqual({ runs: 1, wins: 1 });
    expect(tallyOf(totals, 'trials', `oath.${oath}`)).toEqual({ runs: 1, wins: 1 });
    expect(tallyOf(totals, 'frontier')).toEqual({ runs: 0, wins: 0 });
    expect(entries[2].feats).toEqual(['night_shift']);
  });

  it('mark what was taken and won with, and never lower a mark', () => {
    const { marks } = record(
      endedClimb({ pending: 'won' }),
      endedClimb(),
      endedClimb({ class_id: 'archer' }),
    ).totals;
    expect([marks['heroClass.magician'], marks['heroClass.archer']]).toEqual(['won', 'taken']);
  });
});

describe('feats', () => {
  it('are earned once, by a run that meets every bound', () => {
    const climbIn = (turns_taken: number) => endedClimb({ pending: 'won', turns_taken });
    const most = CATALOGUE.feats.brisk.atMost!.turns!;
    const lost = endedClimb({ turns_taken: 1 });
    const { entries } = record(lost, climbIn(most + 1), climbIn(most), climbIn(most));
    expect(entries.map(({ feats }) => feats.includes('brisk'))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(entries[0].feats).toEqual(['first_entry']);
  });

  it('ask only for facts that their mode has', () => {
    const samples = { expedition: wonExpedition(), frontier: endedStage(), trials: endedClimb() };
    for (const { id, mode, atLeast, atMost } of FEATS) {
      const facts = factsOf(CATALOGUE, samples[mode ?? 'expedition']);
      const known = Object.keys({ ...facts, ...lifetimeFacts(CATALOGUE, NO_TOTALS) });
      expect(known, id).toEqual(expect.arrayContaining(Object.keys({ ...atLeast, ...atMost })));
    }
  });

  it.each(['en', 'ko'] as const)(
    'have every number of their goals filled in, in %s',
    async (language) => {
      const text = await loadTranslator(language);
      for (const feat of FEATS) expect(featGoal(text, feat)).not.toMatch(/[{}]|undefined|NaN/);
    },
  );

  it('earn each paint and banner once, and are no part of the rules', () => {
    const rewards = FEATS.flatMap(({ reward = {} }) => Object.values(reward));
    expect(rewards.toSorted()).toEqual([...PAINTS.slice(1), ...BANNERS.slice(1)].toSorted());
    expect(rulesHashOf({ ...CATALOGUE, feats: {} })).toBe(rulesHashOf(CATALOGUE));
  });
});
