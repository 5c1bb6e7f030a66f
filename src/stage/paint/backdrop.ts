import { patchArt } from '../../art/features/featureArt';
import { INK } from '../../art/kit/palette';
import { pixelOf } from '../../play/battle/camera';
import type { FieldMap } from '../../rules/battle/fieldMap';
import { centreOf } from '../../rules/core/geometry';
import { newCanvas } from '../sprites/canvas';
import type { Prop, Scenery } from '../sprites/scenery';
import type { StampBox } from '../sprites/stampBox';

/** In pixels of the screen: how much more than the view a cut holds, on each side. */
const SPARE = { across: 320, down: 96 };
/** What a cut keeps behind a view that is moving sideways, so that a shake needs no new one. */
const SPARE_BEHIND = 32;

/** Where the world's origin is on a canvas, and that canvas's pixels to a world pixel. */
interface Placing {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

interface Cut extends Placing {
  readonly image: ImageBitmap;
}

/**
 * All that never moves: the ground, its patches and its props. They are put together in one opaque
 * bitmap a little larger than the view, so a frame copies them in one call, even while it scrolls.
 */
export class Backdrop {
  readonly #scenery: Scenery;
  /** From back to front. */
  readonly #fixtures: readonly Prop[];
  #cut: Cut | undefined;

  constructor(scenery: Scenery, { features = [], land }: FieldMap) {
    const patches = features.map(({ id, tile }) => ({
      drawing: patchArt(id, land),
      ...pixelOf(centreOf(tile)),
    }));
    this.#scenery = scenery;
    this.#fixtures = [...patches, ...scenery.props];
  }

  /** Covers the whole canvas. The context comes with the camera's transform. */
  paint(context: CanvasRenderingContext2D, stamps: StampBox): void {
    const { a: scale, e, f } = context.getTransform();
    const view = { left: Math.round(e), top: Math.round(f), scale };
    context.resetTransform();
    // In the middle of a zoom, a cut would be of no use to the next frame.
    if (scale !== stamps.scale) return this.#compose(context, view, stamps);
    const { image, left, top } = this.#cutFor(context.canvas, view, stamps);
    context.drawImage(image, view.left - left, view.top - top);
  }

  #cutFor({ width, height }: HTMLCanvasElement, view: Placing, stamps: StampBox): Cut {
    const last = this.#cut?.scale === view.scale ? this.#cut : undefined;
    let before = SPARE.across;
    if (last) {
      const [x, y] = [last.left - view.left, last.top - view.top];
      if (x < 0) before = 2 * SPARE.across - SPARE_BEHIND;
      else if (x + width > last.image.width) before = SPARE_BEHIND;
      else if (y >= 0 && y + height <= last.image.height) return last;
    }
    const placing = { left: view.left + before, top: view.top + SPARE.down, scale: view.scale };
    const context = newCanvas(width + 2 * SPARE.across, height + 2 * SPARE.down, { alpha: false });
    this.#compose(context, placing, stamps);
    this.#cut = { ...placing, image: context.canvas.transferToImageBitmap() };
    return this.#cut;
  }

  #compose(
    context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
    { left, top, scale }: Placing,
    stamps: StampBox,
  ): void {
    const { ground, bounds } = this.#scenery;
    context.imageSmoothingEnabled = true;
    context.fillStyle = INK;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    // On whole pixels, so that ground baked at this scale is copied and not resampled.
    const isSameSize = Math.abs(bounds.width * scale - ground.width) <= 1;
    context.drawImage(
      ground,
      Math.round(left + bounds.x * scale),
      Math.round(top + bounds.y * scale),
      isSameSize ? ground.width : bounds.width * scale,
      isSameSize ? ground.height : bounds.height * scale,
    );
    const ratio = scale / stamps.scale;
    for (const { drawing, x, y } of this.#fixtures) {
      const stamp = stamps.sprite(drawing, 1, 'none');
      if (!stamp) continue;
      context.drawImage(
        stamp.image,
        left + Math.round(x * scale) - stamp.originX * ratio,
        top + Math.round(y * scale) - stamp.originY * ratio,
        stamp.width * ratio,
        stamp.height * ratio,
      );
    }
  }
}

const backdrops = new WeakMap<Scenery, Backdrop>();

/** It lasts as long as its scenery, so a cut made before the battle serves the first frame. */
export function backdropOf(scenery: Scenery, map: FieldMap): Backdrop {
  const backdrop = backdrops.get(scenery) ?? new Backdrop(scenery, map);
  backdrops.set(scenery, backdrop);
  return backdrop;
}
