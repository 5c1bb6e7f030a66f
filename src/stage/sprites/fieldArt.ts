import {
  EXPLOSION_FRAMES,
  explosionArt,
  healSparkleArt,
  hitStarArt,
  levelUpArt,
  meteorArt,
  smokePuffArt,
  STUN_FRAMES,
  stunStarsArt,
} from '../../art/effects/effectArt';
import { BADGES, MARKS, shadowArt } from '../../art/effects/fieldMarks';
import { SHOT_LOOKS, shotArt } from '../../art/effects/shotArt';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { toDataUrl, type Drawing } from '../../art/kit/drawing';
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
import { soldierFigure } from '../../art/soldiers/soldierFigure';
import { paintField } from '../../art/terrain/paintField';
import { towerArt } from '../../art/towers/towerArt';
import { CLOSEST_ZOOM } from '../../play/battle/camera';
import { firstTowers, towerAt } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import type { TowerDef } from '../../rules/battle/definitions';
import type { FieldMap } from '../../rules/battle/fieldMap';
import { clamp } from '../../rules/core/geometry';
import { lookup } from '../../rules/core/table';
import { MARKER_RINGS } from '../effects/looks';
import { newCanvas } from './canvas';
import { enemiesOf, mentions } from './cast';
import { figureOf, mutationBadge } from './looks';
import { bakeSprites, framesOf, prepareStore } from './spriteStore';
import { FONT_FAMILY } from './stamps';

export interface Prop {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
}

export interface Scenery {
  readonly ground: ImageBitmap;
  /** Back to front. */
  readonly props: readonly Prop[];
}

/** Any larger and the ground would outgrow the canvas that a tablet allows. */
const LARGEST_GROUND_SCALE = 2.5;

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
  return { ground: context.canvas.transferToImageBitmap(), props };
}

function sceneryOf(map: FieldMap, scale: number): Promise<Scenery> {
  const key = `${map.id}@${scale}`;
  if (lastScenery?.key !== key) lastScenery = { key, scenery: paintScenery(map, scale) };
  return lastScenery.scenery;
}

export function bakeFigure(figure: Figure): Promise<void> {
  return bakeSprites([...framesOf(figure), shadowArt(figure.footRadius)]);
}

function fixtures({ setup, objective }: Battle): Drawing[] {
  return [
    ...(objective.footprint.length > 0 ? [wagonArt(), wreckedWagonArt()] : [exitGateArt()]),
    ...sequence(PORTAL_FRAMES, portalArt),
    ...sequence(EXPLOSION_FRAMES, explosionArt),
    ...sequence(STUN_FRAMES, stunStarsArt),
    ...SHOT_LOOKS.map((look) => shotArt(look)),
    ...setup.waves.flatMap((wave) => wave.mutations.map((id) => mutationBadge(id))),
    ...Object.values({ ...BADGES, ...MARKS }),
    ...MARKER_RINGS,
    ...[slotArt, rallyFlagArt, blockadeArt, signpostArt].map((draw) => draw()),
    ...[hitStarArt, smokePuffArt, healSparkleArt, levelUpArt, meteorArt].map((draw) => draw()),
  ];
}

export function bakeTowers(towers: readonly TowerDef[]): Promise<unknown> {
  return Promise.all([
    bakeSprites(towers.map((def) => towerArt(def.id))),
    ...mentions(towers, 'soldierId').map((id) => bakeFigure(soldierFigure(id))),
  ]);
}

/** What a slot's menu offers is baked as it opens, so that nothing bought is waited for. */
export function bakeOffersOn(battle: Battle, slot: number): Promise<unknown> {
  const { towers } = battle.catalogue;
  const tower = towerAt(battle, slot);
  const upgrades = tower && lookup(towers, tower.defId).upgrades.map((id) => lookup(towers, id));
  return bakeTowers(upgrades ?? firstTowers(battle));
}

/** Bakes what this battle can show, sharp enough for the closest zoom. */
export async function bakeField(
  battle: Battle,
  pixelRatio: number,
  words: string,
): Promise<Scenery> {
  const { state, catalogue } = battle;
  const sharpest = pixelRatio / CLOSEST_ZOOM;
  prepareStore(clamp(Math.ceil(sharpest), 2, 4));
  const skills = state.skills.map(({ skillId }) => lookup(catalogue.skills, skillId));
  const figures = [
    ...state.heroes.map(figureOf),
    ...mentions(skills, 'soldierId').map((id) => soldierFigure(id)),
    ...enemiesOf(battle).flatMap(({ id, phases }) =>
      Array.from({ length: phases.length + 1 }, (_, phase) => enemyFigure(id, phase)),
    ),
  ];
  const scenery = await sceneryOf(battle.map, Math.min(sharpest, LARGEST_GROUND_SCALE));
  await Promise.all([
    bakeSprites(scenery.props.map((prop) => prop.drawing)),
    bakeSprites(fixtures(battle)),
    bakeTowers(state.towers.map(({ defId }) => lookup(catalogue.towers, defId))),
    ...figures.map(bakeFigure),
    document.fonts.load(`16px ${FONT_FAMILY}`, words),
  ]);
  return scenery;
}
