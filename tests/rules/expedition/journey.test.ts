import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { heroesOf } from '../../../src/rules/expedition/party';
import { currentNode } from '../../../src/rules/expedition/position';
import { loadTranslator } from '../../../src/text/translator';
import { after, edited, eventsOf, knockDown, reach, wander } from '../../support/expedition';

it('reaches the end by any legal choices, with every event in its place', () => {
  const node = '(world_node_selected (battle_started battle_finished )?world_node_resolved )';
  const order = new RegExp(`^run_started (${node}{7}chapter_cleared ){3}run_cleared run_ended$`);
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const steps = [...wander(seed)];
      const events = steps.flatMap(({ expedition, command }) => eventsOf(expedition, command));
      const { pending, history, relics, seen_events } = steps.at(-1).next.run_state;
      expect(events.map(({ type }) => type).join(' ')).toMatch(order);
      expect(pending).toEqual({ kind: 'run_result', defeat: null });
      expect(history.route).toHaveLength(21);
      expect([...new Set(relics)]).toEqual(relics);
      expect([...new Set(seen_events)]).toEqual(seen_events);
    }),
    { numRuns: 8, seed: 1 },
  );
});

it('carries everything into a fresh chapter, with the party and the wagon made whole', () => {
  const ending = edited(reach('chapter_result'), (run) => {
    knockDown(run, 0);
    heroesOf(run)[1].current_health = 1;
    run.run_state.core_state.current_health = 5;
  });
  const next = after(ending, { type: 'proceed' });
  const { gold, relics, inventory_state, core_state, run_id } = ending.run_state;
  expect(ending.chapter_state.is_chapter_cleared).toBe(true);
  expect(next.chapter_state).toMatchObject({
    chapter_id: 'chapter_2',
    visited_nodes: [],
    is_chapter_cleared: false,
  });
  expect(next.run_state).toMatchObject({
    gold,
    relics,
    inventory_state,
    run_id,
    chapter_index: 1,
    core_state: { current_health: core_state.max_health },
  });
  expect(heroesOf(next)).toEqual(
    heroesOf(ending).map((hero) => ({ ...hero, is_dead: false, current_health: hero.max_health })),
  );
});

it('meets the same maps and bosses on one seed, whatever was chosen on the way', () => {
  const first = reach('route');
  const bosses = (choices) =>
    [...wander(choices, first)]
      .map(({ next }) => next)
      .filter(
        (run) =>
          run.run_state.pending.kind === 'battle' && currentNode(run).node_type === 'final_boss',
      )
      .map((run) => {
        const { seed, mapId, waves } = battleSetupOf(CATALOGUE, run);
        return { seed, mapId, waves, graph: run.chapter_state.world_graph };
      });
  expect(bosses('one way')).toHaveLength(3);
  expect(bosses('one way')).toEqual(bosses('another'));
});

it.each(['en', 'ko'] as const)(
  'names only content that exists and has words in %s',
  async (language) => {
    const text = await loadTranslator(language);
    for (const {
      id,
      land,
      maps,
      roster,
      encounters,
      midBosses,
      finalBosses,
    } of CATALOGUE.chapters) {
      const fights = [...encounters, ...midBosses, ...finalBosses];
      const enemies = [
        ...roster,
        ...fights.flatMap(({ boss }) => boss ?? []),
        ...fights.flatMap((fight) => [...fight.leaders, ...fight.escorts]),
      ];
      const keys = [
        ...['name', 'opening', 'ending'].map((field) => `chapter.${id}.${field}`),
        ...fights.map((fight) => `fieldEncounter.${fight.id}.description`),
      ];
      expect(enemies.filter((enemy) => !CATALOGUE.enemies[enemy])).toEqual([]);
      expect(maps.map((map) => CATALOGUE.maps[map].land)).toEqual(maps.map(() => land));
      expect(keys.filter((key) => !text.has(key))).toEqual([]);
    }
  },
);
