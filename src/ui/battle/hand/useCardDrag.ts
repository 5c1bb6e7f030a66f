import { useRef, type ComponentProps, type PointerEvent } from 'react';

/** A press that wanders less than this many CSS pixels is still a click. */
const DRAG_THRESHOLD = 12;

export interface PagePoint {
  readonly clientX: number;
  readonly clientY: number;
}

interface CardGestures {
  onClick: () => void;
  onDragStart: () => void;
  onDrag: (at: PagePoint) => void;
  /** `null` when the browser took the pointer away. */
  onDrop: (at: PagePoint | null) => void;
}

/** The handlers that tell a click on a card from a drag of it. */
export function useCardDrag(gestures: CardGestures): ComponentProps<'button'> {
  const pressedAt = useRef<PagePoint | null>(null);
  const wasDragged = useRef(false);

  function release(at: PagePoint | null): void {
    if (pressedAt.current && wasDragged.current) gestures.onDrop(at);
    pressedAt.current = null;
  }

  function move(event: PointerEvent): void {
    const from = pressedAt.current;
    if (!from) return;
    const distance = Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY);
    if (!wasDragged.current && distance >= DRAG_THRESHOLD) {
      wasDragged.current = true;
      gestures.onDragStart();
    }
    if (wasDragged.current) gestures.onDrag(event);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressedAt.current = { clientX: event.clientX, clientY: event.clientY };
      wasDragged.current = false;
    },
    onPointerMove: move,
    onPointerUp: release,
    onPointerCancel: () => release(null),
    // The end of a drag also raises a click. One from the keyboard has no click count.
    onClick(event) {
      if (!wasDragged.current || event.detail === 0) gestures.onClick();
    },
  };
}
