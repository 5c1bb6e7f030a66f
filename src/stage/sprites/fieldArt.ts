import { canvasLosses } from '../../art/canvasLoss';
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
import { toDataUrl, type Bounds, type Drawing } from '../../art/kit/drawing';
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
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import { pictureBoundsOf } from '../../art/terrain/fieldLayout';
import { paintField } from '../../art/terrain/paintField';
import { towerArt } from '../../art/towers/towerArt';
import type { WagonSprites } from '../../art/wagon/wagonSprites';
import { CLOSEST_ZOOM, isJourney, WAGON_ZOOM } from '../../play/battle/camera';
import type { FieldMap } from '../../rules/battle/fieldMap';
import { clamp } from '../../rules/core/geometry';
import { lookup } from '../../rules/core/table';
import type { FieldScene } from '../../scene/field';
import { MARKER_RINGS } from '../effects/looks';
import { moduleDrawingsOf } from './moduleSprites';
import { newCanvas } from './canvas';
import { figureOf, mutationBadge } from './looks';
import { bakeSprites, framesOf, prepareStore } from './spriteStore';
import { FONT_FAMILY } from './stamps';
import { SWING_LOOKS, swingArt } from '../../art/effects/swingArt';

export interface Prop {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
}

export interface Scenery {
  readonly ground: ImageBitmap;
  readonly bounds: Bounds;
  /** Back to front. */
  readonly props: readonly Prop[];
}

/** Any more and the ground would outgrow the canvas that a tablet allows. */
const MOST_GROUND_PIXELS = 14_000_000;

let lastScenery: { key: string; scenery: Promise<Scenery> } | undefined;

function sequence(length: number, draw: (frame: number) => Drawing): Drawing[] {
  return Array.from({ length }, (_, frame) => draw(frame));
}

async function paintScenery(map: FieldMap, scale: number): Promise<Scenery> {
  const { ground, decoration, sprites } = paintField(map);
  const image = new Image();
  image.src = toDataUrl(ground, scale);
  await image.decode();
  const context = newCanvas(ground.bounds.width * scale, ground.bounds.height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  const props = decoration.map(({ x, y, sprite }) => ({ x, y, drawing: lookup(sprites, sprite) }));
  return { ground: context.canvas.transferToImageBitmap(), bounds: ground.bounds, props };
}

/** Ground that scrolls is baked at the size it is shown, since copying is far quicker than scaling. */
function groundScaleOf(map: FieldMap, pixelRatio: number): number {
  const { width, height } = pictureBoundsOf(map);
  const wanted = pixelRatio / (isJourney(map) ? WAGON_ZOOM : CLOSEST_ZOOM);
  return Math.min(wanted, Math.sqrt(MOST_GROUND_PIXELS / (width * height)));
}

function sceneryOf(map: FieldMap, scale: number): Promise<Scenery> {
  const key = `${map.id}@${scale} after ${canvasLosses()}`;
  if (lastScenery?.key !== key) lastScenery = { key, scenery: paintScenery(map, scale) };
  return lastScenery.scenery;
}

export function bakeFigure(figure: Figure): Promise<void> {
  return bakeSprites([...framesOf(figure), shadowArt(figure.footRadius)]);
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

export function bakeTowers(scene: FieldScene, towerIds: readonly string[]): Promise<unknown> {
  const soldierIds = towerIds.flatMap((id) => scene.soldiersOf(id));
  return Promise.all([
    bakeSprites(towerIds.map((id) => towerArt(id))),
    ...soldierIds.map((id) => bakeFigure(soldierFigure(id))),
  ]);
}

/** Bakes what this battle can show, sharp enough for the closest zoom. */
export async function bakeField(
  scene: FieldScene,
  pixelRatio: number,
  words: string,
  wagon: WagonSprites,
): Promise<Scenery> {
  const { state } = scene;
  const { enemies, soldierIds } = scene.cast();
  const sharpest = pixelRatio / CLOSEST_ZOOM;
  prepareStore(clamp(Math.ceil(sharpest), 2, 4));
  const figures = [
    ...state.heroes.map(figureOf),
    ...soldierIds.map((id) => soldierFigure(id)),
    ...enemies.flatMap(({ id, phases }) =>
      Array.from({ length: phases + 1 }, (_, phase) => enemyFigure(id, phase)),
    ),
  ];
  const scenery = await sceneryOf(scene.map, groundScaleOf(scene.map, pixelRatio));
  await Promise.all([
    bakeSprites(scenery.props.map((prop) => prop.drawing)),
    bakeSprites(fixtures(scene, wagon)),
    bakeTowers(
      scene,
      state.towers.map(({ defId }) => defId),
    ),
    ...figures.map(bakeFigure),
    document.fonts.load(`16px ${FONT_FAMILY}`, words),
  ]);
  return scenery;
}
