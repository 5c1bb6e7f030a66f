import clsx from 'clsx';
import { useMemo, useState, type ReactElement } from 'react';
import { cardPicture } from '../../art/cards/cardPicture';
import type { HeroLook } from '../../art/heroes/heroFigure';
import { useFrame } from '../kit/frame';
import { pictureScaleOf, useBakedPicture } from './useBakedPicture';
import './cardPicture.css';

interface CardPictureProps {
  cardId: string;
  owner?: HeroLook;
  partner?: HeroLook;
  /** About the widest that it is shown, in game pixels. */
  width: number;
  /** Lets the parts that are marked so break out of it. */
  spills?: boolean;
  className?: string;
}

/** Covers its parent, which is positioned, and takes its corners. */
export function CardPicture(props: CardPictureProps): ReactElement {
  const { cardId, owner, partner, width, spills = false, className } = props;
  const [place, setPlace] = useState<Element | null>(null);
  const { colour, window, spill } = useMemo(
    () => cardPicture(cardId, owner, partner),
    [cardId, owner, partner],
  );
  const scale = pictureScaleOf(width, useFrame().pixelRatio);
  const baked = useBakedPicture(window, scale, place);
  // When its hero's look changes, a card keeps its last picture until the new one is baked.
  const [last, setLast] = useState<{ cardId: string; source: string }>();
  if (baked && baked !== last?.source) setLast({ cardId, source: baked });
  const inside = baked ?? (last?.cardId === cardId ? last.source : undefined);
  const outside = useBakedPicture(spills ? spill : undefined, scale, place);
  return (
    <span ref={setPlace} className={clsx('picture', className)}>
      {inside && outside && (
        <span className="picture-spill">
          <img src={outside} alt="" draggable={false} />
        </span>
      )}
      <span className="picture-window" style={{ backgroundColor: colour }}>
        {inside && <img src={inside} alt="" draggable={false} />}
      </span>
    </span>
  );
}
