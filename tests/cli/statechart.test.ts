import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { toMermaid } from '../../src/cli/mermaid';
import { STATECHART_FILE, statechartPage } from '../../src/cli/statechart';
import { chartOf } from '../../src/flow/chart';
import { tinyMachine } from '../support/tinyMode';

it('the documented statechart is current (npm run docs:chart)', () => {
  expect(readFileSync(STATECHART_FILE, 'utf8').replaceAll('\r', '')).toBe(statechartPage());
});

it('a chart shows nesting, guards and save points', () => {
  expect(toMermaid(chartOf(tinyMachine))).toMatchInlineSnapshot(`
    "stateDiagram-v2
      state "any state" as tiny
      state "camp" as tiny_camp
      [*] --> tiny_camp
      state "road" as tiny_road
      state tiny_road {
        state "walking" as tiny_road_walking
        [*] --> tiny_road_walking
        state "fighting (SAVE)" as tiny_road_fighting
      }
      state "gone" as tiny_gone
      tiny_gone --> [*]
      tiny --> tiny_gone: quit
      tiny_camp --> tiny_road: march [isReady] (SAVE)
      tiny_road_walking --> tiny_road_fighting: ambush"
  `);
});
