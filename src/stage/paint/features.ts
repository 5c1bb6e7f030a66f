import { FEATURE_LOOKS, hazardFrames } from '../../art/features/featureArt';
import { INK, PALETTE } from '../../art/kit/palette';
import type { AimPreview } from '../../play/battle/aimPreview';
import { pixelOf, toWorld, type Pixel } from '../../play/battle/camera';
import type { SceneFeature } from '../../scene/fieldFeatures';
import type { Translator } from '../../text/translator';
import { SIGN_SIZE, signPlacesOf } from '../signPlaces';
import { FONT_FAMILY, SMALLEST_LABEL } from '../sprites/stamps';
import { paintDisc } from './areas';
import { DANGER } from './warnings';
import type { DepthList } from './depthList';
import type { Frame } from './frame';

const TICKS_A_FRAME = { ready: 14, lit: 3, spent: 1 };
const SIGN = { size: SIGN_SIZE, colour: '#fff' };
const HINT = { size: 12, colour: PALETTE.paper };

function isPointedAt({ controls: { pointer, camera } }: Frame, feature: SceneFeature): boolean {
  if (!pointer) return false;
  const world = toWorld(camera, pointer);
  const { x, y } = pixelOf(feature);
  return Math.hypot(world.x - x, world.y - y) <= feature.radius;
}

function isAimedAt({ x, y }: SceneFeature, preview: AimPreview | undefined): boolean {
  return preview?.lights?.some((lit) => lit.x === x && lit.y === y) ?? false;
}

/** Draws the reach of each blast that is coming or in question, and queues the kegs and crystals. */
export function placeHazards(
  frame: Frame,
  features: readonly SceneFeature[],
  preview: AimPreview | undefined,
  list: DepthList,
): void {
  for (const feature of features) {
    const { id, phase, blast } = feature;
    if (!blast || phase === 'spent') continue;
    const at = pixelOf(feature);
    const isAimed = isAimedAt(feature, preview);
    if (phase === 'lit') {
      paintDisc(frame.brush, at, blast.radius, DANGER);
      paintDisc(frame.brush, at, blast.radius * blast.share, DANGER);
    } else if (isAimed || (!preview && isPointedAt(frame, feature))) {
      paintDisc(frame.brush, at, blast.radius, PALETTE.gold);
    }
    const frames = hazardFrames(id)[phase];
    const drawing =
      frames[Math.floor(frame.clock.loopTicks / TICKS_A_FRAME[phase]) % frames.length];
    if (drawing) list.add(drawing, at).tint = isAimed ? 'aimed' : 'none';
  }
}

/** It hangs from `at`, or stands on it if `isAbove`. */
export function paintSign(
  { brush, controls }: Frame,
  lines: string[],
  at: Pixel,
  colour: string,
  isAbove = false,
): void {
  const size = Math.max(SIGN.size, SMALLEST_LABEL * controls.camera.zoom);
  const lineHeight = size + 3;
  const height = lines.length * lineHeight + 6;
  const top = { x: at.x, y: isAbove ? at.y - height : at.y };
  brush.inWorld((context) => {
    context.font = `${size}px ${FONT_FAMILY}`;
    const width = Math.max(...lines.map((words) => context.measureText(words).width)) + size;
    context.beginPath();
    context.roundRect(top.x - width / 2, top.y, width, height, 7);
    context.strokeStyle = INK;
    context.lineWidth = 4.5;
    context.stroke();
    context.fillStyle = '#33211c';
    context.fill();
    context.strokeStyle = colour;
    context.lineWidth = 1.6;
    context.stroke();
  });
  lines.forEach((words, index) => {
    brush.label(words, index === 0 ? SIGN : HINT, top.x, top.y + 3 + (index + 0.5) * lineHeight);
  });
}

export function paintFeatureSigns(
  frame: Frame,
  features: readonly SceneFeature[],
  preview: AimPreview | undefined,
  text: Translator,
): void {
  const places = signPlacesOf(frame.scene, features, text, frame.controls.camera.zoom);
  features.forEach((feature, index) => {
    const { id, says, hint, isSignUp } = feature;
    const place = places[index];
    const isAsked = isPointedAt(frame, feature);
    if (!place || (!isAsked && !isSignUp && !isAimedAt(feature, preview))) return;
    const lines = (isAsked && !preview ? [says, hint] : [says]).map(text.phrase);
    const { x, y, width, height, isAbove } = place;
    const at = { x: x + width / 2, y: isAbove ? y + height : y };
    paintSign(frame, lines, at, FEATURE_LOOKS[id].colour, isAbove);
  });
}
