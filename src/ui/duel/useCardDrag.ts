import { useState, type ComponentProps } from 'react';
import type { Point } from '../../rules/core/geometry';
import { useCardGestures, type PagePoint } from '../cards/useCardGestures';
import { useFrame } from '../kit/frame';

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
  const handlersOf = useCardGestures();

  function pointOf({ clientX, clientY }: PagePoint): Point {
    const { left = 0, top = 0 } = element?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  const handlersFor: CardDrag['handlersFor'] = (cardId) =>
    handlersOf({
      onClick: () => onClick(cardId),
      onDrag: (at) => setDrag({ cardId, at: pointOf(at) }),
      onDrop(at) {
        if (at) onDrop({ cardId, at: pointOf(at) });
        setDrag(null);
      },
    });

  return { drag, handlersFor };
}
