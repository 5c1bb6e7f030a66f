import { percentOf } from '../core/numbers';
import { streamOf, type Random } from '../core/random';
import type { ChapterDef, ExpeditionCatalogue } from './definitions';
import { depthOf, endlessChapter } from './endless/chapters';
import type { Expedition, PendingKind, PendingOf, WorldNodeData } from './state';

/** For something that a legality check, or the run's own shape, has already promised. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`The run has no such ${what}`);
  return value;
}

export function chapterOf(catalogue: ExpeditionCatalogue, expedition: Expedition): ChapterDef {
  const { chapters } = catalogue;
  if (depthOf(catalogue, expedition) > 0) {
    return endlessChapter(catalogue, expedition, required(chapters.at(-1), 'chapter'));
  }
  return required(chapters[expedition.run_state.chapter_index], 'chapter');
}

export function currentNode({ chapter_state }: Expedition): WorldNodeData {
  const { world_graph, current_node_id } = chapter_state;
  return required(
    world_graph.nodes.find((node) => node.node_id === current_node_id),
    'node',
  );
}

export function pendingOf<Kind extends PendingKind>(
  { run_state: { pending } }: Expedition,
  ...kinds: Kind[]
): PendingOf<Kind> {
  if (kinds.some((kind) => kind === pending.kind)) return pending as PendingOf<Kind>;
  throw new Error(`The run is waiting for "${pending.kind}", not "${kinds.join('" or "')}"`);
}

/** A stream for one purpose at the current node, whatever route led there. */
export function nodeStream(expedition: Expedition, purpose: string): Random {
  const { seed, chapter_index } = expedition.run_state;
  return streamOf(seed, purpose, chapter_index, currentNode(expedition).node_id);
}

/** An amount of gold at this chapter's prices. */
export function localGold(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  amount: number,
): number {
  return (
    Math.sign(amount) * percentOf(Math.abs(amount), chapterOf(catalogue, expedition).goldScale)
  );
}

/** Whether the party stands at the last node of the last chapter. */
export function isAtLastNode(catalogue: ExpeditionCatalogue, expedition: Expedition): boolean {
  const isLastChapter = expedition.run_state.chapter_index === catalogue.chapters.length - 1;
  return isLastChapter && currentNode(expedition).flags.includes('ends_chapter');
}

/** Whether the party, seed and difficulty can still be changed. */
export function isFirstPrep({ run_state }: Expedition): boolean {
  return run_state.pending.kind === 'prep' && run_state.chapter_index === 0;
}

/** Whether the next battle is the run's first. */
export function isBeforeFirstWin({ run_state: run }: Expedition): boolean {
  return run.chapter_index === 0 && run.history.battles_won === 0;
}
