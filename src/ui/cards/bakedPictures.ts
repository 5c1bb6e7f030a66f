import { useEffect, useState } from 'react';
import type { Sitting } from '../../art/cards/cardPicture';
import { toDataUrl } from '../../art/kit/drawing';

// A picture's figures are outlined by SVG filters, which would run again whenever a card moved or
// grew. So each is turned into a bitmap once, when it first comes near the view.

const NEAR = { rootMargin: '200px', scrollMargin: '200px' };

/** Each new look of a hero brings new pictures, so the oldest make way. The Codex has room. */
const KEPT_PICTURES = 600;

const baked = new Map<string, string>();
let oven: Promise<unknown> = Promise.resolve();

async function bake({ draw }: Sitting, scale: number): Promise<string> {
  const image = new Image();
  image.src = toDataUrl(draw(), scale);
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  // Kept off the GPU, since it is read back at once.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return image.src;
  context.drawImage(image, 0, 0);
  return canvas.toDataURL();
}

/** One at a time and each in a task of its own, passing over any that is no longer wanted. */
async function bakeInTurn(
  key: string,
  sitting: Sitting,
  scale: number,
  isWanted: () => boolean,
): Promise<void> {
  const turn = oven.then(async () => {
    if (isWanted() && !baked.has(key)) baked.set(key, await bake(sitting, scale));
    for (const oldest of baked.keys()) {
      if (baked.size <= KEPT_PICTURES) break;
      baked.delete(oldest);
    }
  });
  oven = turn.catch(console.error);
  await oven;
}

/** The source of a picture's bitmap, at `scale` pixels to a unit, once `place` has been near the view. */
export function useBakedPicture(
  sitting: Sitting | undefined,
  scale: number,
  place: Element | null,
): string | undefined {
  const key = sitting && `${sitting.key} ${scale}`;
  const source = key && baked.get(key);
  const [, setLastBaked] = useState<string>();
  useEffect(() => {
    if (!key || !sitting || !place || source) return undefined;
    let isNear = false;
    const observer = new IntersectionObserver((entries) => {
      isNear = entries.at(-1)?.isIntersecting ?? false;
      if (isNear)
        void bakeInTurn(key, sitting, scale, () => isNear).then(
          () => baked.has(key) && setLastBaked(key),
        );
    }, NEAR);
    observer.observe(place);
    return () => {
      isNear = false;
      observer.disconnect();
    };
  }, [key, sitting, scale, place, source]);
  return source;
}
