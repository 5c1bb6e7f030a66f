import { useState, type ReactElement } from 'react';
import type { CardChoiceView } from '../../play/cardChoice';
import { phrase } from '../../rules/core/phrase';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { slotHandlers, useActions } from '../kit/input/actions';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { CardButton } from './Card';

interface CardChoiceProps {
  choice: CardChoiceView;
  onChoose: (pileCardId: number) => void;
}

function Offers({ choice: { cards }, onChoose }: CardChoiceProps): ReactElement {
  useActions(
    slotHandlers((slot) => {
      const card = cards[slot];
      if (card) onChoose(card.id);
    }),
  );
  return (
    <Panel
      surface="well"
      className="flex max-w-236 scrolls flex-wrap content-start justify-center gap-5 p-6 compact:gap-3 compact:p-3"
    >
      {cards.map((card) => (
        <CardButton
          key={card.id}
          card={card}
          size="lifted"
          effects={card.effects}
          onClick={() => onChoose(card.id)}
        />
      ))}
    </Panel>
  );
}

/** Asks for a card from a pile. It cannot be declined, but it can be put aside to see the fight. */
export function CardChoiceDialog({ choice, onChoose }: CardChoiceProps): ReactElement {
  const { t } = useText();
  const [isAside, setAside] = useState(false);
  const { fate, from, isFree, left } = choice;
  if (isAside) {
    return (
      <div data-floats className="absolute top-1/4 left-1/2 z-20 -translate-x-1/2 animate-pop">
        <Button tone="green" autoFocus onClick={() => setAside(false)}>
          {t('cardTable.back')}
        </Button>
      </div>
    );
  }
  const notes = [
    t('cardTable.from', { pile: phrase(`cardWord.pile.${from}`) }),
    isFree && t('cardTable.free'),
    left > 1 && t('cardTable.left', { left }),
  ];
  return (
    <Dialog title={t(`cardTable.ask.${fate}`)} bannerWidth={420}>
      <Offers choice={choice} onChoose={onChoose} />
      <div className="mt-3 flex flex-none items-center justify-between gap-4 compact:mt-1.5">
        <p className="ink text-lg text-cream compact:text-sm">{notes.filter(Boolean).join(' ')}</p>
        <Button tone="wood" size="small" onClick={() => setAside(true)}>
          {t('cardTable.look')}
        </Button>
      </div>
    </Dialog>
  );
}
