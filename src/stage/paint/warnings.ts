import { PALETTE } from '../../art/kit/palette';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { clamp, toPixels } from '../../rules/core/geometry';
import type { SceneArea } from '../../scene/field';
import type { Translator } from '../../text/translator';
import { newCanvas } from '../sprites/canvas';
import type { Frame } from './frame';

export const DANGER = '#ff3b2a';

const HATCH_PITCH = 18;
const COUNTDOWN = { size: 16, colour: '#fff' };
/** Clear of the feet of whoever stands in the middle. */
const COUNTDOWN_DROP = 24;
const RING_COUNTDOWN_DROP = 30;

const hatches = new WeakMap<CanvasRenderingContext2D, CanvasPattern | null>();

function hatchOf(context: CanvasRenderingContext2D): CanvasPattern | null {
  if (hatches.has(context)) return hatches.get(context) ?? null;
  const tile = newCanvas(HATCH_PITCH, HATCH_PITCH);
  tile.strokeStyle = `${DANGER}80`;
  tile.lineWidth = 6;
  for (const start of [-HATCH_PITCH, 0, HATCH_PITCH]) {
    tile.moveTo(start - HATCH_PITCH, 2 * HATCH_PITCH);
    tile.lineTo(start + 2 * HATCH_PITCH, -HATCH_PITCH);
  }
  tile.stroke();
  const hatch = context.createPattern(tile.canvas, 'repeat');
  hatches.set(context, hatch);
  return hatch;
}

/** The part of an area that is `share` full: a line fills along itself, and the rest outwards. */
function outline(context: CanvasRenderingContext2D, area: SceneArea, share: number): void {
  const start = pixelOf(area.start);
  const end = pixelOf(area.end);
  const inner = toPixels(area.inner);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const radius = inner + (toPixels(area.radius) - inner) * (length > 0 ? 1 : share);
  const tip = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
  context.beginPath();
  context.arc(start.x, start.y, radius, heading + Math.PI / 2, heading - Math.PI / 2);
  context.arc(tip.x, tip.y, radius, heading - Math.PI / 2, heading + Math.PI / 2);
  context.closePath();
  if (inner === 0) return;
  context.moveTo(start.x + inner, start.y);
  context.arc(start.x, start.y, inner, 0, 2 * Math.PI);
}

/** How far a warning has run, from 0 to 1. */
export function shareOf({ clock }: Frame, area: SceneArea): number {
  return clamp(1 - (area.ticksLeft - clock.alpha) / area.totalTicks, 0, 1);
}

export function paintWarning(frame: Frame, area: SceneArea): void {
  const colour = area.hostile ? DANGER : PALETTE.gold;
  frame.brush.inWorld((context) => {
    outline(context, area, 1);
    context.fillStyle = (area.hostile && hatchOf(context)) || `${colour}33`;
    context.fill('evenodd');
    context.strokeStyle = '#2b1a14b3';
    context.lineWidth = 5;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = 3;
    context.stroke();
    outline(context, area, shareOf(frame, area));
    context.fillStyle = `${colour}8c`;
    context.fill('evenodd');
    context.strokeStyle = '#fff3dc';
    context.lineWidth = 1.5;
    context.stroke();
  });
}

/** Halfway along a line, under the middle of a circle, and just inside a ring's near side. */
function countdownPlaceOf({ start, end, inner }: SceneArea): Pixel {
  const drop = inner > 0 ? toPixels(inner) + RING_COUNTDOWN_DROP : COUNTDOWN_DROP;
  const isLine = start.x !== end.x || start.y !== end.y;
  return {
    x: toPixels(start.x + end.x) / 2,
    y: toPixels(start.y + end.y) / 2 + (isLine ? 0 : drop),
  };
}

/** The time left on each of a boss's warnings. Lesser enemies' would be too many to read. */
export function paintCountdowns({ brush, scene }: Frame, { t }: Translator): void {
  for (const area of scene.state.areas) {
    const source = area.kind === 'warning' && scene.units.get(area.sourceId);
    if (!source || !scene.isBoss(source)) continue;
    const { x, y } = countdownPlaceOf(area);
    const seconds = (area.ticksLeft / TICKS_PER_SECOND).toFixed(1);
    brush.label(t('hud.seconds', { seconds }), COUNTDOWN, x, y);
  }
}
