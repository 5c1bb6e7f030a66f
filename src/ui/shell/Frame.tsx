import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { WALL } from '../../art/icons/wall';
import { toDataUrl } from '../../art/kit/drawing';
import { FRAME, FrameContext } from '../kit/frame';
import { useFullscreen } from '../kit/fullscreen';
import { useReducedMotion, useSettings } from '../kit/services';
import { frameScale } from './frameScale';

const WALL_IMAGE = `url("${toDataUrl(WALL)}")`;
/** In a window of next to no size a canvas would have no pixels, and drawing from it would throw. */
const LEAST_PIXEL_RATIO = 0.25;

/** Scales the game's 16:9 layout into the safe area, and walls in whatever is left over. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const [{ resolution }] = useSettings();
  const reducedMotion = useReducedMotion();
  const fullscreen = useFullscreen();
  const safeArea = useRef<HTMLDivElement>(null);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, density: 1 });

  useLayoutEffect(() => {
    const area = safeArea.current;
    if (!area) return;
    const measure = (): void =>
      setRoom({ width: area.clientWidth, height: area.clientHeight, density: devicePixelRatio });
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    // Moving to another monitor changes the density but not the size.
    const density = matchMedia(`(resolution: ${room.density}dppx)`);
    density.addEventListener('change', measure);
    measure();
    return () => {
      observer.disconnect();
      density.removeEventListener('change', measure);
    };
  }, [room.density]);

  const scale = frameScale(room, resolution, fullscreen);
  const pixelRatio = Math.max(LEAST_PIXEL_RATIO, scale * room.density);
  const frame = useMemo(() => ({ element, scale, pixelRatio }), [element, scale, pixelRatio]);

  return (
    <div className="relative grow overflow-clip bg-center" style={{ backgroundImage: WALL_IMAGE }}>
      <div
        ref={safeArea}
        className="absolute top-[env(safe-area-inset-top)] right-[env(safe-area-inset-right)] bottom-[env(safe-area-inset-bottom)] left-[env(safe-area-inset-left)]"
      >
        <div
          ref={setElement}
          data-frame
          data-reduced-motion={reducedMotion}
          className="absolute top-1/2 left-1/2 overflow-clip bg-ink shadow-[0_0_0_3px_var(--ink),0_0_0_9px_#9fadba,0_0_0_12px_var(--ink),0_0_0_22px_#0005]"
          style={{ ...FRAME, transform: `translate(-50%, -50%) scale(${scale})` }}
        >
          <FrameContext value={frame}>{element && children}</FrameContext>
        </div>
      </div>
    </div>
  );
}
