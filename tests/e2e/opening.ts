import { CATALOGUE } from '../../src/content/catalogue';
import { OPENING_CAMERA, pixelOf, toScreen } from '../../src/play/battle/camera';
import type { Battle } from '../../src/rules/battle/battle';
import { createBattle, refusalOf } from '../../src/rules/battle/simulation';
import type { Difficulty } from '../../src/rules/core/difficulty';
import type { Point, Tile } from '../../src/rules/core/geometry';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { openNodes } from '../../src/rules/expedition/graph';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { after } from '../support/expedition';

/** Asks the rules for a seed whose first stop is a suitable battle, so rebalancing breaks nothing. */
export function findOpening(
  difficulty: Difficulty,
  suits: (battle: Battle) => boolean = () => true,
) {
  for (let number = 0; number < 2000; number += 1) {
    const seed = `journey-${number}`;
    const start = createExpedition(CATALOGUE, seed);
    const onMap = after(start, { type: 'setDifficulty', difficulty }, { type: 'march' });
    const nodeId = openNodes(onMap).find(({ node_type }) => node_type === 'battle')?.node_id;
    if (!nodeId) continue;
    const inBattle = after(onMap, { type: 'chooseNode', nodeId });
    const battle = createBattle(CATALOGUE, battleSetupOf(CATALOGUE, inBattle));
    if (suits(battle)) return { seed, difficulty, nodeId, battle, onMap, inBattle };
  }
  throw new Error('No seed opens with a battle that suits this journey');
}

export const onScreen = (point: Point, camera = OPENING_CAMERA) => toScreen(camera, pixelOf(point));

/** The tiles of a block that the first hero can walk to. */
export function walkable(battle: Battle, corner: Tile, columns: number, rows: number): Tile[] {
  const unitId = battle.state.heroes[0]!.id;
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: corner.column + (index % columns),
    row: corner.row + Math.floor(index / columns),
  })).filter((tile) => !refusalOf(battle, { type: 'move', unitId, tile }));
}
