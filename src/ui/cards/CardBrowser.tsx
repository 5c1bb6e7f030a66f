import type { ReactElement, ReactNode } from 'react';
import type { DeckCard } from '../../rules/cards/card';
import { Dialog } from '../kit/Dialog';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { CardButton, type CardProps } from './Card';
import { cardNameOf } from './wording';

interface CardBrowserProps<Entry extends DeckCard> {
  title: string;
  cards: readonly Entry[];
  onClose: () => void;
  /** Whatever else a card should show: its owner, its live text, that it is chosen. */
  detailsOf?: (card: Entry, index: number) => Pick<CardProps, 'owner' | 'effects' | 'glowing'>;
  /** `index` is the card's place in `cards`. */
  onPick?: (card: Entry, index: number) => void;
  canPick?: (card: Entry) => boolean;
  /** Shown under the cards. */
  children?: ReactNode;
}

/** A deck or a pile. It is sorted by name, so it never gives away the order of a draw pile. */
export function CardBrowser<Entry extends DeckCard>({
  title,
  cards,
  onClose,
  detailsOf,
  onPick,
  canPick,
  children,
}: CardBrowserProps<Entry>): ReactElement {
  const text = useText();
  const sorted = cards
    .map((card, index) => ({ card, index, name: cardNameOf(text, card) }))
    .toSorted((a, b) => a.name.localeCompare(b.name, text.language));
  return (
    <Dialog
      title={text.t('cards.pileTitle', { title, count: cards.length })}
      onClose={onClose}
      bannerWidth={380}
    >
      <Panel
        surface="well"
        tabIndex={0}
        className="grid w-236 max-w-full scrolls auto-rows-max grid-cols-[repeat(auto-fill,128px)] auto-rows-max content-start justify-center gap-5 p-6 compact:grid-cols-[repeat(auto-fill,108px)] compact:gap-3 compact:p-3"
      >
        {sorted.map(({ card, index }) => (
          <CardButton
            key={index}
            card={card}
            size="lifted"
            {...detailsOf?.(card, index)}
            disabled={canPick?.(card) === false}
            onClick={() => onPick?.(card, index)}
          />
        ))}
        {cards.length === 0 && (
          <p className="col-span-full py-16 text-center text-xl">{text.t('cards.empty')}</p>
        )}
      </Panel>
      {children}
    </Dialog>
  );
}
