import { deviceFrames } from '../../art/devices/deviceArt';
import { PALETTE } from '../../art/kit/palette';
import { pixelOf, toWorld } from '../../play/battle/camera';
import { isOnDevice } from '../../play/battle/picking';
import type { SceneDevice } from '../../scene/fieldFeatures';
import type { Translator } from '../../text/translator';
import { paintDisc } from './areas';
import type { DepthList } from './depthList';
import { paintSign } from './features';
import type { Frame } from './frame';

const TICKS_A_FRAME = { waiting: 24, ready: 16, working: 5, spent: 24 };
/** The ring that says it can be worked swells by this many pixels. */
const BECKON = { radius: 34, swell: 5, ticks: 7 };
const BELOW_DEVICE = 22;

function isPointedAt({ controls: { pointer, camera, aim } }: Frame, device: SceneDevice): boolean {
  return !aim && pointer !== null && isOnDevice(device, toWorld(camera, pointer));
}

/** Draws the ground that the device acts on, if that is in question, and queues the device. */
export function placeDevice(frame: Frame, device: SceneDevice, list: DepthList): void {
  const { id, phase, aim, radius } = device;
  const { loopTicks } = frame.clock;
  const at = pixelOf(device);
  const isAsked = isPointedAt(frame, device);
  if (radius > 0 && (isAsked || device.isSignUp)) {
    paintDisc(frame.brush, pixelOf(aim), radius, PALETTE.gold);
  }
  if (phase === 'ready') {
    const swell = BECKON.swell * Math.sin(loopTicks / BECKON.ticks);
    paintDisc(frame.brush, at, BECKON.radius + swell, PALETTE.gold);
  }
  const frames = deviceFrames(id)[phase === 'waiting' ? 'ready' : phase];
  const drawing = frames[Math.floor(loopTicks / TICKS_A_FRAME[phase]) % frames.length];
  if (drawing) list.add(drawing, at).tint = isAsked && phase === 'ready' ? 'aimed' : 'none';
}

export function paintDeviceSign(frame: Frame, device: SceneDevice, text: Translator): void {
  const { id, secondsLeft: seconds } = device;
  const isAsked = isPointedAt(frame, device);
  if (!isAsked && !device.isSignUp) return;
  const hint =
    seconds > 0 ? text.t('featureSign.resting', { seconds }) : text.t('featureSign.device');
  const { x, y } = pixelOf(device);
  const lines = [text.name('skill', id), ...(isAsked ? [hint] : [])];
  paintSign(frame, lines, { x, y: y + BELOW_DEVICE }, PALETTE.gold);
}
