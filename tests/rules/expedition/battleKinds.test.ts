import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { sumOf } from '../../../src/rules/core/numbers';
import { fieldAt, kindAt } from '../../../src/rules/expedition/battleKinds';
import { currentNode } from '../../../src/rules/expedition/position';
import { wander } from '../../support/expedition';

const runs = Array.from({ length: 16 }, (_, seed) =>
  [...wander(`kinds ${seed}`)]
    .filter(({ next }) => next.run_state.pending.kind === 'battle')
    .map(({ expedition, next }) => {
      const node = currentNode(next);
      return {
        kind: kindAt(CATALOGUE, next, node),
        shown: kindAt(CATALOGUE, expedition, node),
        map: CATALOGUE.maps[fieldAt(CATALOGUE, next, node)]!,
      };
    }),
);

it('opens every run with a hold, and never deals one kind twice running', () => {
  for (const fights of runs) {
    const kinds = fights.map(({ kind }) => kind);
    expect(kinds[0]).toBe('hold');
    expect(kinds.filter((kind, index) => kind !== 'boss' && kind === kinds[index - 1])).toEqual([]);
  }
});

it('fights the kind that the map showed, and an escort alone on a long road', () => {
  for (const { kind, shown, map } of runs.flat()) {
    expect(kind).toBe(shown);
    expect(map.road !== undefined).toBe(kind === 'escort');
  }
});

it('repeats no field in a run', () => {
  for (const fights of runs) expect(new Set(fights.map(({ map }) => map)).size).toBe(fights.length);
});

it('shows a run on random routes over five kinds besides the bosses', () => {
  const met = runs.map((fights) => new Set(fights.map(({ kind }) => kind)).size - 1);
  expect(sumOf(met, (count) => count) / runs.length).toBeGreaterThan(5);
});
