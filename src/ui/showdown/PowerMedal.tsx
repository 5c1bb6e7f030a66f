import clsx from 'clsx';
import type { ReactElement } from 'react';
import { POWER_MEDAL } from '../../art/effects/showdownArt';
import { powerArt } from '../../art/enemies/powerArt';
import { Art } from '../kit/Art';

interface PowerMedalProps {
  powerId: string;
  size: number;
  isBroken?: boolean;
}

export function PowerMedal({ powerId, size, isBroken }: PowerMedalProps): ReactElement {
  return (
    <span
      className={clsx(
        'grid place-items-center *:[grid-area:1/1]',
        isBroken && 'brightness-60 grayscale',
      )}
    >
      <Art drawing={POWER_MEDAL} size={size} />
      <Art drawing={powerArt(powerId)} size={size * 0.58} />
    </span>
  );
}
