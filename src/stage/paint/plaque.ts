import { INK } from '../../art/kit/palette';
import type { Pixel } from '../../play/battle/camera';
import { FONT_FAMILY } from '../sprites/stamps';
import type { Frame } from './frame';

interface Plaque {
  readonly words: string;
  readonly colour: string;
  /** A percentage. With one, it has a bar and points down. */
  readonly left?: number;
}

// In pixels of the screen, whatever the zoom.
const FONT_SIZE = 18;
const PADDING = 11;
const LINE_HEIGHT = 28;
const BAR_ROOM = 13;
const POINTER = 8;

function paintBar(
  context: CanvasRenderingContext2D,
  width: number,
  top: number,
  left: number,
): void {
  for (const [colour, share] of [
    ['#17101f', 1],
    ['#ff8a2a', left / 100],
  ] as const) {
    context.beginPath();
    context.roundRect(-width / 2, top, width * share, 8, 4);
    context.fillStyle = colour;
    context.fill();
  }
}

/** Words on a dark plate, which stands on `at`. */
export function paintPlaque(
  { brush, controls }: Frame,
  { words, colour, left }: Plaque,
  at: Pixel,
): void {
  const { zoom } = controls.camera;
  const hasBar = left !== undefined;
  const height = LINE_HEIGHT + (hasBar ? BAR_ROOM : 0);
  brush.inWorld((context) => {
    context.translate(at.x, at.y);
    context.scale(zoom, zoom);
    context.font = `${FONT_SIZE}px ${FONT_FAMILY}`;
    const { width } = context.measureText(words);
    const top = -POINTER - height;
    context.beginPath();
    context.roundRect(-width / 2 - PADDING, top, width + 2 * PADDING, height, 8);
    if (hasBar) {
      context.moveTo(-POINTER, -POINTER);
      context.lineTo(0, 0);
      context.lineTo(POINTER, -POINTER);
    }
    context.lineJoin = 'round';
    context.strokeStyle = INK;
    context.lineWidth = 8;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = 4.5;
    context.stroke();
    context.fillStyle = '#3a2417';
    context.fill();
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = '#fff3c4';
    context.fillText(words, 0, top + LINE_HEIGHT / 2 + 1);
    if (hasBar) paintBar(context, width, top + LINE_HEIGHT - 1, left);
  });
}
