import { CATALOGUE } from '../../src/content/catalogue';
import {
  atHome,
  coveredBy,
  openingCamera,
  pixelOf,
  toScreen,
  VIEW,
} from '../../src/play/battle/camera';
import { enemyAt, selectableAt } from '../../src/play/battle/picking';
import type { Battle } from '../../src/rules/battle/battle';
import { wagonTileOf } from '../../src/rules/battle/fieldMap';
import { createBattle, refusalOf } from '../../src/rules/battle/simulation';
import type { Difficulty } from '../../src/rules/core/difficulty';
import { centreOf, type Point, type Tile } from '../../src/rules/core/geometry';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { openNodes } from '../../src/rules/expedition/graph';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../src/rules/expedition/party';
import type { Expedition } from '../../src/rules/expedition/state';
import { gainExp } from '../../src/rules/heroes/hero';
import { after, edited } from '../support/expedition';

/** The journeys name tiles of this field, so every opening is on it. */
const FIELD_ID = 'battle_map_01';

function cameraOn(mapId: string, hasWagon: boolean, covered = 0) {
  const map = CATALOGUE.maps[mapId]!;
  const scene = { map, hasWagon, state: { base: centreOf(wagonTileOf(map)) } };
  return atHome(coveredBy(openingCamera(scene), covered), scene);
}

export const OPENING_CAMERA = cameraOn(FIELD_ID, true);
/** Where it is once a unit's panel has been open. */
export const LIFTED_CAMERA = cameraOn(FIELD_ID, true, 180);
/** Frontier's stages are all of one size. */
const STAGE_CAMERA = cameraOn('meadow_road', false);

/** A party and a wagon so strong that they win the first battle however it is tuned and played. */
export function withVeterans(run: Expedition) {
  return edited(run, (copy) => {
    Object.assign(copy.run_state.core_state, { max_health: 9000, current_health: 9000 });
    for (const hero of heroesOf(copy)) gainExp(CATALOGUE, hero, 1e6);
  });
}

/** Veterans who also know a stance. */
export function withFocusFire(run: Expedition) {
  return edited(withVeterans(run), (copy) => {
    copy.run_state.party_state.tactics.push({ card_id: 'FocusFire', upgraded: false });
  });
}

/** A wagon that sees off whatever reaches a side that no hero covers. */
export function withArmedWagon(run: Expedition) {
  return edited(run, (copy) => {
    copy.run_state.modules = ['scythe_wheels', 'falcon_roost'].map((module_id) => ({
      module_id,
      level: 3,
    }));
  });
}

/** Asks the rules for a seed whose first stop is a suitable battle, so rebalancing breaks nothing. */
export function findOpening(
  difficulty: Difficulty,
  suits: (battle: Battle) => boolean = () => true,
  prepare: (run: Expedition) => Expedition = (run) => run,
) {
  for (let number = 0; number < 2000; number += 1) {
    const seed = `journey-${number}`;
    const fresh = createExpedition(CATALOGUE, seed);
    const start = prepare(after(fresh, { type: 'setDifficulty', difficulty }));
    const onMap = after(start, { type: 'march' });
    const nodeId = openNodes(onMap).find(({ node_type }) => node_type === 'battle')?.node_id;
    if (!nodeId) continue;
    const inBattle = after(onMap, { type: 'chooseNode', nodeId });
    const setup = battleSetupOf(CATALOGUE, inBattle);
    if (setup.mapId !== FIELD_ID) continue;
    const battle = createBattle(CATALOGUE, setup);
    if (suits(battle)) return { seed, difficulty, nodeId, battle, start, onMap, inBattle };
  }
  throw new Error('No seed opens with a battle that suits this journey');
}

export const onScreen = (point: Point, camera = OPENING_CAMERA) => toScreen(camera, pixelOf(point));

export const onLifted = (point: Point) => onScreen(point, LIFTED_CAMERA);
export const onStage = (point: Point) => onScreen(point, STAGE_CAMERA);

/** The enemies that a pointer can reach, clear of the panels and of each other. */
export function foesInView(battle: Battle) {
  return battle.state.enemies.filter((enemy) => {
    const { x, y } = onScreen(enemy);
    const isInView = x > 40 && x < VIEW.width - 40 && y > 150 && y < 420;
    return (
      isInView &&
      selectableAt(battle, pixelOf(enemy))?.kind === 'enemy' &&
      enemyAt(battle, pixelOf(enemy)) === enemy
    );
  });
}

/** The tiles of a block that the first hero can walk to. */
export function walkable(battle: Battle, corner: Tile, columns: number, rows: number): Tile[] {
  const unitId = battle.state.heroes[0]!.id;
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: corner.column + (index % columns),
    row: corner.row + Math.floor(index / columns),
  })).filter((tile) => !refusalOf(battle, { type: 'move', unitId, tile }));
}
