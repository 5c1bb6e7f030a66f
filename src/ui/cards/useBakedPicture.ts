import { useEffect, useState } from 'react';
import { WINDOW, type Sitting } from '../../art/cards/cardPicture';
import { bitmapOf, orderBitmap, type BitmapOrder } from '../kit/bitmaps';

const NEAR = { rootMargin: '200px', scrollMargin: '200px' };
const MOST_SCALE = 4;

/** Pixels to a unit of a picture shown this wide. It goes in halves, so that near sizes share a bitmap. */
export function pictureScaleOf(shownWidth: number, pixelRatio: number): number {
  return Math.min(MOST_SCALE, Math.ceil((2 * shownWidth * pixelRatio) / WINDOW.width) / 2);
}

export function orderFor(sitting: Sitting, scale: number): BitmapOrder {
  return { ...sitting, width: sitting.width * scale };
}

/** The source of a picture's bitmap, at `scale` pixels to a unit, once `place` has been near the view. */
export function useBakedPicture(
  sitting: Sitting | undefined,
  scale: number,
  place: Element | null,
): string | undefined {
  const source = sitting && bitmapOf(orderFor(sitting, scale));
  const [, setLastBaked] = useState<string>();
  useEffect(() => {
    if (!sitting || !place || source) return undefined;
    let isNear = false;
    const observer = new IntersectionObserver((entries) => {
      isNear = entries.at(-1)?.isIntersecting ?? false;
      if (isNear)
        void orderBitmap(orderFor(sitting, scale), 'atOnce', () => isNear).then(setLastBaked);
    }, NEAR);
    observer.observe(place);
    return () => {
      isNear = false;
      observer.disconnect();
    };
  }, [sitting, scale, place, source]);
  return source;
}
