import type { KindId } from '../battle/kinds/battleKind';
import { lowestBy } from '../core/numbers';
import { shuffled, streamOf } from '../core/random';
import { arenaOf, bossEncounterOf } from './bossBattles';
import type { ExpeditionCatalogue } from './definitions';
import { statusOfNode } from './graph';
import { chapterOf, required } from './position';
import type { Expedition, WorldGraph, WorldNodeData } from './state';

/** How many places the run's order of kinds turns with each chapter, so that each opens with new ones. */
const TURN_PER_CHAPTER = 2;

/** The fights that can come last before a node, whatever other stops lie between. */
function fightsJustBefore(graph: WorldGraph, node: WorldNodeData): WorldNodeData[] {
  const entries = graph.edges.filter((edge) => edge.to_node_id === node.node_id);
  return graph.nodes
    .filter((each) => entries.some((edge) => edge.from_node_id === each.node_id))
    .flatMap((each) => (each.flags.includes('fight') ? [each] : fightsJustBefore(graph, each)));
}

/** Each is listed once for every way from it to the node. */
function fightsBefore(graph: WorldGraph, node: WorldNodeData): WorldNodeData[] {
  return fightsJustBefore(graph, node).flatMap((each) => [each, ...fightsBefore(graph, each)]);
}

function kindsOfPastChapters({ run_state, chapter_state }: Expedition): KindId[] {
  return run_state.history.route
    .filter(({ chapter_id }) => chapter_id !== chapter_state.chapter_id)
    .flatMap(({ battle_kind }) => battle_kind ?? []);
}

/**
 * Gives each battle the kind that the routes to it have met least, and never one that can come just
 * before it. Of equals it takes the rarest on the map, so that a fork is a choice of kinds.
 * A kind from a past chapter counts as being on the map once already.
 */
function dealKinds(catalogue: ExpeditionCatalogue, expedition: Expedition): Map<string, KindId> {
  const { seed, chapter_index } = expedition.run_state;
  const graph = expedition.chapter_state.world_graph;
  const order = shuffled(streamOf(seed, 'kinds'), catalogue.expeditionTuning.kinds);
  const turn = (chapter_index * TURN_PER_CHAPTER) % Math.max(1, order.length);
  // The first chapter has its hold in the run's first battle, wherever the party finds that.
  const turned = [...order.slice(turn), ...order.slice(0, turn)].filter(
    (kind) => chapter_index > 0 || kind !== 'hold',
  );
  const past = kindsOfPastChapters(expedition);
  const newFirst = turned.toSorted((a, b) => Number(past.includes(a)) - Number(past.includes(b)));
  const dealt = new Map<string, KindId>();
  const countIn = (nodes: readonly WorldNodeData[], kind: KindId): number =>
    nodes.filter((each) => dealt.get(each.node_id) === kind).length;
  const timesOnMap = (kind: KindId): number =>
    countIn(graph.nodes, kind) + Number(past.includes(kind));

  for (const node of graph.nodes.filter((each) => each.node_type === 'battle')) {
    const earlier = fightsBefore(graph, node);
    if (chapter_index === 0 && earlier.length === 0) continue;
    const latest = fightsJustBefore(graph, node);
    const kind = lowestBy(
      newFirst.filter((each) => countIn(latest, each) === 0),
      (each) => countIn(earlier, each) * graph.nodes.length + timesOnMap(each),
    );
    if (kind) dealt.set(node.node_id, kind);
  }
  return dealt;
}

/** Whether the party has slipped past every fight that could have come before this one. */
function isFirstFight(expedition: Expedition, node: WorldNodeData): boolean {
  const isMissed = (each: WorldNodeData): boolean => statusOfNode(expedition, each) === 'missed';
  if (expedition.run_state.chapter_index > 0 || isMissed(node)) return false;
  return fightsBefore(expedition.chapter_state.world_graph, node).every(isMissed);
}

/** The kind of the fight at a node. The run's first is a hold. */
export function kindAt(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
): KindId {
  if (node.node_type === 'mid_boss' || node.node_type === 'final_boss') return 'boss';
  if (node.node_type !== 'battle' || isFirstFight(expedition, node)) return 'hold';
  return dealKinds(catalogue, expedition).get(node.node_id) ?? 'hold';
}

/** The most fights that pass a test on any one route to a node. It grows along every route. */
function mostBefore(
  graph: WorldGraph,
  node: WorldNodeData,
  counts: (fight: WorldNodeData) => boolean,
): number {
  const totals = fightsJustBefore(graph, node).map(
    (each) => mostBefore(graph, each, counts) + (counts(each) ? 1 : 0),
  );
  return Math.max(0, ...totals);
}

/** The id of a fight's field. A route takes the chapter's fields in a shuffled turn, so it repeats none. */
export function fieldAt(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
): string {
  if (node.node_type === 'mid_boss' || node.node_type === 'final_boss') {
    return arenaOf(bossEncounterOf(catalogue, expedition, node.node_type).boss);
  }
  const { seed, chapter_index } = expedition.run_state;
  const chapter = chapterOf(catalogue, expedition);
  const kind = kindAt(catalogue, expedition, node);
  const own = chapter.mapsByKind?.[kind];
  const fields = shuffled(streamOf(seed, 'fields', chapter_index), own ?? chapter.maps);
  const turn = mostBefore(
    expedition.chapter_state.world_graph,
    node,
    (fight) => !own || kindAt(catalogue, expedition, fight) === kind,
  );
  return required(fields[turn % fields.length], 'field');
}
