import { AREA_COLOURS } from '../../art/effects/zoneArt';
import { pixelOf } from '../../play/battle/camera';
import { toPixels } from '../../rules/core/geometry';
import type { SceneArea } from '../../scene/field';
import type { Frame } from './frame';
import { shareOf } from './warnings';

/** In pixels: how far from the dry ground the water starts. */
const ADVANCE = 620;
const EBB_TICKS = 12;
const SHORE_POINTS = 48;
const SWELLS = 7;
const SWELL_GAP = 70;

export function isFlood({ look, inner }: SceneArea): boolean {
  return look === 'tide' && inner > 0;
}

function traceShore(context: CanvasRenderingContext2D, radius: number, phase: number): void {
  for (let point = 0; point < SHORE_POINTS; point += 1) {
    const angle = (2 * Math.PI * point) / SHORE_POINTS;
    const reach = radius + 4 + 4 * Math.sin(angle * 8 + phase);
    if (point === 0) context.moveTo(reach, 0);
    else context.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  context.closePath();
}

/** Water over all but the dry ground. As a warning it closes in from the field's edges. */
export function paintFlood(frame: Frame, area: SceneArea): void {
  const isComing = area.kind === 'warning';
  const shore = toPixels(area.inner) + (isComing ? ADVANCE * (1 - shareOf(frame, area)) : 0);
  const { x, y } = pixelOf(area.start);
  const ticks = frame.clock.loopTicks;
  frame.brush.inWorld((context) => {
    context.translate(x, y);
    context.globalAlpha = isComing ? 0.6 : Math.min(1, area.ticksLeft / EBB_TICKS);
    context.beginPath();
    context.arc(0, 0, toPixels(area.radius), 0, 2 * Math.PI);
    traceShore(context, shore, ticks / 8);
    context.fillStyle = `${AREA_COLOURS.tide}b3`;
    context.fill('evenodd');
    context.strokeStyle = '#f2fdff';
    context.lineWidth = 7;
    context.lineJoin = 'round';
    context.stroke();
    context.beginPath();
    for (let swell = 1; swell <= SWELLS; swell += 1) {
      traceShore(context, shore + swell * SWELL_GAP - (ticks % SWELL_GAP), swell + ticks / 12);
    }
    context.setLineDash([26, 44]);
    context.lineCap = 'round';
    context.strokeStyle = '#d5f8ff99';
    context.lineWidth = 3;
    context.stroke();
  });
}
