import { INK } from '../../art/kit/palette';
import type { SceneBody } from '../../scene/fieldUnits';
import { scratchCanvas } from './canvas';
import { stampOf, type Stamp } from './stamps';

export interface BarLook {
  readonly width: number;
  readonly height: number;
  readonly colour: string;
}

export type Gauge = Pick<SceneBody, 'hp' | 'maxHp' | 'block'>;

export const BLOCK_COLOUR = '#9fdcff';

const TROUGH = '#5a2420';
const SHINE = '#ffffff66';
/** For the rim, and above the bar for Block. */
const ROOM = { around: 3, above: 6 };

export function healthLength({ width }: BarLook, { hp, maxHp }: Gauge): number {
  return (width * hp) / maxHp;
}

/** Block lies over the bar's left end, as long as the HP that it is worth. */
export function blockLength({ width }: BarLook, { block, maxHp }: Gauge): number {
  return block === 0 ? 0 : Math.max(3, Math.min(1, block / maxHp) * width);
}

/** A rounded bar about the middle of its top edge, filled to these lengths in world pixels. */
export function cutBar(look: BarLook, health: number, block: number, scale: number): Stamp {
  const { width, height, colour } = look;
  const originX = Math.ceil((width / 2 + ROOM.around) * scale);
  const originY = Math.ceil(ROOM.above * scale);
  const context = scratchCanvas(2 * originX, originY + (height + ROOM.around) * scale);
  context.setTransform(scale, 0, 0, scale, originX - (width / 2) * scale, originY);

  function pill(fill: string, top: number, length: number, thickness: number, rim = 0): void {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(-rim, top - rim, length + 2 * rim, thickness + 2 * rim, 2.5 + rim);
    context.fill();
  }
  pill(INK, 0, width, height, 1.5);
  pill(TROUGH, 0, width, height);
  pill(colour, 0, health, height);
  pill(SHINE, 0, health, height * 0.4);
  if (block > 0) {
    pill(INK, -4, block, 3, 1.2);
    pill(BLOCK_COLOUR, -4, block, 3);
  }
  return stampOf(context.canvas, originX, originY);
}
