import * as z from 'zod/mini';
import { KIND_IDS } from '../rules/battle/kinds/battleKind';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { sumOf } from '../rules/core/numbers';
import {
  NODE_TYPES,
  type Expedition,
  type PartyState,
  type Pending,
  type WorldGraph,
} from '../rules/expedition/state';
import { belt, count, deck, MOST_HEROES, positive, typedText } from './fields';
import { legendsOfRun } from './legends';
import { hero, isWithinMaximum, item, worldGraph } from './runParts';
import { fittedModule, pending } from './runPending';
import type { SaveFormat } from './slot';
import { dailyTry, swornFields } from './oaths';

/** Far more cards, relics or items than a run can gather. Each one costs time on every tick. */
const MOST_HOLDINGS = 1000;
/** Far deeper than a chapter goes. Waves grow with depth. */
const DEEPEST_NODE = 100;
/** Far more nodes and roads than a chapter has. The map draws each one. */
const MOST_MAP_PARTS = 2000;

/** Far more than a chapter has. Dealing its battles walks every route to every node. */
const MOST_ROUTES = 2000;

function isOneParty({ heroes, max_count }: PartyState): boolean {
  const areDistinct = new Set(heroes.map((each) => each.hero_id)).size === heroes.length;
  return areDistinct && heroes.length <= max_count;
}

function hasHeroStanding({ run_state }: Expedition): boolean {
  return run_state.party_state.heroes.some((each) => !each.is_dead);
}

function isEndlessAtCrossroads({ run_state }: Expedition): boolean {
  return run_state.pending.kind !== 'crossroads' || run_state.endless !== undefined;
}

function hasWagonStanding({ run_state }: Expedition): boolean {
  return run_state.core_state.current_health > 0;
}

const runState = z.object({
  run_id: z.string(),
  chapter_index: count,
  gold: count,
  party_state: z
    .object({
      selected_count: positive,
      max_count: positive.check(z.maximum(MOST_HEROES)),
      heroes: z.array(hero),
      tactics: deck,
    })
    .check(z.refine(isOneParty, { path: ['heroes'] })),
  core_state: z
    .object({ max_health: positive, current_health: count })
    .check(z.refine(isWithinMaximum, { path: ['current_health'] })),
  inventory_state: z.object({ items: z.array(item) }),
  relics: z.array(z.string()),
  relic_counters: z.record(z.string(), z.number()),
  potions: belt,
  spare_potion: z._default(z.nullable(z.string()), null),
  modules: z._default(z.array(fittedModule), () => []),
  seed: typedText,
  difficulty: z.enum(DIFFICULTIES),
  ...swornFields,
  boon: z._default(z.nullable(z.string()), null),
  daily: z._default(z.nullable(dailyTry), null),
  endless: z.exactOptional(
    z.object({ hardships: z.record(z.string(), positive), bosses_beaten: count }),
  ),
  legends: z._default(legendsOfRun, () => []),
  seen_events: z.array(z.string()),
  event_memories: z._default(
    z.array(z.object({ event_id: z.string(), choice_id: z.string(), step: count })),
    () => [],
  ),
  seen_dares: z._default(z.array(z.string()), () => []),
  failed_trials: z.array(z.string()),
  job_won_here: z._default(z.boolean(), false),
  cards_removed: count,
  history: z.object({
    route: z.array(
      z.object({
        chapter_id: z.string(),
        node_id: z.string(),
        node_type: z.enum(NODE_TYPES),
        battle_kind: z.optional(z.enum(KIND_IDS)),
      }),
    ),
    damage_by_source: z.record(z.string(), z.number()),
    battles_won: count,
    enemies_slain: count,
    battle_seconds: count,
  }),
});

const chapterState = z.object({
  chapter_id: z.string(),
  world_graph: worldGraph,
  current_node_id: z.nullable(z.string()),
  visited_nodes: z.array(z.string()),
  is_chapter_cleared: z.boolean(),
});

function standsOnItsMap({ run_state, chapter_state }: Expedition): boolean {
  const { world_graph, current_node_id } = chapter_state;
  if (run_state.pending.kind === 'prep') return true;
  return world_graph.nodes.some((node) => node.node_id === current_node_id);
}

/** The heroes that a pending trial, pick or reward names. */
function namesItsOwnHeroes({ run_state: { pending, party_state } }: Expedition): boolean {
  const named = [
    pending,
    ...('picks' in pending ? pending.picks : []),
    ...('visit' in pending ? pending.visit.granted_rewards : []),
    ...('result' in pending ? pending.result.granted_rewards : []),
  ].flatMap((each) => ('hero_id' in each ? (each.hero_id ?? []) : []));
  const own = new Set(party_state.heroes.map((each) => each.hero_id));
  return named.every((id) => own.has(id));
}

/** The routes that lead to each node, added up. Every edge is known to go one depth on. */
function routesIn({ nodes, edges }: WorldGraph): number {
  const routesTo = new Map<string, number>();
  for (const { node_id } of nodes.toSorted((a, b) => a.depth - b.depth)) {
    const entries = edges.filter((edge) => edge.to_node_id === node_id);
    const routes = sumOf(entries, (edge) => routesTo.get(edge.from_node_id) ?? 0);
    routesTo.set(node_id, Math.max(1, routes));
  }
  return sumOf([...routesTo.values()], (routes) => routes);
}

function isPlayableMap(graph: WorldGraph): boolean {
  const isSmall = graph.nodes.length + graph.edges.length <= MOST_MAP_PARTS;
  const isShallow = graph.nodes.every(({ depth }) => depth <= DEEPEST_NODE);
  return isSmall && isShallow && routesIn(graph) <= MOST_ROUTES;
}

function isOfPlayableSize({ run_state, chapter_state }: Expedition): boolean {
  const { relics, inventory_state, party_state } = run_state;
  const decks = party_state.heroes.map(({ deck }) => deck);
  const holdings = [relics, inventory_state.items, party_state.tactics, ...decks];
  return isPlayableMap(chapter_state.world_graph) && holdings.flat().length <= MOST_HOLDINGS;
}

/** A run, whether it goes on or has ended, which awaits one of these and passes these checks too. */
export function runAwaiting(
  awaited: z.ZodMiniType<Pending>,
  ...checks: z.core.$ZodCheck<Expedition>[]
): z.ZodMiniType<Expedition> {
  return z
    .object({ run_state: z.extend(runState, { pending: awaited }), chapter_state: chapterState })
    .check(
      ...checks,
      z.refine(standsOnItsMap, { path: ['chapter_state', 'current_node_id'] }),
      z.refine(isOfPlayableSize, { path: ['run_state'] }),
      z.refine(namesItsOwnHeroes, { path: ['run_state', 'pending'] }),
    );
}

/** Content ids are only strings here; `reconcile` deals with those that name nothing any more. */
export const RUN_FORMAT: SaveFormat<Expedition> = {
  store: 'run',
  version: 3,
  backup: true,
  isSetback: (previous, next) =>
    next.run_state.failed_trials.length > previous.run_state.failed_trials.length,
  schema: runAwaiting(
    pending,
    z.refine(isEndlessAtCrossroads, { path: ['run_state', 'endless'] }),
    z.refine(hasHeroStanding, { path: ['run_state', 'party_state', 'heroes'] }),
    z.refine(hasWagonStanding, { path: ['run_state', 'core_state', 'current_health'] }),
  ),
};
