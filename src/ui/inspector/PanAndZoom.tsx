import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Translator } from '../../text/translator';
import { Button } from '../kit/Button';
import type { Size } from '../kit/frame';
import type { Box } from './arrowPaths';

const SCALES: [least: number, most: number] = [0.2, 3];
const ZOOM_STEP = 1.25;
const PAN_STEP = 60;
/** The smallest text is 14 px, which this keeps at 11. */
const LEAST_READABLE_SCALE = 0.8;
const MOST_FITTED_SCALE = 1.4;

const PAN_KEYS: Readonly<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Readonly<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

/** Along one axis: centres content that fits, or else the point, as far as the content's edges allow. */
function offsetFor(room: number, content: number, point: number): number {
  if (content <= room) return (room - content) / 2;
  return Math.min(0, Math.max(room - content, room / 2 - point));
}

interface PanAndZoomProps {
  size: Size;
  /** Brought into view whenever it changes. */
  focus: Box | undefined;
  t: Translator['t'];
  children: ReactNode;
}

/** A window on a drawing, moved by dragging, the wheel, a pinch, keys or its buttons. */
export function PanAndZoom({ size, focus, t, children }: PanAndZoomProps): ReactElement {
  const view = useRef<HTMLDivElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [zooming] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .scaleExtent(SCALES)
      .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(event.transform)),
  );

  function showAt(element: HTMLDivElement, scale: number): void {
    const { x = 0, y = 0 } = focus ?? {};
    const left = offsetFor(element.clientWidth, size.width * scale, x * scale);
    const top = offsetFor(element.clientHeight, size.height * scale, y * scale);
    zooming.transform(select(element), zoomIdentity.translate(left, top).scale(scale));
  }

  function fit(leastScale: number): void {
    if (!view.current) return;
    const { clientWidth, clientHeight } = view.current;
    const whole = Math.min(clientWidth / size.width, clientHeight / size.height, MOST_FITTED_SCALE);
    showAt(view.current, Math.max(leastScale, whole));
  }

  function zoomBy(factor: number): void {
    if (view.current) zooming.scaleBy(select(view.current), factor);
  }

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    const [pan, factor] = [PAN_KEYS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(pan || factor)) return;
    // The game leaves alone a key that has been taken.
    event.preventDefault();
    if (factor) zoomBy(factor);
    const step = PAN_STEP / transform.k;
    if (pan) zooming.translateBy(select(event.currentTarget), pan[0] * step, pan[1] * step);
  }

  const fitReadably = useEffectEvent(() => fit(LEAST_READABLE_SCALE));
  const follow = useEffectEvent(() => {
    if (view.current) showAt(view.current, zoomTransform(view.current).k);
  });
  useEffect(() => {
    if (!view.current) return;
    select(view.current).call(zooming);
    const observer = new ResizeObserver(() => fitReadably());
    observer.observe(view.current);
    return () => observer.disconnect();
  }, [zooming]);
  useEffect(() => follow(), [focus]);

  const { x, y, k } = transform;
  return (
    <div className="paper relative min-h-0 min-w-0 grow">
      <div
        ref={view}
        role="group"
        aria-label={t('inspector.view')}
        tabIndex={0}
        data-repeatable
        onKeyDown={onKeyDown}
        className="absolute inset-1 cursor-grab touch-none overflow-clip active:cursor-grabbing"
      >
        <div
          className="origin-top-left"
          style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}
        >
          {children}
        </div>
      </div>
      <div className="absolute right-2 bottom-3 flex gap-1">
        <Button
          size="small"
          data-repeatable
          aria-label={t('inspector.zoomOut')}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        >
          -
        </Button>
        <Button
          size="small"
          data-repeatable
          aria-label={t('inspector.zoomIn')}
          onClick={() => zoomBy(ZOOM_STEP)}
        >
          +
        </Button>
        <Button size="small" onClick={() => fit(SCALES[0])}>
          {t('inspector.fit')}
        </Button>
      </div>
    </div>
  );
}
