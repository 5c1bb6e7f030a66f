import { useCallback, useRef, type ComponentProps } from 'react';
import { isRightClick } from '../../play/rightClick';

/** A press that wanders less than this many CSS pixels is still a click. */
const DRAG_THRESHOLD = 12;

export interface PagePoint {
  readonly clientX: number;
  readonly clientY: number;
}

interface CardGestures {
  onClick: (click: { readonly shiftKey: boolean }) => void;
  onDragStart?: () => void;
  onDrag: (at: PagePoint) => void;
  /** `null` when the browser took the pointer away. */
  onDrop: (at: PagePoint | null) => void;
}

/** Gives a function that makes the handlers of a card, which tell a click on it from a drag. */
export function useCardGestures(): (gestures: CardGestures) => ComponentProps<'button'> {
  const pressedAt = useRef<PagePoint | null>(null);
  const wasDragged = useRef(false);

  function release(gestures: CardGestures, at: PagePoint | null): void {
    if (pressedAt.current && wasDragged.current) gestures.onDrop(at);
    pressedAt.current = null;
    // Only this press's own click is spent. A tap just beside a card clicks it without pressing it.
    setTimeout(() => (wasDragged.current = false));
  }

  // Unless a drag's touches are cancelled, Chromium takes a quick one for a fling and drops the next
  // tap, as meant to stop it. React's own listener for them is passive, and cannot cancel.
  const cancelFlings = useCallback((card: HTMLButtonElement) => {
    function cancel(event: TouchEvent): void {
      if (wasDragged.current && event.cancelable) event.preventDefault();
    }
    card.addEventListener('touchmove', cancel, { passive: false });
    return () => card.removeEventListener('touchmove', cancel);
  }, []);

  return (gestures) => ({
    ref: cancelFlings,
    onPointerDown(event) {
      if (event.button !== 0 || isRightClick(event)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressedAt.current = { clientX: event.clientX, clientY: event.clientY };
      wasDragged.current = false;
    },
    onPointerMove(event) {
      const from = pressedAt.current;
      if (!from) return;
      const distance = Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY);
      if (!wasDragged.current && distance >= DRAG_THRESHOLD) {
        wasDragged.current = true;
        gestures.onDragStart?.();
      }
      if (wasDragged.current) gestures.onDrag(event);
    },
    onPointerUp: (event) => release(gestures, event),
    onPointerCancel: () => release(gestures, null),
    // The end of a drag also raises a click. One from the keyboard has no click count.
    onClick(event) {
      // Safari follows a Ctrl+click's menu event with a click.
      if (isRightClick(event)) return;
      if (!wasDragged.current || event.detail === 0) gestures.onClick(event);
    },
  });
}
