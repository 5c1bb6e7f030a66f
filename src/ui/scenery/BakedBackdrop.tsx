import clsx from 'clsx';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { bakeAtlas, type Sprite } from '../../art/atlas';
import { canvasLosses, onCanvasLoss, watchForLoss } from '../../art/canvasLoss';
import type { Drawing } from '../../art/kit/drawing';
import { useFrame, useHoldFade } from '../kit/frame';

const PICTURES_KEPT = 4;
const SHARPEST = 3;

type Picture = Sprite['page'] | undefined;

/** The least recently shown comes first. */
const pictures = new Map<string, Promise<Picture>>();

function pictureOf(id: string, paint: () => Drawing, sharpness: number): Promise<Picture> {
  const key = `${id} at ${sharpness} after ${canvasLosses()}`;
  const picture =
    pictures.get(key) ??
    bakeAtlas({ [id]: paint() }, sharpness).then((atlas) => atlas.get(id)?.page);
  pictures.delete(key);
  pictures.set(key, picture);
  for (const stale of [...pictures.keys()].slice(0, -PICTURES_KEPT)) pictures.delete(stale);
  return picture;
}

/** WebKit shows a canvas blank once it has left the page and come back, so a kept one never enters it. */
function copyOf(picture: Sprite['page']): HTMLCanvasElement {
  const { width, height } = picture;
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  copy.getContext('2d')?.drawImage(picture, 0, 0);
  watchForLoss(copy);
  return copy;
}

interface BakedBackdropProps {
  /** Names the picture: `paint` is not called again for an id that is still kept. */
  id: string;
  paint: () => Drawing;
  className?: string;
}

/** A screen-sized drawing that is slow to rasterise, baked behind the fade and then kept. */
export function BakedBackdrop({ id, paint, className }: BakedBackdropProps): ReactElement {
  const { pixelRatio } = useFrame();
  const sharpness = Math.min(SHARPEST, Math.ceil(pixelRatio * 2) / 2);
  const losses = useSyncExternalStore(onCanvasLoss, canvasLosses);
  const [baked, setBaked] = useState<{ picture: Picture } | { error: unknown } | null>(null);
  const bake = useEffectEvent(() => pictureOf(id, paint, sharpness));
  useHoldFade(baked === null);

  useEffect(() => {
    let isWanted = true;
    bake().then(
      (picture) => isWanted && setBaked({ picture }),
      (error: unknown) => setBaked({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [id, sharpness, losses]);

  const hang = useCallback(
    (holder: HTMLElement | null) => {
      if (baked && 'picture' in baked && baked.picture)
        holder?.replaceChildren(copyOf(baked.picture));
    },
    [baked],
  );

  if (baked && 'error' in baked) throw baked.error;
  return (
    <div
      ref={hang}
      aria-hidden
      className={clsx('absolute inset-0 *:size-full *:object-cover', className)}
    />
  );
}
