import { sizeOf, tileKindAt, type FieldMap, type TileKind } from '../../rules/battle/fieldMap';
import { clamp, TILE_PIXELS, type Tile } from '../../rules/core/geometry';
import { standing, type Drawing } from '../kit/drawing';
import type { Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import type { Decoration } from '../terrain/fieldDecoration';
import { pictureBoundsOf, pixelCentre, tilesIn, tilesOf } from '../terrain/fieldLayout';
import { outlineOf, patchOf } from '../terrain/tileShapes';
import { WALL_FOOT, type ArenaScene, type Site, type Standing } from './arenaScene';
import { drakeHoard } from './ash/drakeHoard';
import { foundry } from './ash/foundry';
import { throneHall } from './ash/throneHall';
import { banditCamp } from './forest/banditCamp';
import { feastYard } from './forest/feastYard';
import { moonlitDen } from './forest/moonlitDen';
import { rootboundGrove } from './forest/rootboundGrove';
import { iceCourt } from './frost/iceCourt';
import { silkenCave } from './frost/silkenCave';
import { tollBridge } from './frost/tollBridge';
import { wreckBay } from './frost/wreckBay';

/** By the id of the map. */
const SCENES: Readonly<Record<string, ArenaScene>> = {
  arena_alpha_wolf: moonlitDen,
  arena_bandit_queen: banditCamp,
  arena_ogre_king: feastYard,
  arena_elder_treant: rootboundGrove,
  arena_frost_troll: tollBridge,
  arena_spider_matriarch: silkenCave,
  arena_lich_queen: iceCourt,
  arena_drowned_admiral: wreckBay,
  arena_ember_drake: drakeHoard,
  arena_forge_colossus: foundry,
  arena_demon_king: throneHall,
};

type Family = keyof Standing;
type Spot = readonly [family: Family, at: Point];

/** The half width, height and depth that hold any drawing of a family. */
const ROOMS: Readonly<Record<Family, [number, number, number]>> = {
  pillar: [48, 112, 24],
  rock: [44, 66, 18],
  grave: [48, 96, 26],
  landmark: [76, 116, 34],
  edge: [42, 56, 16],
  beyond: [52, 104, 20],
};
const BORDER_STEP = { x: 50, y: 38 };

/** Beyond the map, the ground goes on as it is at the edge. */
function kindUnder(map: FieldMap, [x, y]: Point): TileKind | undefined {
  const { columns, rows } = sizeOf(map);
  return tileKindAt(map, {
    column: clamp(Math.floor(x / TILE_PIXELS), 0, columns - 1),
    row: clamp(Math.floor(y / TILE_PIXELS), 0, rows - 1),
  });
}

function tileSpots(map: FieldMap): Spot[] {
  return tilesOf(map).flatMap((tile): Spot[] => {
    const kind = tileKindAt(map, tile);
    const [x, y] = pixelCentre(tile);
    if (kind === 'pillar' || kind === 'rock' || kind === 'grave') return [[kind, [x, y + 8]]];
    // A landmark stands on the middle tile of its block's lower row.
    const isBlock = (across: number, down: number): boolean =>
      tileKindAt(map, { column: tile.column + across, row: tile.row + down }) === 'landmark';
    return isBlock(0, 0) && isBlock(-1, -1) && isBlock(1, -1) ? [['landmark', [x, y]]] : [];
  });
}

function borderSpots({ map, bounds, scatter }: Site): Spot[] {
  const spots: Spot[] = [];
  for (let y = bounds.y; y < bounds.y + bounds.height + BORDER_STEP.y; y += BORDER_STEP.y) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x += BORDER_STEP.x) {
      const point: Point = [Math.round(x + scatter() * 40), Math.round(y + scatter() * 24)];
      if (kindUnder(map, point) !== 'wall') continue;
      const hidesFloor = [24, 48, 72].some(
        (up) => !['wall', 'cliff'].includes(kindUnder(map, [point[0], point[1] - up]) ?? ''),
      );
      spots.push([hidesFloor ? 'edge' : 'beyond', point]);
    }
  }
  return spots;
}

/** A patch that meets the back wall runs on under it, so that its corners there are not rounded. */
function underTheWall(patch: readonly Tile[]): Tile[] {
  const atFoot = patch.filter(({ row }) => row * TILE_PIXELS === WALL_FOOT);
  const hidden = atFoot.flatMap(({ column, row }) => tilesIn({ column, row: row - 2 }, 1, 2));
  return [...patch, ...hidden];
}

interface PaintedArena {
  ground: Drawing;
  decoration: Decoration[];
  sprites: Record<string, Drawing>;
}

/** Nothing for a map that has no scenery of its own. */
export function paintArena(map: FieldMap, scatter: Scatter): PaintedArena | undefined {
  const scene = SCENES[map.id];
  const entrance = map.lanes[0]?.[0];
  if (!scene || !entrance) return undefined;
  const bounds = pictureBoundsOf(map);
  const [gateX] = pixelCentre(entrance);
  const outline = (kind: TileKind): string => outlineOf(underTheWall(patchOf(map, kind)), scatter);
  const site: Site = { map, bounds, scatter, gateX, outline };
  const drawings = scene.standing();
  const sprites: Record<string, Drawing> = {};
  const decoration = [...tileSpots(map), ...borderSpots(site)].flatMap(([family, [x, y]], turn) => {
    const choices = drawings[family] ?? [];
    const isBorder = family === 'edge' || family === 'beyond';
    const choice = (isBorder ? Math.floor(scatter() * choices.length) : turn) % choices.length;
    const markup = choices[choice];
    if (!markup) return [];
    const sprite = `${family}${choice}`;
    sprites[sprite] ??= standing(markup, ...ROOMS[family]);
    return [{ x, y, sprite }];
  });
  return {
    ground: { markup: scene.ground(site), bounds },
    decoration: decoration.toSorted((a, b) => a.y - b.y),
    sprites,
  };
}
