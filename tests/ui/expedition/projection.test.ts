import { expect, it } from 'vitest';
import { projectMap } from '../../../src/ui/expedition/map/projection';
import { reach } from '../../support/expedition';

const { nodes } = reach('route').chapter_state.world_graph;

it('draws a map the same whatever the origin of its saved positions', () => {
  const frame = { width: 1280, height: 720 };
  const moved = nodes.map((node) => ({
    ...node,
    position: { x: node.position.x + 84, y: node.position.y + 170 },
  }));
  expect(moved.map(projectMap(moved, frame).inFrame)).toEqual(
    nodes.map(projectMap(nodes, frame).inFrame),
  );
});

it.each([
  [667, 375],
  [844, 390],
  [819, 614],
  [1720, 720],
])('keeps the nodes a finger apart and clear of the bars at %i by %i', (width, height) => {
  const places = nodes.map(projectMap(nodes, { width, height }).inFrame);
  for (const [index, { left, top }] of places.entries()) {
    expect(Math.min(left, width - left)).toBeGreaterThan(40);
    expect(Math.min(top, height - top)).toBeGreaterThan(85);
    for (const other of places.slice(index + 1)) {
      expect(Math.max(Math.abs(other.left - left), Math.abs(other.top - top))).toBeGreaterThan(60);
    }
  }
});
