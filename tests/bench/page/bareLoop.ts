import { INK } from '../../../src/art/kit/palette';
import { OPENING_CAMERA, pixelOf, toScreen, VIEW } from '../../../src/play/battle/camera';
import type { Pixel } from '../../../src/play/battle/camera';
import type { Enemy } from '../../../src/rules/battle/units';
import { figureOf } from '../../../src/stage/sprites/looks';
import { bakedSprite } from '../../../src/stage/sprites/spriteStore';
import { cutStamp, type Stamp } from '../../../src/stage/sprites/stamps';
import { runFrames, type Timing } from './frameClock';

const BAR = { width: 22, height: 3, gap: 8, colour: '#f0483a' };
const POSE_MS = 66;

interface Walker {
  from: Pixel;
  to: Pixel;
  poses: Stamp[];
  barRise: number;
  barLength: number;
  x: number;
  y: number;
}

const walks = new Map<string, Stamp[]>();

function walkOf(enemy: Enemy): Stamp[] {
  const key = `${enemy.defId} ${enemy.facing}`;
  const poses =
    walks.get(key) ??
    figureOf(enemy).frames.walk.map((pose) =>
      cutStamp(bakedSprite(pose)!, 1, enemy.facing, 'none'),
    );
  walks.set(key, poses);
  return poses;
}

export const screenPlaceOf = (enemy: Enemy) => toScreen(OPENING_CAMERA, pixelOf(enemy));

/** The enemies as the game left them, to be slid from where they started to where they are. */
export function walkersOf(enemies: readonly Enemy[], starts: readonly Pixel[]): Walker[] {
  const walkers = enemies.map((enemy, index) => ({
    from: starts[index]!,
    to: screenPlaceOf(enemy),
    poses: walkOf(enemy),
    barRise: Math.round(figureOf(enemy).height + BAR.gap),
    barLength: Math.max(1, Math.round((BAR.width * enemy.hp) / enemy.maxHp)),
    x: 0,
    y: 0,
  }));
  return walkers.sort((a, b) => a.from.y - b.from.y);
}

function draw(context: CanvasRenderingContext2D, walkers: Walker[], share: number, step: number) {
  let pose = step;
  for (const walker of walkers) {
    const { from, to, poses } = walker;
    const { image, originX, originY } = poses[(pose += 1) % poses.length]!;
    walker.x = Math.round(from.x + (to.x - from.x) * share);
    walker.y = Math.round(from.y + (to.y - from.y) * share);
    context.drawImage(image, walker.x - originX, walker.y - originY);
  }
  context.fillStyle = INK;
  for (const { x, y, barRise } of walkers) {
    context.fillRect(x - BAR.width / 2 - 1, y - barRise - 1, BAR.width + 2, BAR.height + 2);
  }
  context.fillStyle = BAR.colour;
  for (const { x, y, barRise, barLength } of walkers) {
    context.fillRect(x - BAR.width / 2, y - barRise, barLength, BAR.height);
  }
}

/**
 * The baseline: one opaque canvas with the ground, the enemies' sprites on whole pixels at their
 * own size, and their bars. It has no rules, sorting, towers, heroes, effects or interface.
 */
export async function runBareLoop(
  ground: HTMLCanvasElement,
  walkers: Walker[],
  lengthMs: number,
): Promise<Timing> {
  const picture = await createImageBitmap(ground);
  const canvas = Object.assign(document.createElement('canvas'), VIEW);
  const context = canvas.getContext('2d', { alpha: false })!;
  canvas.style.position = 'fixed';
  document.body.append(canvas);
  const timing = await runFrames(
    (_, elapsedMs) => {
      context.drawImage(picture, 0, 0);
      draw(context, walkers, Math.min(1, elapsedMs / lengthMs), Math.floor(elapsedMs / POSE_MS));
    },
    (elapsedMs) => elapsedMs >= lengthMs,
  );
  canvas.remove();
  picture.close();
  return timing;
}
