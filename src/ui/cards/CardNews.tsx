import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { EffectEvent } from '../../rules/effects/host';
import { useText } from '../kit/services';
import { Card } from './Card';
import './cardNews.css';
import { cardNameOf } from './wording';

export type CardNewsEvent = Extract<EffectEvent, { type: 'cardNews' }>;

export interface NewsItem {
  readonly key: string;
  readonly event: CardNewsEvent;
}

export const MOST_NEWS = 4;

function captionKeyOf({ news, pile }: CardNewsEvent): string {
  const hasPlace = news === 'made' || news === 'fetched';
  return hasPlace ? `cardTable.news.${news}.${pile}` : `cardTable.news.${news}`;
}

/** Cards that moved or acted without being played. Each shows for a moment, then leaves its own way. */
export function CardNews(props: { items: readonly NewsItem[]; className: string }): ReactElement {
  const text = useText();
  return (
    <div aria-live="polite" data-floats className={clsx('card-news', props.className)}>
      {props.items.slice(-MOST_NEWS).map(({ key, event }) => (
        <div key={key} data-news={event.news}>
          <span aria-hidden>
            <Card card={event.card} size="hand" />
          </span>
          <span className="sr-only">{cardNameOf(text, event.card)}</span>
          <span className="card-news-caption well">
            {text.phrase({ key: captionKeyOf(event) })}
          </span>
        </div>
      ))}
    </div>
  );
}
