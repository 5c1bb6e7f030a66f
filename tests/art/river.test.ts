import { expect, it } from 'vitest';
import { SCREEN } from '../../src/art/kit/drawing';
import type { Point } from '../../src/art/kit/paths';
import { seeded } from '../../src/art/kit/scatter';
import { gap, gapTo, type Trail } from '../../src/art/terrain/trail';
import { MapPlan } from '../../src/art/worldmap/mapPlan';
import { planRiver } from '../../src/art/worldmap/planRiver';
import { CATALOGUE } from '../../src/content/catalogue';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { projectMap } from '../../src/ui/expedition/map/projection';
import { roadBetween } from '../../src/ui/scenery/roadBetween';

const WATER_HALF_WIDTH = 24;
const DECK_WIDTH = 36;

function planOf(seed: string, landscape: number) {
  const { nodes, edges } = createExpedition(CATALOGUE, seed).chapter_state.world_graph;
  const { land, onLand } = projectMap(nodes, SCREEN);
  const points = new Map(nodes.map((node) => [node.node_id, onLand(node)]));
  const roads = edges.map((edge) =>
    roadBetween(points.get(edge.from_node_id)!, points.get(edge.to_node_id)!),
  );
  return new MapPlan({ nodes: [...points.values()], roads }, seeded(landscape), land);
}

const isWestOf = (course: Trail, [x, y]: Point) => x < course.find((each) => each[1] >= y)![0];

it('gives each road that crosses the river one short bridge, clear of the others', () => {
  for (let number = 0; number < 100; number += 1) {
    const seed = `s${number}`;
    const plan = planOf(seed, 1 + number * 9973);
    const { course, bridges } = planRiver(plan)!;
    for (const road of plan.roads) {
      const crosses = isWestOf(course, road[0]!) !== isWestOf(course, road.at(-1)!);
      const own = bridges.filter((deck) => road.includes(deck[0]!));
      const wet = road.filter((point) => gapTo(course, point) < WATER_HALF_WIDTH);
      expect(own, seed).toHaveLength(crosses ? 1 : 0);
      expect(own.flat(), seed).toEqual(expect.arrayContaining(wet));
    }
    for (const deck of bridges) {
      const others = bridges.filter((other) => other !== deck).flat();
      expect(gap(deck[0]!, deck.at(-1)!), seed).toBeLessThan(4 * WATER_HALF_WIDTH);
      expect(Math.min(...deck.map((point) => gapTo(others, point))), seed).toBeGreaterThan(
        DECK_WIDTH,
      );
    }
  }
});
