import {
  EXPLOSION_FRAMES,
  explosionArt,
  healSparkleArt,
  hitStarArt,
  levelUpArt,
  meteorArt,
  smokePuffArt,
  splinterArt,
  STUN_FRAMES,
  stunStarsArt,
} from '../../art/effects/effectArt';
import { FAMILIES } from '../../art/effects/families';
import { BADGES, heroArcArt, heroRingArt, MARKS, shadowArt } from '../../art/effects/fieldMarks';
import { missileArt } from '../../art/effects/missileArt';
import { SHOT_LOOKS, shotArt } from '../../art/effects/shotArt';
import { strikeFrames } from '../../art/effects/strikeArt';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import { deviceFrames } from '../../art/devices/deviceArt';
import { featureDrawings } from '../../art/features/featureArt';
import type { Figure } from '../../art/figure';
import { heroColour } from '../../art/heroes/heroColours';
import type { Drawing } from '../../art/kit/drawing';
import { PALETTE } from '../../art/kit/palette';
import { markFramesToBake } from '../../art/marks/markArt';
import { portalArtOn } from '../../art/props/groundPortal';
import {
  blockadeArt,
  exitGateArt,
  PORTAL_FRAMES,
  rallyFlagArt,
  signpostArt,
  slotArt,
  wreckedWagonArt,
} from '../../art/props/structures';
import { rasteriseOnUse } from '../../art/rasterise';
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import { towerArt } from '../../art/towers/towerArt';
import type { WagonSprites } from '../../art/wagon/wagonSprites';
import { CLOSEST_ZOOM } from '../../play/battle/camera';
import { clamp } from '../../rules/core/geometry';
import type { FieldScene } from '../../scene/field';
import { MARKER_RINGS } from '../effects/looks';
import { moduleDrawingsOf } from './moduleSprites';
import { figureOf, mutationBadge } from './looks';
import { sceneryOf, type Scenery } from './scenery';
import { bakeSprites, framesOf, prepareStore, trimStore } from './spriteStore';
import { FONT_FAMILY } from './stamps';
import { SWING_LOOKS, swingArt } from '../../art/effects/swingArt';

/** One letter from each of the font's files, so that both are fetched. */
const FONT_SAMPLE = 'A가';

export function loadLettering(): Promise<unknown> {
  return document.fonts.load(`16px ${FONT_FAMILY}`, FONT_SAMPLE);
}

function sequence(length: number, draw: (frame: number) => Drawing): Drawing[] {
  return Array.from({ length }, (_, frame) => draw(frame));
}

function drawingsOf(figure: Figure): Drawing[] {
  return [...framesOf(figure), shadowArt(figure.footRadius)];
}

export function bakeFigure(figure: Figure): Promise<void> {
  return bakeSprites(drawingsOf(figure));
}

function fixtures(scene: FieldScene, wagon: WagonSprites): Drawing[] {
  const ringColours = [PALETTE.select, ...scene.state.heroes.map((_, place) => heroColour(place))];
  return [
    ...(scene.hasWagon ? [wagon.still, wreckedWagonArt()] : [exitGateArt()]),
    ...sequence(PORTAL_FRAMES, (frame) => portalArtOn(scene.map, frame)),
    ...(scene.map.road ? wagon.rolling : []),
    ...sequence(EXPLOSION_FRAMES, explosionArt),
    ...sequence(STUN_FRAMES, stunStarsArt),
    ...SHOT_LOOKS.map((look) => shotArt(look)),
    ...SWING_LOOKS.map((look) => swingArt(look)),
    ...scene.cast().mutationIds.map((id) => mutationBadge(id)),
    ...Object.values({ ...BADGES, ...MARKS }),
    ...moduleDrawingsOf(scene),
    ...MARKER_RINGS,
    ...(scene.map.features ?? []).flatMap(({ id }) => featureDrawings(id, scene.map.land)),
    ...(scene.map.device ? Object.values(deviceFrames(scene.map.device.skillId)).flat() : []),
    ...(scene.marks?.() ?? []).flatMap(({ look }) => markFramesToBake(look)),
    ...ringColours.flatMap((colour) => [heroRingArt(colour), heroArcArt(colour)]),
    ...FAMILIES.flatMap((family) => [...strikeFrames(family), missileArt(family)]),
    ...[slotArt, rallyFlagArt, blockadeArt, signpostArt].map((draw) => draw()),
    ...[hitStarArt, splinterArt, smokePuffArt, healSparkleArt, levelUpArt, meteorArt].map((draw) =>
      draw(),
    ),
  ];
}

export function towerDrawingsOf(scene: FieldScene, towerIds: readonly string[]): Drawing[] {
  const soldierIds = towerIds.flatMap((id) => scene.soldiersOf(id));
  return [
    ...towerIds.map((id) => towerArt(id)),
    ...soldierIds.flatMap((id) => drawingsOf(soldierFigure(id))),
  ];
}

export function bakeTowers(scene: FieldScene, towerIds: readonly string[]): Promise<void> {
  return bakeSprites(towerDrawingsOf(scene, towerIds));
}

/** All that a battle can show but its scenery, in lots that are each drawn when asked for. */
export function lotsOf(scene: FieldScene, wagon: WagonSprites): (() => Drawing[])[] {
  const { heroes, towers } = scene.state;
  const { enemies, soldierIds } = scene.cast();
  const towerIds = towers.map(({ defId }) => defId);
  return [
    ...heroes.map((hero) => () => drawingsOf(figureOf(hero))),
    () => fixtures(scene, wagon),
    () => towerDrawingsOf(scene, towerIds),
    ...soldierIds.map((id) => () => drawingsOf(soldierFigure(id))),
    ...enemies.flatMap(({ id, phases }) =>
      Array.from({ length: phases + 1 }, (_, phase) => () => drawingsOf(enemyFigure(id, phase))),
    ),
  ];
}

/** Sprites are baked sharp enough for the closest zoom. */
export function prepareStoreFor(pixelRatio: number): void {
  prepareStore(clamp(Math.ceil(pixelRatio / CLOSEST_ZOOM), 2, 4));
}

/** Bakes whatever this battle can show that was not baked ahead. */
export async function bakeField(
  scene: FieldScene,
  pixelRatio: number,
  wagon: WagonSprites,
): Promise<Scenery> {
  prepareStoreFor(pixelRatio);
  const scenery = await sceneryOf(scene.map, pixelRatio, rasteriseOnUse);
  const props = [...new Set(scenery.props.map(({ drawing }) => drawing))];
  const lots = [props, ...lotsOf(scene, wagon).map((draw) => draw())];
  const baked = lots.map((lot) => bakeSprites(lot));
  trimStore(new Set(lots.flat()).size);
  await Promise.all([...baked, loadLettering()]);
  return scenery;
}
