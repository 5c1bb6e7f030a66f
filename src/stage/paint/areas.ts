import { meteorArt } from '../../art/effects/effectArt';
import { ZONE_FRAMES, ZONE_RADIUS, zoneArt } from '../../art/effects/zoneArt';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import { toPixels } from '../../rules/core/geometry';
import type { SceneArea } from '../../scene/field';
import type { Brush } from '../sprites/brush';
import { bakedSprite, bakeSprites } from '../sprites/spriteStore';
import { isFlood, paintFlood } from './flood';
import type { Frame } from './frame';
import { DANGER, paintWarning } from './warnings';

const ZONE_PACE = 8;
const ZONE_FADE_TICKS = 8;
const METEOR_TICKS = 12;
/** Where a meteor comes from, for each pixel that it has yet to fall. */
const METEOR_SLANT = -0.36;
const METEOR_HEIGHT = 320;

/** A translucent disc with a bright rim. */
export function paintDisc(brush: Brush, { x, y }: Pixel, radius: number, colour: string): void {
  brush.inWorld((context) => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = `${colour}2e`;
    context.fill();
    context.strokeStyle = colour;
    context.lineWidth = 2;
    context.stroke();
  });
}

function bakeZone({ look }: SceneArea): void {
  void bakeSprites(Array.from({ length: ZONE_FRAMES }, (_, frame) => zoneArt(look, frame)));
}

function paintZone({ brush, clock }: Frame, area: SceneArea): void {
  const { x, y } = pixelOf(area.start);
  const drawing = zoneArt(area.look, Math.floor(clock.loopTicks / ZONE_PACE) % ZONE_FRAMES);
  if (!bakedSprite(drawing)) bakeZone(area);
  brush.context.globalAlpha = Math.min(1, area.ticksLeft / ZONE_FADE_TICKS);
  brush.transformed(drawing, x, y, toPixels(area.radius) / ZONE_RADIUS);
  if (area.hostile) paintDisc(brush, { x, y }, toPixels(area.radius), DANGER);
  brush.context.globalAlpha = 1;
}

/** What lies on the ground: zones, warnings, a signpost's pull and a chosen enemy's reach. */
export function paintAreas(frame: Frame): void {
  const { brush, scene, clock, controls } = frame;
  const { areas, detour } = scene.state;
  for (const area of areas) {
    if (area.isUnmarked) continue;
    if (isFlood(area)) paintFlood(frame, area);
    else if (area.kind === 'zone') paintZone(frame, area);
  }
  for (const area of areas)
    if (area.kind === 'warning' && !isFlood(area)) paintWarning(frame, area);
  if (detour) {
    brush.inWorld((context) => {
      context.setLineDash([4, 10]);
      context.lineCap = 'round';
      context.lineWidth = 2;
      context.strokeStyle = '#fff3b0b3';
      context.beginPath();
      context.arc(toPixels(detour.x), toPixels(detour.y), toPixels(detour.radius), 0, 2 * Math.PI);
      context.stroke();
    });
  }
  const { selection } = controls;
  const chosen = selection?.kind === 'enemy' ? scene.units.get(selection.unitId) : undefined;
  if (chosen?.kind !== 'enemy') return;
  paintDisc(brush, clock.placeOf(chosen), toPixels(chosen.attackRange), DANGER);
}

export function paintMeteors({ brush, scene, clock }: Frame): void {
  for (const { kind, look, end, ticksLeft } of scene.state.areas) {
    if (kind !== 'warning' || look !== 'meteor' || ticksLeft > METEOR_TICKS) continue;
    const height = (METEOR_HEIGHT * (ticksLeft - clock.alpha)) / METEOR_TICKS;
    brush.sprite(meteorArt(), toPixels(end.x) + height * METEOR_SLANT, toPixels(end.y) - height);
  }
}
