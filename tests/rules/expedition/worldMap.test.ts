import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EXPEDITION_TUNING } from '../../../src/content/expedition/tuning';
import { streamOf } from '../../../src/rules/core/random';
import { openBeyond, routesFrom } from '../../../src/rules/expedition/graph';
import { generateMap, MAP_SPACE } from '../../../src/rules/expedition/worldMap';

const anyMap = fc.string().map((seed) => {
  const graph = generateMap(EXPEDITION_TUNING.map, streamOf(seed, 'map'));
  const depths = Array.from({ length: 8 }, (_, depth) =>
    graph.nodes.filter((node) => node.depth === depth),
  );
  const place = (id) => {
    const node = graph.nodes.find((each) => each.node_id === id);
    return { depth: node.depth, index: depths[node.depth].indexOf(node) };
  };
  const links = graph.edges.map((edge) => ({
    from: place(edge.from_node_id),
    to: place(edge.to_node_id),
  }));
  return { seed, graph, depths, links };
});

const typesOf = (nodes) => nodes.map((node) => node.node_type);

function always(name, check) {
  it(name, () => fc.assert(fc.property(anyMap, check), { numRuns: 60, seed: name.length }));
}

always(
  'runs from one start, through one to three nodes a depth, to one boss',
  ({ graph, depths }) => {
    expect(depths.flat()).toEqual(graph.nodes);
    expect(typesOf(depths[0])).toEqual(['start']);
    expect(typesOf(depths[7])).toEqual(['final_boss']);
    for (const nodes of depths.slice(1, 7)) {
      expect([1, 2, 3]).toContain(nodes.length);
      expect(typesOf(nodes)).not.toContain('start');
      expect(typesOf(nodes)).not.toContain('final_boss');
    }
  },
);

always('has exactly one mid-boss, at the fourth depth', ({ graph }) => {
  const bosses = graph.nodes.filter((node) => node.node_type === 'mid_boss');
  expect(bosses).toMatchObject([{ depth: 4, flags: ['fight', 'pays_relic'] }]);
});

always('has a village between the second and fifth depths', ({ depths }) => {
  expect(typesOf(depths.slice(2, 6).flat())).toContain('village');
});

always('never fills a depth of three with one type', ({ depths }) => {
  const kinds = depths
    .filter((nodes) => nodes.length === 3)
    .map((nodes) => new Set(typesOf(nodes)).size);
  expect(kinds).not.toContain(1);
});

always(
  'joins each depth to the next, with a way into and out of every node',
  ({ graph, links }) => {
    expect(links.every(({ from, to }) => to.depth === from.depth + 1)).toBe(true);
    const ids = graph.nodes.map((node) => node.node_id);
    expect(new Set(graph.edges.map((edge) => edge.to_node_id))).toEqual(new Set(ids.slice(1)));
    expect(new Set(graph.edges.map((edge) => edge.from_node_id))).toEqual(
      new Set(ids.slice(0, -1)),
    );
    expect(new Set(graph.edges.map((edge) => JSON.stringify(edge))).size).toBe(graph.edges.length);
  },
);

always('has a long edge only where a node has no neighbour to join', ({ depths, links }) => {
  for (const { from, to } of links.filter(
    (link) => Math.abs(link.from.index - link.to.index) > 1,
  )) {
    expect(Math.min(depths[from.depth].length, depths[to.depth].length)).toBe(1);
  }
});

always('has no edges that cross', ({ links }) => {
  const crossing = links.filter((a) =>
    links.some(
      (b) =>
        a.from.depth === b.from.depth && a.from.index < b.from.index && a.to.index > b.to.index,
    ),
  );
  expect(crossing).toEqual([]);
});

always('puts at least two fights on every route before the boss', ({ graph }) => {
  for (const route of routesFrom(graph, graph.nodes[0])) {
    expect(route).toHaveLength(8);
    const fights = typesOf(route).filter((type) => type === 'battle' || type === 'mid_boss');
    expect(fights.length).toBeGreaterThanOrEqual(2);
    expect(fights[0]).toBe('battle');
  }
});

always('leaves a way from the mid-boss to a village', ({ graph }) => {
  const midBoss = graph.nodes.find((node) => node.node_type === 'mid_boss')!;
  expect(routesFrom(graph, midBoss).flatMap(typesOf)).toContain('village');
});

always('lays nodes out in the map’s space, in order and well apart', ({ graph, depths }) => {
  const places = graph.nodes.map((node) => node.position);
  expect(
    places.filter(({ x, y }) => x < 0 || x > MAP_SPACE.width || y < 0 || y > MAP_SPACE.height),
  ).toEqual([]);
  const gaps = places.flatMap((a, index) =>
    places.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(120);
  for (const nodes of depths)
    expect(nodes).toEqual(nodes.toSorted((a, b) => a.position.y - b.position.y));
});

always('leaves open from a node only what lies beyond it', ({ graph, depths }) => {
  expect(openBeyond(graph, graph.nodes[0])).toEqual(graph);
  const [node] = depths[6];
  expect(openBeyond(graph, node).nodes).toEqual([node, ...depths[7]]);
});

always('is the same for the same seed', ({ seed, graph }) => {
  expect(generateMap(EXPEDITION_TUNING.map, streamOf(seed, 'map'))).toEqual(graph);
});

it('uses every width at every depth', () => {
  const maps = fc.sample(anyMap, { numRuns: 150, seed: 1 });
  for (let depth = 1; depth <= 6; depth += 1) {
    expect(new Set(maps.map(({ depths }) => depths[depth].length))).toEqual(new Set([1, 2, 3]));
  }
});
