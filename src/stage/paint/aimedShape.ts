import { heroRingArt } from '../../art/effects/fieldMarks';
import { heroColour } from '../../art/heroes/heroColours';
import { INK } from '../../art/kit/palette';
import type { AimPreview, ShapePreview } from '../../play/battle/aimPreview';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { Patch } from '../../rules/battle/shapes/footprint';
import type { Translator } from '../../text/translator';
import { figureOf } from '../sprites/looks';
import { alignWith, spanBetween, spanOf, strokeLayers, tracePatch, type Span } from './footprints';
import type { Frame } from './frame';
import { paintPlaque } from './plaque';
import { poseOf } from './pose';

/** For a shape that cannot be played where it is. Red would read as an enemy's warning. */
const REFUSED = '#9aa0ab';
const OPACITY = { hint: 0.7, ghost: 0.65 };
/** In pixels. */
const CHEVRON = { pitch: 34, size: 8, clearing: 30 };
const COUNT_RISE = 58;
const LEAP_RISE = 0.35;

function colourOf({ scene }: Frame, { isAllowed }: AimPreview, shape: ShapePreview): string {
  const place = scene.state.heroes.findIndex(({ id }) => id === shape.ownerId);
  return isAllowed ? heroColour(place) : REFUSED;
}

/** Arrowheads along the x axis, which point outward, or inward if `way` is -1. */
function traceChevrons(context: CanvasRenderingContext2D, length: number, way: 1 | -1): void {
  const { pitch, size, clearing } = CHEVRON;
  for (let x = length - 2 * size; x > clearing; x -= pitch) {
    context.moveTo(x - (way * size) / 2, -size);
    context.lineTo(x + (way * size) / 2, 0);
    context.lineTo(x - (way * size) / 2, size);
  }
}

function paintPatch({ brush }: Frame, shape: ShapePreview, patch: Patch, colour: string): void {
  const span = spanOf(patch);
  brush.inWorld((context) => {
    alignWith(context, span);
    tracePatch(context, patch.form, span);
    context.fillStyle = `${colour}59`;
    context.fill();
    strokeLayers(context, [INK, 7], [colour, 4]);
    context.beginPath();
    if (shape.kind !== 'wall') traceChevrons(context, span.length, 1);
    const isRadial = shape.kind === 'pull' || shape.kind === 'nova' || shape.kind === 'rally';
    for (let spoke = 0; isRadial && spoke < 6; spoke += 1) {
      context.rotate(Math.PI / 3);
      traceChevrons(context, span.radius, shape.kind === 'pull' ? -1 : 1);
    }
    strokeLayers(context, ['#ffffffcc', 3.5]);
  });
}

function paintLinks({ brush }: Frame, points: readonly Pixel[], colour: string): void {
  brush.inWorld((context) => {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    for (const { x, y } of points.slice(1)) {
      context.moveTo(x + 20, y);
      context.ellipse(x, y, 20, 11, 0, 0, 2 * Math.PI);
    }
    strokeLayers(context, [INK, 9], [colour, 5.5]);
  });
}

function paintRun({ brush }: Frame, run: Span, colour: string): void {
  brush.inWorld((context) => {
    alignWith(context, run);
    context.beginPath();
    traceChevrons(context, run.length, 1);
    strokeLayers(context, [INK, 10], [colour, 6]);
  });
}

function paintJump({ brush }: Frame, from: Pixel, to: Pixel, colour: string): void {
  const rise = Math.hypot(to.x - from.x, to.y - from.y) * LEAP_RISE;
  brush.inWorld((context) => {
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 - rise, to.x, to.y);
    context.setLineDash([2, 14]);
    strokeLayers(context, [INK, 10], [colour, 6]);
  });
}

/** Under the units: how far the card reaches, the ground it covers, and the way its owner goes. */
export function paintShapeBelow(frame: Frame, preview: AimPreview, shape: ShapePreview): void {
  const { brush, scene } = frame;
  const { kind, footprint, landing, reach } = shape;
  const owner = scene.units.get(shape.ownerId);
  if (!owner) return;
  const from = pixelOf(owner);
  const colour = colourOf(frame, preview, shape);
  brush.context.globalAlpha = shape.isHint ? OPACITY.hint : 1;
  brush.inWorld((context) => {
    if (reach === 0 || shape.isHint) return;
    context.beginPath();
    context.arc(from.x, from.y, reach, 0, 2 * Math.PI);
    context.setLineDash([10, 14]);
    strokeLayers(context, [`${INK}66`, 5], [colour, 2.5]);
  });
  if (footprint.form === 'links') paintLinks(frame, footprint.points.map(pixelOf), colour);
  else paintPatch(frame, shape, footprint, colour);
  if (landing && (kind === 'charge' || kind === 'retreat')) {
    paintRun(frame, spanBetween(from, pixelOf(landing), 0), colour);
  } else if (landing && kind !== 'dash') {
    paintJump(frame, from, pixelOf(landing), colour);
  }
  brush.context.globalAlpha = 1;
}

/** A ghost of the owner where it will land. */
export function paintLandingGhost(frame: Frame, preview: AimPreview, shape: ShapePreview): void {
  const { brush, scene, clock } = frame;
  const owner = scene.units.get(shape.ownerId);
  const pose = owner?.kind === 'hero' && poseOf(owner, figureOf(owner), clock);
  if (!shape.landing || !pose || !preview.isAllowed) return;
  const { x, y } = pixelOf(shape.landing);
  brush.context.globalAlpha = OPACITY.ghost;
  brush.sprite(heroRingArt(colourOf(frame, preview, shape)), x, y);
  brush.sprite(pose, x, y, shape.centre.x < owner.x ? -1 : 1);
  brush.context.globalAlpha = 1;
}

/** How many it will touch, over the highest of them. */
export function paintAimedCount(
  frame: Frame,
  preview: AimPreview,
  shape: ShapePreview,
  { t }: Translator,
): void {
  const { units } = frame.scene;
  const touched = preview.unitIds.flatMap((id) => units.get(id) ?? []);
  const foes = touched.filter(({ side }) => side === 'foe');
  const spreads = shape.kind === 'ward' || shape.kind === 'rally';
  const friends = spreads ? touched.filter(({ side }) => side !== 'foe') : [];
  const places = [...foes, ...friends].map(pixelOf);
  if (places.length === 0) return;
  const words = [
    ...(foes.length > 0 ? [t('fieldLabel.foes', { count: foes.length })] : []),
    ...(friends.length > 0 ? [t('fieldLabel.friends', { count: friends.length })] : []),
  ].join(' · ');
  const x = places.reduce((sum, place) => sum + place.x, 0) / places.length;
  const y = Math.min(...places.map((place) => place.y)) - COUNT_RISE;
  paintPlaque(frame, { words, colour: colourOf(frame, preview, shape) }, { x, y });
}
