import type { KindId } from '../battle/kinds/battleKind';
import type { BattleSetup } from '../battle/setup';
import { percentOf } from '../core/numbers';
import type { ChapterDef, ExpeditionCatalogue, Ramp } from './definitions';
import { chapterOf } from './position';
import type { Expedition, WorldNodeData } from './state';
import { atDepth } from './waves';

/** A mid-boss is stronger than its depth only where the road can go round it, so that it is a wager. */
export function wagerAt(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
): ChapterDef['wager'] {
  const { nodes } = expedition.chapter_state.world_graph;
  const hasWayRound = nodes.filter(({ depth }) => depth === node.depth).length > 1;
  if (node.node_type !== 'mid_boss' || !hasWayRound) return undefined;
  return chapterOf(catalogue, expedition).wager;
}

/** How tough a node's enemies are and what they pay, before difficulty and oaths. */
export function enemyScaleAt(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
  kind: KindId,
): BattleSetup['enemyScale'] {
  const { waves, bosses } = catalogue.expeditionTuning;
  const { chapter_index, history } = expedition.run_state;
  const { enemyScale } = chapterOf(catalogue, expedition);
  const ofKind = waves.byKind[kind];
  const warmUp = chapter_index === 0 ? waves.warmUp[history.battles_won] : undefined;
  const wager = wagerAt(catalogue, expedition, node);

  function scaled(ramp: Ramp, ...percents: (number | undefined)[]): number {
    return percents.reduce<number>(
      (figure, percent) => percentOf(figure, percent ?? 100),
      atDepth(ramp, node.depth),
    );
  }
  /** A battle with fewer enemies pays what a longer one would, and a boss's pays more. */
  function payOf(ramp: Ramp): number {
    const pay = Math.round((100 * scaled(ramp, wager?.pay)) / ofKind.threat);
    return kind === 'boss' ? percentOf(pay, bosses.pay) : pay;
  }

  return {
    hp: scaled(enemyScale.hp, warmUp?.hp, wager?.hp),
    bossHp: scaled(enemyScale.bossHp, wager?.hp),
    damage: scaled(enemyScale.damage, ofKind.damage, warmUp?.damage, wager?.damage),
    gold: payOf(enemyScale.gold),
    exp: payOf(enemyScale.exp),
  };
}
