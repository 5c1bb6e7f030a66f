import {
  blockadeArt,
  exitGateArt,
  PORTAL_FRAMES,
  portalArt,
  rallyFlagArt,
  signpostArt,
  slotArt,
  wagonArt,
  wreckedWagonArt,
} from '../../art/props/structures';
import { pixelCentre } from '../../art/terrain/fieldLayout';
import { towerArt } from '../../art/towers/towerArt';
import { CAMERA_BOUNDS, pixelOf, type Pixel } from '../../play/battle/camera';
import { rallyingTower } from '../../play/battle/picking';
import { towerAt } from '../../rules/battle/actors/towers';
import type { FieldMap } from '../../rules/battle/fieldMap';
import type { Body } from '../../rules/battle/units';
import { centreOf, clamp, sameTile, TILE_PIXELS, toPixels } from '../../rules/core/geometry';
import type { FieldClock } from '../fieldClock';
import { STOREYS, type DepthList } from './depthList';
import { hasWagon, type Frame } from './frame';

const PORTAL_PACE = 3;
/** Whoever is on a gate's own tile is drawn in front of it, as if stepping through. */
const GATE_SETBACK = TILE_PIXELS;
/** An exit at the map's side stands this far in, so that the opening view shows all of it. */
const GATE_MARGIN = 64;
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
    exits: laneEnds(map, -1),
    slots: map.slots.map((tile, slot) => ({ ...pixelOf(centreOf(tile)), slot })),
  };
  sitesByMap.set(map, sites);
  return sites;
}

function placeGates({ battle, clock }: Frame, list: DepthList): void {
  const { portals, exits } = sitesOf(battle.map);
  const portal = portalArt(Math.floor(clock.loopTicks / PORTAL_PACE) % PORTAL_FRAMES);
  for (const { x, y } of portals) list.add(portal, x, y).setback = GATE_SETBACK;
  if (hasWagon(battle)) return;
  for (const { x, y } of exits) {
    list.add(exitGateArt(), clamp(x, GATE_MARGIN, CAMERA_BOUNDS.right - GATE_MARGIN), y);
  }
}

/** How far a structure that has just been struck is knocked sideways. */
function joltOf({ hurtAt }: Body, clock: FieldClock): number {
  const ticks = clock.ticksSince(hurtAt);
  return JOLT[Math.floor(ticks)] ?? 0;
}

function placeWagon({ battle, clock }: Frame, list: DepthList): void {
  const { base } = battle.state;
  const drawing = base.hp > 0 ? wagonArt() : wreckedWagonArt();
  list.add(drawing, toPixels(base.x) + joltOf(base, clock), toPixels(base.y));
}

function placeTowers({ battle, brush, controls }: Frame, list: DepthList): void {
  const { selection, towerPreview, aim } = controls;
  for (const { slot, x, y } of sitesOf(battle.map).slots) {
    const tower = towerAt(battle, slot);
    if (tower) {
      list.add(towerArt(tower.defId), x, y).facing = tower.facing;
      continue;
    }
    const isChosen = selection?.kind === 'slot' && selection.slot === slot;
    brush.sprite(slotArt(), x, y, 1, isChosen ? 'aimed' : 'none');
    if (towerPreview?.slot === slot) list.add(towerArt(towerPreview.towerId), x, y).opacity = 0.65;
  }
  const rally = rallyingTower(battle, selection)?.rally;
  if (!rally) return;
  const flag = list.add(rallyFlagArt(), toPixels(rally.x), toPixels(rally.y));
  flag.storey = STOREYS.topmost;
  flag.opacity = aim?.kind === 'rally' ? 0.5 : 1;
}

function placeObstacles({ battle, clock }: Frame, list: DepthList): void {
  const { blockades, detour } = battle.state;
  for (const blockade of blockades) {
    for (const [x, y] of blockade.tiles.map(pixelCentre)) {
      list.add(blockadeArt(), x + joltOf(blockade, clock), y);
    }
  }
  if (detour) list.add(signpostArt(), toPixels(detour.x), toPixels(detour.y));
}

export function placeStructures(frame: Frame, list: DepthList): void {
  placeGates(frame, list);
  if (hasWagon(frame.battle)) placeWagon(frame, list);
  placeTowers(frame, list);
  placeObstacles(frame, list);
}
