import type { ReactElement } from 'react';
import { cardGripArt } from '../../../art/cards/cardGripArt';
import type { GripKind } from '../../../rules/battle/bosses/definitions';
import { Art } from '../../kit/Art';
import { useText } from '../../kit/services';

/** Lies over a card that a boss has a hold on, and says what is the matter with it. */
export function CardGrip({ kind }: { kind: GripKind }): ReactElement {
  const { phrase } = useText();
  return (
    <span
      data-grip={kind}
      className="pointer-events-none absolute -inset-0.5 grid animate-pop place-items-center"
    >
      <Art
        drawing={cardGripArt(kind)}
        style={{ width: '100%', height: '100%' }}
        className="absolute inset-0"
      />
      <span className="ink relative text-lg leading-none text-white compact:text-[13px]">
        {phrase({ key: `grip.${kind}.card` })}
      </span>
    </span>
  );
}
