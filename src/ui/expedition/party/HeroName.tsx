import type { ReactElement } from 'react';
import type { Hero } from '../../../rules/heroes/definitions';
import { raceAndClassName } from '../../../text/heroName';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { fullNameOf } from '../../run/runWording';

/** A compact tab shows only a face, so there the race and class are given too. */
export function HeroName({ hero }: { hero: Hero }): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  return (
    <div className="ink text-center leading-4 wrap-anywhere text-cream">
      <h2 className="text-xl leading-5.5 compact:inline compact:text-sm compact:text-gold">
        {fullNameOf(text, hero)}
      </h2>{' '}
      {isCompact && <span className="text-xs">{raceAndClassName(text, hero)}</span>}
    </div>
  );
}
