import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { starArt } from '../../art/worldmap/nodeArt';
import { playSound } from '../../audio/sound';
import { MOST_STARS } from '../../rules/frontier/definitions';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';

const PLACES = Array.from({ length: MOST_STARS }, (_, place) => place);

interface StarsProps {
  stars: number;
  size: number;
  /** How many could have been earned. */
  most?: number;
  /** Those after this many land one by one. */
  settled?: number;
  /** Raises the middle one, as on a medal. */
  isArched?: boolean;
  className?: string;
}

export function Stars({
  stars,
  size,
  most = MOST_STARS,
  settled = stars,
  isArched,
  className,
}: StarsProps): ReactElement {
  const { t } = useText();
  return (
    <span
      role="img"
      aria-label={t('frontier.stars', { count: stars })}
      className={clsx('flex', className)}
    >
      {PLACES.slice(0, most).map((place) => (
        <span
          key={place}
          className={clsx(
            '-mx-px grid *:[grid-area:1/1]',
            isArched && place === 1 && '-translate-y-1/4',
          )}
        >
          <Art drawing={starArt(false)} size={size} />
          {place < stars && (
            <span
              className={clsx(place >= settled && 'star-lands')}
              style={{ '--place': place - settled } as CSSProperties}
              onAnimationEnd={() => playSound('star')}
            >
              <Art drawing={starArt(true)} size={size} />
            </span>
          )}
        </span>
      ))}
    </span>
  );
}
