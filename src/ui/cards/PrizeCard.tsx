import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import type { Phrase } from '../../rules/core/phrase';
import { Pressable } from '../kit/Button';
import './cards.css';
import { MarkedText } from './EffectText';
import { lengthOf } from './lettering';

interface PrizeCardProps extends ComponentProps<'button'> {
  heading: string;
  lines: readonly string[];
  /** What the lines were made from, if they have keywords to mark. */
  effects?: readonly Phrase[];
  /** The colour behind its picture, which is its children. */
  backdrop: string;
  glowing?: boolean;
}

/** A prize that is not a card, at the size of a full one so that the two can be offered together. */
export function PrizeCard(props: PrizeCardProps): ReactElement {
  const { heading, lines, effects, backdrop, glowing, className, children, ...button } = props;
  const words = lines.join(' ');
  return (
    <Pressable
      aria-label={`${heading}. ${words}`}
      className={clsx('block flex-none rounded-xl', className)}
      {...button}
    >
      <span className="card [--frame:#8a5a30]" data-size="full" data-glowing={glowing}>
        <span
          className="card-picture rays grid min-h-20 place-content-center place-items-center overflow-hidden compact:min-h-14"
          style={{ '--rays': backdrop } as CSSProperties}
        >
          {children}
        </span>
        <span className="card-name ink text-gold" data-long>
          {heading}
        </span>
        <span
          className="card-text min-h-22 compact:min-h-18 wrap-anywhere"
          data-length={lengthOf(words)}
        >
          {lines.map((line) => (
            <span key={line} className="block">
              {effects ? <MarkedText sentences={[line]} effects={effects} /> : line}
            </span>
          ))}
        </span>
      </span>
    </Pressable>
  );
}
