import { useEffect, useRef, useState, type DOMAttributes, type PointerEvent } from 'react';

const HOLD_MS = 400;
/** A finger that wanders this many CSS pixels is dragging, not holding. */
const WANDER = 12;

type HoldProps = DOMAttributes<HTMLElement> & { 'data-holdable': true };

/** Whether a finger is resting on an element, and its props. A hold is never also a click. */
export function useHold(onHoldEnd?: () => void): [boolean, HoldProps] {
  const [pressedAt, setPressedAt] = useState<{ x: number; y: number } | null>(null);
  const [isHeld, setHeld] = useState(false);
  const wasHeld = useRef(false);

  useEffect(() => {
    if (!pressedAt) return;
    const timer = setTimeout(() => {
      wasHeld.current = true;
      setHeld(true);
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [pressedAt]);

  function press({ pointerType, target, currentTarget, clientX, clientY }: PointerEvent): void {
    wasHeld.current = false;
    const isInnermost =
      target instanceof Element && target.closest('[data-holdable]') === currentTarget;
    if (pointerType === 'touch' && isInnermost) setPressedAt({ x: clientX, y: clientY });
  }

  function release(): void {
    setPressedAt(null);
    setHeld(false);
  }

  const props: HoldProps = {
    'data-holdable': true,
    onPointerDown: press,
    onPointerUp: release,
    onPointerCancel: release,
    onPointerMove({ clientX, clientY }) {
      if (pressedAt && Math.hypot(clientX - pressedAt.x, clientY - pressedAt.y) >= WANDER) {
        release();
      }
    },
    onContextMenuCapture(event) {
      if (!pressedAt) return;
      event.preventDefault();
      event.stopPropagation();
    },
    // A click from the keyboard has no click count.
    onClickCapture(event) {
      if (!wasHeld.current || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
      onHoldEnd?.();
    },
  };
  return [isHeld, props];
}
