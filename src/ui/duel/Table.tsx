import { useState, type ReactElement } from 'react';
import { CARD_STACKS } from '../../art/cards/tableArt';
import type { DuelView } from '../../play/duel/duelView';
import { CardBrowser } from '../cards/CardBrowser';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { keyLabel } from '../kit/keys';
import { Panel } from '../kit/Panel';
import { useSettings, useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { useInstructions } from '../kit/touch';

function Pile({
  pile,
  cards,
}: {
  pile: keyof typeof CARD_STACKS;
  cards: DuelView['drawPile'];
}): ReactElement {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const title = t(`cards.${pile}`);
  return (
    <>
      <Pressable
        aria-label={t('cards.pileTitle', { title, count: cards.length })}
        onClick={() => setOpen(true)}
        className="ink relative flex w-22 flex-col items-center text-[15px] text-cream"
      >
        <Art drawing={CARD_STACKS[pile]} size={68} />
        {title}
        <span className="well absolute top-9 right-0 min-w-8 text-lg text-gold">
          {cards.length}
        </span>
      </Pressable>
      {isOpen && <CardBrowser title={title} cards={cards} onClose={() => setOpen(false)} />}
    </>
  );
}

interface TableProps {
  view: DuelView;
  isHerosTurn: boolean;
  onEndTurn: () => void;
}

/** The board that the hand rests on: both piles, the energy and End Turn. */
export function Table({ view, isHerosTurn, onEndTurn }: TableProps): ReactElement {
  const { t } = useText();
  const instruct = useInstructions();
  const [{ keys }] = useSettings();
  const canStillPlay = view.hand.some(({ affordable }) => affordable);
  return (
    <Panel className="absolute inset-x-0 bottom-0 flex h-30 items-center gap-3 rounded-none px-5">
      <Pile pile="drawPile" cards={view.drawPile} />
      <div
        role="status"
        className="orb ink -mt-8 grid size-27 place-content-center text-center text-cream shadow-[0_0_0_5px_#ffc531,0_0_0_8px_var(--ink)] ml-3"
      >
        <span key={view.energy} className="animate-pop text-4xl leading-none">
          {view.energy}/{view.turnEnergy}
        </span>{' '}
        {t('duel.energy')}
      </div>
      <Tooltip content={instruct('duel.endTurnHint', { key: keyLabel(keys.endTurn) })}>
        <Button
          tone={canStillPlay ? 'gold' : 'green'}
          disabled={!isHerosTurn}
          onClick={() => onEndTurn()}
          className="ml-auto h-16 w-34 px-0 text-2xl"
        >
          {t('duel.endTurn')}
        </Button>
      </Tooltip>
      <Pile pile="discardPile" cards={view.discards} />
    </Panel>
  );
}
