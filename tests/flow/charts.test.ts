import { expect, it } from 'vitest';
import { MACHINES } from '../../src/cli/statechart';
import { chartOf } from '../../src/flow/chart';

it.each(Object.entries(MACHINES))('%s: no two edges from a state share a label', (_, machine) => {
  const edges = chartOf(machine).transitions.map(({ from, label }) => `${from}: ${label}`);
  expect(edges.filter((edge, index) => edges.indexOf(edge) !== index)).toEqual([]);
  expect(edges.filter((edge) => edge.endsWith(': '))).toEqual([]);
});
