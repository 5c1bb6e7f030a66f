import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { CARD_STACKS } from '../../art/cards/tableArt';
import type { DuelView } from '../../play/duel/duelView';
import { PileBrowser } from '../cards/PileBrowser';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useInstructions, usePrompts } from '../kit/input/prompts';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

export function Pile({
  pile,
  cards,
  exhausted,
}: {
  pile: keyof typeof CARD_STACKS;
  cards: DuelView['drawPile'];
  exhausted: DuelView['exhausted'];
}): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const [isOpen, setOpen] = useState(false);
  const title = t(`cards.${pile}`);
  return (
    <>
      <Pressable
        aria-label={t('cards.pileTitle', { title, count: cards.length })}
        onClick={() => setOpen(true)}
        className="ink relative flex w-22 flex-col items-center text-[15px] whitespace-nowrap text-cream compact:w-14 compact:text-xs"
      >
        <Art drawing={CARD_STACKS[pile]} size={isCompact ? 38 : 68} />
        {title}
        <span className="well absolute top-4 right-0 min-w-8 text-lg text-gold compact:top-2 compact:min-w-5.5 compact:text-xs">
          {cards.length}
        </span>
      </Pressable>
      {isOpen && (
        <PileBrowser
          title={title}
          cards={cards}
          exhausted={exhausted}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function EnergyOrb({
  view,
  className,
}: {
  view: DuelView;
  className: string;
}): ReactElement {
  const { t } = useText();
  return (
    <div
      role="status"
      className={clsx(
        'orb ink grid place-content-center text-center text-cream shadow-[0_0_0_5px_#ffc531,0_0_0_8px_var(--ink)] compact:mt-0 compact:size-13 compact:text-xs compact:leading-3 compact:shadow-[0_0_0_2px_#ffc531,0_0_0_4px_var(--ink)]',
        className,
      )}
    >
      <span
        key={view.energy}
        className="animate-pop text-4xl leading-none compact:text-xl compact:leading-none"
      >
        {view.energy}/{view.turnEnergy}
      </span>{' '}
      {t('duel.energy')}
    </div>
  );
}

interface TableProps {
  view: DuelView;
  isHerosTurn: boolean;
  onEndTurn: () => void;
}

export function EndTurnButton({ view, isHerosTurn, onEndTurn }: TableProps): ReactElement {
  const { t } = useText();
  const instruct = useInstructions();
  const promptOf = usePrompts();
  const canStillPlay = view.hand.some(({ affordable }) => affordable);
  return (
    <Tooltip content={instruct('duel.endTurnHint', { key: promptOf('endTurn') })}>
      <Button
        tone={canStillPlay ? 'gold' : 'green'}
        disabled={!isHerosTurn}
        onClick={() => onEndTurn()}
        className="h-16 w-34 px-0 text-2xl compact:h-14 compact:w-14 compact:text-base compact:leading-4 compact:whitespace-normal"
      >
        {t('duel.endTurn')}
      </Button>
    </Tooltip>
  );
}

/** The board that the hand rests on: both piles, the energy and End Turn. */
export function Table({ view, isHerosTurn, onEndTurn }: TableProps): ReactElement {
  return (
    <div className="absolute inset-x-0 bottom-0 isolate flex h-30 items-center justify-between px-5 compact:h-18 compact:items-end compact:px-1.5 compact:pb-2 compact:wide:px-3.5">
      <Panel className="absolute inset-0 -z-1 rounded-none" />
      <div className="flex items-center gap-6 compact:flex-col-reverse compact:gap-3.5">
        <Pile pile="drawPile" cards={view.drawPile} exhausted={view.exhausted} />
        <EnergyOrb view={view} className="-mt-8 size-27" />
      </div>
      <div className="flex items-center gap-3 compact:flex-col compact:gap-3.5">
        <EndTurnButton view={view} isHerosTurn={isHerosTurn} onEndTurn={onEndTurn} />
        <Pile pile="discardPile" cards={view.discards} exhausted={view.exhausted} />
      </div>
    </div>
  );
}
