import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { DeckCard } from '../../rules/cards/card';
import { CardButton, type CardProps } from './Card';

function isCopy(a: DeckCard, b: DeckCard): boolean {
  return a.card_id === b.card_id && a.upgraded === b.upgraded;
}

/** One of each card in a deck, with its number of copies. */
export function DeckSpread({
  deck,
  size,
  effectsOf,
}: {
  deck: readonly DeckCard[];
  size: CardProps['size'];
  /** Without it, the printed numbers are shown. */
  effectsOf?: (card: DeckCard) => CardProps['effects'];
}): ReactElement {
  const distinct = deck.filter(
    (card, index) => deck.findIndex((other) => isCopy(card, other)) === index,
  );
  const isToken = size === 'token';
  return (
    <ul
      className={clsx(
        'flex flex-wrap justify-center',
        isToken ? 'gap-2 compact:gap-1.5' : 'gap-4 compact:gap-2.5',
      )}
    >
      {distinct.map((card, index) => {
        const copies = deck.filter((other) => isCopy(card, other)).length;
        return (
          <li key={index} className="relative">
            <CardButton card={card} size={size} effects={effectsOf?.(card)} />
            {copies > 1 && (
              <span
                data-floats
                className={clsx(
                  'pointer-events-none absolute text-gold',
                  isToken
                    ? 'ink -right-1 -bottom-1.5 text-base compact:text-sm'
                    : 'well -top-2 -right-2 px-1.5 text-lg compact:-right-1 compact:px-1 compact:text-sm',
                )}
              >
                ×{copies}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
