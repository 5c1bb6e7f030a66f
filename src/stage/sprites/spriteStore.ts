import { bakeAtlas, type Sprite } from '../../art/atlas';
import { canvasLosses } from '../../art/canvasLoss';
import type { Figure } from '../../art/figure';
import type { Drawing } from '../../art/kit/drawing';
import type { Rasteriser } from '../../art/rasterise';

// Baked sprites outlive their battle, since the next has the same party and most of its enemies.

interface Entry {
  readonly baked: Promise<void>;
  sprite?: Sprite;
  hasFailed?: boolean;
}

/** About two battles' worth. */
const KEPT_SPRITES = 600;

/** From the longest unused to the latest. */
const entries = new Map<Drawing, Entry>();
let bakeScale = 2;
let knownLosses = 0;

/** Forgets what failed to bake, and everything if it was baked at another scale or lost. */
export function prepareStore(scale: number): void {
  if (scale !== bakeScale || canvasLosses() !== knownLosses) entries.clear();
  for (const [drawing, { hasFailed }] of entries) if (hasFailed) entries.delete(drawing);
  knownLosses = canvasLosses();
  bakeScale = scale;
}

/** Forgets what has long gone unused, but none of the latest `spared`, which may be many more. */
export function trimStore(spared = 0): void {
  for (const drawing of entries.keys()) {
    if (entries.size > Math.max(KEPT_SPRITES, spared)) entries.delete(drawing);
  }
}

function bakeTogether(drawings: readonly Drawing[], rasterise?: Rasteriser): void {
  const named = Object.fromEntries(drawings.entries());
  const atlas = bakeAtlas(named, bakeScale, rasterise);
  drawings.forEach((drawing, index) => {
    const entry: Entry = {
      baked: atlas.then(
        (sprites) => {
          entry.sprite = sprites.get(String(index));
        },
        (failure: unknown) => {
          entry.hasFailed = true;
          throw failure;
        },
      ),
    };
    entries.set(drawing, entry);
  });
}

export async function bakeSprites(
  drawings: readonly Drawing[],
  rasterise?: Rasteriser,
): Promise<void> {
  bakeTogether(
    [...new Set(drawings)].filter((drawing) => !entries.has(drawing)),
    rasterise,
  );
  const pending = drawings.map((drawing) => {
    const entry = entries.get(drawing);
    entries.delete(drawing);
    if (entry) entries.set(drawing, entry);
    return entry?.baked;
  });
  await Promise.all(pending);
}

/** A drawing that nobody foresaw is baked now, and appears a few frames later. */
export function spriteOf(drawing: Drawing): Sprite | undefined {
  const entry = entries.get(drawing);
  if (!entry) bakeTogether([drawing]);
  return entry?.sprite;
}

/** Whether it is baked, or on its way. */
export function isStored(drawing: Drawing): boolean {
  return entries.has(drawing);
}

export function framesOf(figure: Figure): Drawing[] {
  return Object.values(figure.frames).flat();
}

/** Unlike `spriteOf`, it sets off no baking. */
export function bakedSprite(drawing: Drawing): Sprite | undefined {
  return entries.get(drawing)?.sprite;
}
