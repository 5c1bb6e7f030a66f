import { useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import type { Point } from '../../rules/core/geometry';
import { useFrame } from '../kit/frame';

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 14;

export interface Drag {
  readonly cardId: number;
  readonly at: Point;
}

interface CardDrag {
  drag: Drag | null;
  handlersFor: (cardId: number) => ComponentProps<'button'>;
}

/** Tells a click on a card from a drag, and follows the drag in game pixels. */
export function useCardDrag(
  onClick: (cardId: number) => void,
  onDrop: (drag: Drag) => void,
): CardDrag {
  const { element, scale } = useFrame();
  const [drag, setDrag] = useState<Drag | null>(null);
  const pressedAt = useRef<Point | null>(null);
  const wasDragged = useRef(false);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0 } = element?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  function release(): void {
    pressedAt.current = null;
    setDrag(null);
  }

  const handlersFor: CardDrag['handlersFor'] = (cardId) => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressedAt.current = pointOf(event);
      wasDragged.current = false;
    },
    onPointerMove(event) {
      const from = pressedAt.current;
      if (!from) return;
      const at = pointOf(event);
      wasDragged.current ||= Math.hypot(at.x - from.x, at.y - from.y) > DRAG_PIXELS;
      if (wasDragged.current) setDrag({ cardId, at });
    },
    onPointerUp(event) {
      if (pressedAt.current && wasDragged.current) onDrop({ cardId, at: pointOf(event) });
      release();
    },
    onPointerCancel: release,
    onClick({ detail }) {
      const isFromKeyboard = detail === 0;
      if (isFromKeyboard || !wasDragged.current) onClick(cardId);
    },
  });

  return { drag, handlersFor };
}
