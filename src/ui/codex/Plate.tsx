import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { CardPicture } from '../cards/CardPicture';
import { Art } from '../kit/Art';
import type { Entry } from './entry';

const FILL = 0.86;
/** The widths of a card's plate, and of the picture that covers it, over its height. */
const CARD_WIDTH = 1.25;
const CARD_PICTURE_WIDTH = 1.35;

interface PlateProps {
  entry: Entry;
  size: number;
  className?: string;
}

/** An entry's illustration. */
export function Plate({ entry, size, className }: PlateProps): ReactElement {
  const cardId = entry.cards?.[0]?.card.card_id;
  if (cardId && entry.key === `card.${cardId}`) {
    return (
      <span
        className={clsx('relative flex-none rounded-md border-2 border-ink', className)}
        style={{ width: size * CARD_WIDTH, height: size }}
      >
        <CardPicture cardId={cardId} width={size * CARD_PICTURE_WIDTH} className="rounded-sm" />
      </span>
    );
  }
  const { drawing, backdrop } = entry.picture();
  return (
    <span
      className={clsx('rays grid flex-none place-content-center overflow-hidden', className)}
      style={{ width: size, height: size, '--rays': backdrop } as CSSProperties}
    >
      {drawing && <Art drawing={drawing} size={size * FILL} />}
    </span>
  );
}
