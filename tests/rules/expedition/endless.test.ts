import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { depthOf } from '../../../src/rules/expedition/endless/chapters';
import { canWalkOn, roadsOf } from '../../../src/rules/expedition/endless/crossroads';
import { offersOf } from '../../../src/rules/expedition/offers';
import { heroesOf } from '../../../src/rules/expedition/party';
import { chapterOf } from '../../../src/rules/expedition/position';
import { reconcile } from '../../../src/rules/expedition/reconcile';
import type { Expedition, PendingKind } from '../../../src/rules/expedition/state';
import { boardOf } from '../../../src/rules/hall/finishedRun';
import { scoreOf } from '../../../src/rules/hall/score';
import { RUN_FORMAT } from '../../../src/save/run';
import { decode, encode } from '../../../src/save/slot';
import { onEndlessRoad, wonRun } from '../../support/endless';
import { after, battleEnd, edited, eventsOf } from '../../support/expedition';

const won = wonRun();
const crossroads = after(won, { type: 'walkOn' });
const at = (kind: PendingKind, depth: number) =>
  onEndlessRoad(
    (run) => run.run_state.pending.kind === kind && depthOf(CATALOGUE, run) === depth,
    won,
  );
const firstBattle = at('battle', 1);
const thirdBattle = at('battle', 3);
const bearing = (hardships: Record<string, number>) =>
  edited(firstBattle, (copy) => void (copy.run_state.endless!.hardships = hardships));
const defeatIn = (run: Expedition) => battleEnd(run, { victory: false, reason: 'gave_up' });

describe('the endless road', () => {
  it('opens after a victory, but not after a fall or a daily road', () => {
    const daily = {
      ...won,
      run_state: { ...won.run_state, daily: { date: '2026-01-01', is_practice: false } },
    };
    const fallen = after(firstBattle, defeatIn(firstBattle));
    expect([won, daily, fallen].map(canWalkOn)).toEqual([true, false, false]);
  });

  it('gives what the chosen road showed', () => {
    const [first, road] = roadsOf(CATALOGUE, crossroads);
    const taken = after(crossroads, { type: 'takeRoad', road: 1 });
    const growth = (run: Expedition) =>
      Object.values(heroesOf(run)[0]!.bonus_growth).reduce((a, b) => a + b);
    expect(road!.hardship).not.toBe(first!.hardship);
    expect(taken.run_state.endless!.hardships).toEqual({ [road!.hardship.id]: 1 });
    expect(chapterOf(CATALOGUE, taken).land).toBe(road!.chapter.land);
    expect(growth(taken) - growth(crossroads)).toBe(CATALOGUE.endlessTuning.attributeGift);
  });

  it('grows harder with each chapter, and adds a hardship to each', () => {
    const [first, third] = [firstBattle, thirdBattle].map((run) => battleSetupOf(CATALOGUE, run));
    expect(third!.enemyScale.hp).toBeGreaterThan(first!.enemyScale.hp);
    expect(Object.keys(thirdBattle.run_state.endless!.hardships)).toHaveLength(3);
  });

  it('brings hardships into every battle', () => {
    const plain = battleSetupOf(CATALOGUE, bearing({}));
    const hard = battleSetupOf(CATALOGUE, bearing({ tailwind: 1, numb_fingers: 1, grudges: 2 }));
    expect(hard.waves.every(({ mutations }) => mutations.includes('swift'))).toBe(true);
    expect(hard.boons.map(({ origin }) => origin.id)).toContain('numb_fingers');
    expect(hard.enemyScale.damage / plain.enemyScale.damage).toBeCloseTo(1.3, 1);
  });

  it('offers training after a victory', () => {
    expect(offersOf(CATALOGUE, at('reward', 1)).map(({ kind }) => kind)).toContain('training');
  });

  it('ends with an event and a score of its own, in which the victory still counts', () => {
    const events = eventsOf(thirdBattle, defeatIn(thirdBattle));
    const finished = {
      mode: 'expedition',
      run: after(thirdBattle, defeatIn(thirdBattle)),
      summary: null,
    } as const;
    const counts = Object.fromEntries(
      scoreOf(CATALOGUE, finished).lines.map(({ id, count }) => [id, count]),
    );
    expect(events).toMatchObject([
      { type: 'battle_finished' },
      { type: 'endless_ended', depth: 2 },
    ]);
    expect(counts).toMatchObject({ victory: 1, depth: 2 });
    expect(boardOf(finished)).toBe('endless');
  });

  it('remembers one chapter of its route, and is stored whole', () => {
    expect(thirdBattle.run_state.history.route.length).toBeLessThan(8);
    for (const run of [crossroads, thirdBattle]) {
      expect(decode(RUN_FORMAT, encode(RUN_FORMAT, run))).toEqual({ status: 'ok', value: run });
      expect(reconcile(CATALOGUE, run)).toEqual(run);
    }
  });

  it('has two roads, and safe numbers, at any depth', () => {
    const all = Object.fromEntries(Object.keys(CATALOGUE.hardships).map((id) => [id, 5000]));
    const far = edited(bearing(all), (copy) => void (copy.run_state.chapter_index = 100_000));
    const { bossHp } = battleSetupOf(CATALOGUE, far).enemyScale;
    expect(roadsOf(CATALOGUE, far)).toHaveLength(2);
    expect(Number.isSafeInteger(bossHp! * 100_000)).toBe(true);
  });
});
