import type { Settings } from '../../save/settings';
import { COMPACT_FRAME, ROOMY_FRAME, type Size } from '../kit/frame';

/** The frame's size in game pixels, and the CSS pixels to each. */
export interface FrameFit extends Size {
  readonly scale: number;
  readonly isCompact: boolean;
}

interface Display {
  readonly resolution: Settings['resolution'];
  readonly isFullscreen: boolean;
  readonly isTouch: boolean;
}

/** The roomy arrangement's smallest text is 14 game pixels, which this keeps at 12 on the page. */
const LEAST_ROOMY_SCALE = 0.86;
/** The compact arrangement grows once it has this much room, and by no more than a quarter. */
const COMPACT_GROWS_FROM: Size = { width: 800, height: 400 };
const MOST_COMPACT_SCALE = 1.25;
/** No layout has a use for more game pixels than these: 21:9 across, and 4:3 down. */
const LARGEST: Size = { width: 1720, height: 960 };

function scaleToFit(size: Size, room: Size): number {
  return Math.min(room.width / size.width, room.height / size.height);
}

function usableRoom(room: Size, { resolution, isFullscreen }: Display): Size {
  if (isFullscreen || resolution === 'window') return room;
  const [width = room.width, height = room.height] = resolution.split('x').map(Number);
  return { width: Math.min(width, room.width), height: Math.min(height, room.height) };
}

function compactScale(room: Size): number {
  const grown = Math.min(scaleToFit(COMPACT_GROWS_FROM, room), MOST_COMPACT_SCALE);
  return Math.min(scaleToFit(COMPACT_FRAME, room), Math.max(1, grown));
}

/** Chooses the arrangement for a room in CSS pixels, and fills as much of it as a layout can use. */
export function fitFrame(wholeRoom: Size, display: Display): FrameFit {
  const room = usableRoom(wholeRoom, display);
  const roomyScale = scaleToFit(ROOMY_FRAME, room);
  // Controls for a finger are 44 game pixels, so they may not be scaled down at all.
  const isCompact = roomyScale < (display.isTouch ? 1 : LEAST_ROOMY_SCALE);
  const scale = isCompact ? compactScale(room) : roomyScale;
  if (scale === 0) return { ...ROOMY_FRAME, scale, isCompact: false };
  return {
    width: Math.min(LARGEST.width, Math.round(room.width / scale)),
    height: Math.min(LARGEST.height, Math.round(room.height / scale)),
    scale,
    isCompact,
  };
}

/** Whether the room is a phone's, held upright. */
export function isUpright({ width, height }: Size): boolean {
  return height > width && width < 600;
}
