import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { WALL } from '../../art/icons/wall';
import { toDataUrl } from '../../art/kit/drawing';
import { interrupt } from '../../play/interruptions';
import { FrameContext, type Size } from '../kit/frame';
import { useFullscreen } from '../kit/fullscreen';
import { isTouchDevice } from '../kit/input/device';
import { useReducedMotion, useSettings } from '../kit/services';
import { fitFrame, isUpright } from './fitFrame';
import { TurnPrompt } from './TurnPrompt';

const WALL_IMAGE = `url("${toDataUrl(WALL)}")`;
/** In a window of next to no size a canvas would have no pixels, and drawing from it would throw. */
const LEAST_PIXEL_RATIO = 0.25;

/** An element's size in CSS pixels, and the device pixels to each. */
function useRoom(area: RefObject<HTMLElement | null>): Size & { density: number } {
  const [room, setRoom] = useState({ width: 0, height: 0, density: 1 });
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const measure = (): void =>
      setRoom({
        width: element.clientWidth,
        height: element.clientHeight,
        density: devicePixelRatio,
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // Moving to another monitor changes the density but not the size.
    const density = matchMedia(`(resolution: ${room.density}dppx)`);
    density.addEventListener('change', measure);
    measure();
    return () => {
      observer.disconnect();
      density.removeEventListener('change', measure);
    };
  }, [area, room.density]);
  return room;
}

/** Gives the screens the safe area to lay themselves out in, and walls in whatever is left over. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const [{ resolution }] = useSettings();
  const reducedMotion = useReducedMotion();
  const isFullscreen = useFullscreen();
  const safeArea = useRef<HTMLDivElement>(null);
  const room = useRoom(safeArea);
  const [element, setElement] = useState<HTMLElement | null>(null);

  const isTouch = isTouchDevice();
  const mustTurn = isUpright(room);
  // Behind the prompt the game keeps the layout that it will have once the phone is turned.
  const landscape = mustTurn ? { width: room.height, height: room.width } : room;
  const display = { resolution, isFullscreen, isTouch };
  const { width, height, scale, isCompact } = fitFrame(landscape, display);
  const pixelRatio = Math.max(LEAST_PIXEL_RATIO, scale * room.density);
  const frame = useMemo(
    () => ({ element, width, height, isCompact, scale, pixelRatio }),
    [element, width, height, isCompact, scale, pixelRatio],
  );

  useEffect(() => {
    if (mustTurn) interrupt();
  }, [mustTurn]);

  return (
    <div className="relative grow overflow-clip bg-center" style={{ backgroundImage: WALL_IMAGE }}>
      <div
        ref={safeArea}
        data-reduced-motion={reducedMotion}
        className="absolute top-[env(safe-area-inset-top)] right-[env(safe-area-inset-right)] bottom-[env(safe-area-inset-bottom)] left-[env(safe-area-inset-left)]"
      >
        <div
          ref={setElement}
          data-frame
          data-compact={isCompact || undefined}
          data-finger={isCompact || isTouch || undefined}
          inert={mustTurn}
          className="absolute top-1/2 left-1/2 overflow-clip bg-ink shadow-[0_0_0_3px_var(--ink),0_0_0_9px_#9fadba,0_0_0_12px_var(--ink),0_0_0_22px_#0005] [container:frame/size] inert:invisible"
          style={{ width, height, transform: `translate(-50%, -50%) scale(${scale})` }}
        >
          <FrameContext value={frame}>{element && children}</FrameContext>
        </div>
        {mustTurn && <TurnPrompt />}
      </div>
    </div>
  );
}
