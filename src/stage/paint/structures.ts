import { portalArtOn } from '../../art/props/groundPortal';
import type { Drawing } from '../../art/kit/drawing';
import {
  blockadeArt,
  exitGateArt,
  PORTAL_FRAMES,
  rallyFlagArt,
  signpostArt,
  slotArt,
  wreckedWagonArt,
} from '../../art/props/structures';
import { towerArt } from '../../art/towers/towerArt';
import { mapBoundsOf } from '../../art/terrain/fieldLayout';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import { rallyingTower, towerOn } from '../../play/battle/picking';
import type { FieldMap } from '../../rules/battle/fieldMap';
import { centreOf, clamp, sameTile, TILE_PIXELS, toPixels } from '../../rules/core/geometry';
import type { SceneBody } from '../../scene/fieldUnits';
import type { FieldClock } from '../fieldClock';
import { STOREYS, type DepthList } from './depthList';
import { type Frame } from './frame';
import { placeModules } from './wagonModules';

const PORTAL_PACE = 3;
/** Whoever is on a gate's own tile is drawn in front of it, as if stepping through. */
const GATE_SETBACK = TILE_PIXELS;
/** An exit at the map's side stands this far in, so that the opening view shows all of it. */
const GATE_MARGIN = 64;
const PIXELS_A_WHEEL_FRAME = 3;
const JOLT = [2, -2, 1, -1];

/** Where a map's fixed structures stand. */
interface Sites {
  readonly portals: readonly Pixel[];
  readonly exits: readonly Pixel[];
  readonly slots: readonly (Pixel & { readonly slot: number })[];
}

const sitesByMap = new WeakMap<FieldMap, Sites>();

/** Lanes may share an end. */
function laneEnds({ lanes }: FieldMap, end: 0 | -1): Pixel[] {
  const tiles = lanes.flatMap((lane) => lane.at(end) ?? []);
  return tiles
    .filter((tile, index) => tiles.findIndex((other) => sameTile(tile, other)) === index)
    .map((tile) => pixelOf(centreOf(tile)));
}

function sitesOf(map: FieldMap): Sites {
  const sites = sitesByMap.get(map) ?? {
    portals: laneEnds(map, 0),
    exits: laneEnds(map, -1).map(({ x, y }) => ({
      x: clamp(x, GATE_MARGIN, mapBoundsOf(map).width - GATE_MARGIN),
      y,
    })),
    slots: map.slots.map((tile, slot) => ({ ...pixelOf(centreOf(tile)), slot })),
  };
  sitesByMap.set(map, sites);
  return sites;
}

function placeGates({ scene, clock }: Frame, list: DepthList): void {
  const { portals, exits } = sitesOf(scene.map);
  const portal = portalArtOn(scene.map, Math.floor(clock.loopTicks / PORTAL_PACE) % PORTAL_FRAMES);
  for (const at of portals) list.add(portal, at).setback = GATE_SETBACK;
  if (!scene.hasWagon) for (const at of exits) list.add(exitGateArt(), at);
}

/** How far a structure that has just been struck is knocked sideways. */
function joltOf({ hurtAt }: SceneBody, clock: FieldClock): number {
  const ticks = clock.ticksSince(hurtAt);
  return JOLT[Math.floor(ticks)] ?? 0;
}

/** The wheels turn with the ground that they cover. */
function wholeWagonArt({ scene, clock, wagon }: Frame): Drawing {
  const { base } = scene.state;
  if (scene.isWagonLame?.()) return wagon.lame;
  if (!scene.map.road || base.x === base.previousX || clock.isStopped) return wagon.still;
  const frame = Math.floor(clock.placeOf(base).x / PIXELS_A_WHEEL_FRAME);
  return wagon.rolling[frame % wagon.rolling.length] ?? wagon.still;
}

function placeWagon(frame: Frame, list: DepthList): void {
  const { scene, clock } = frame;
  const { base } = scene.state;
  const drawing = base.hp > 0 ? wholeWagonArt(frame) : wreckedWagonArt();
  list.add(drawing, clock.placeOf(base)).x += joltOf(base, clock);
}

function placeTowers({ scene, brush, controls }: Frame, list: DepthList): void {
  const { selection, towerPreview, aim } = controls;
  for (const site of sitesOf(scene.map).slots) {
    const { slot, x, y } = site;
    const tower = towerOn(scene, slot);
    // A tower that has been thrown leaves its plot bare.
    if (tower && toPixels(tower.x) === x && toPixels(tower.y) === y) {
      list.add(towerArt(tower.defId), site).facing = tower.facing;
      continue;
    }
    const isChosen = selection?.kind === 'slot' && selection.slot === slot;
    brush.sprite(slotArt(), x, y, 1, isChosen ? 'aimed' : 'none');
    if (towerPreview?.slot === slot) list.add(towerArt(towerPreview.towerId), site).opacity = 0.65;
  }
  const rally = rallyingTower(scene, selection)?.rally;
  if (!rally) return;
  const flag = list.add(rallyFlagArt(), pixelOf(rally));
  flag.storey = STOREYS.topmost;
  flag.opacity = aim?.kind === 'rally' ? 0.5 : 1;
}

function placeObstacles({ scene, clock }: Frame, list: DepthList): void {
  const { blockades, detour } = scene.state;
  for (const blockade of blockades) {
    for (const tile of blockade.tiles) {
      list.add(blockadeArt(), pixelOf(centreOf(tile))).x += joltOf(blockade, clock);
    }
  }
  if (detour) list.add(signpostArt(), pixelOf(detour));
}

export function placeStructures(frame: Frame, list: DepthList): void {
  placeGates(frame, list);
  placeModules(frame, list, 'behind');
  if (frame.scene.hasWagon) placeWagon(frame, list);
  placeModules(frame, list, 'inFront');
  placeTowers(frame, list);
  placeObstacles(frame, list);
}
