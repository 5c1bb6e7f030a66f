import { sliver } from '../../art/effects/effectShapes';
import { FAMILY_TONES } from '../../art/effects/families';
import { missileArt } from '../../art/effects/missileArt';
import { STILL_FRAME, strikeFrames } from '../../art/effects/strikeArt';
import type { Family } from '../../content/pieces';
import type { Pixel } from '../../play/battle/camera';
import { easeOut, fadeLate, type Look } from './particles';

/** The share of a flight's life in which its shot arrives. Its wake fades for the rest. */
export const ARRIVAL_SHARE = 0.4;
const MISSILE_SIZE = 0.75;
const WAKE_HALF_WIDTH = 5;

export function strike(family: Family, facing: 1 | -1, size: number): Look {
  const frames = strikeFrames(family);
  return (brush, x, y, share) => {
    const frame = frames[Math.floor(share * frames.length)];
    if (frame) brush.resized(frame, x, y, facing, size);
  };
}

/** One frame of it that fades, for reduced motion. */
export function stillStrike(family: Family, facing: 1 | -1, size: number): Look {
  const frame = strikeFrames(family)[STILL_FRAME];
  return (brush, x, y, share) => {
    fadeLate(brush, share);
    if (frame) brush.resized(frame, x, y, facing, size);
  };
}

/** A shot from where the effect is to another point, and the wake that it leaves. */
export function flight(family: Family, to: Pixel): Look {
  const { edge, body } = FAMILY_TONES[family];
  return (brush, x, y, share) => {
    const [across, down] = [to.x - x, to.y - y];
    const [length, heading] = [Math.hypot(across, down), Math.atan2(down, across)];
    const head = Math.min(1, share / ARRIVAL_SHARE);
    brush.inWorld((context) => {
      context.translate(x, y);
      context.rotate(heading);
      [edge, body, '#fff'].forEach((tone, layer) => {
        const half = WAKE_HALF_WIDTH * (1 - share) * (1 - layer * 0.32);
        context.fillStyle = tone;
        context.fill(new Path2D(sliver(length * share ** 2, length * head, half)));
      });
    });
    if (head === 1) return;
    brush.transformed(
      missileArt(family),
      x + across * head,
      y + down * head,
      MISSILE_SIZE,
      heading,
    );
  };
}

/** A ring in a family's three tones, which races out to a radius and thins to nothing. */
export function ripple(family: Family, radius: number): Look {
  const { edge, body } = FAMILY_TONES[family];
  return (brush, x, y, share) =>
    brush.inWorld((context) => {
      context.beginPath();
      context.arc(x, y, radius * (0.4 + 0.6 * easeOut(share)), 0, 2 * Math.PI);
      [edge, body, '#fff'].forEach((tone, layer) => {
        context.strokeStyle = tone;
        context.lineWidth = (11 - layer * 4) * (1 - share);
        context.stroke();
      });
    });
}
