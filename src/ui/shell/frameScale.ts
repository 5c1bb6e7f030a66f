import type { Settings } from '../../save/settings';
import { FRAME } from '../kit/frame';

/** The frame has the chosen resolution, shrinks to fit a smaller room and fills a full screen. */
export function frameScale(
  room: { width: number; height: number },
  resolution: Settings['resolution'],
  fullscreen: boolean,
): number {
  const fitting = Math.min(room.width / FRAME.width, room.height / FRAME.height);
  return fullscreen ? fitting : Math.min(fitting, parseInt(resolution) / FRAME.width);
}
