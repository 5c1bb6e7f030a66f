import clsx from 'clsx';
import { useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { HandCard } from '../../../play/battle/views/cardViews';
import { isRightClick } from '../../../play/rightClick';
import { CardButton } from '../../cards/Card';
import { useCardGestures, type PagePoint } from '../../cards/useCardGestures';
import { cardNameOf } from '../../cards/wording';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { slotHandlers, useKeys } from '../../kit/keys';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useInstructions } from '../../kit/touch';
import { KeyCap } from '../KeyCap';

const SPACING = 100;
const FAN_DEGREES = 2;

export interface HandActions {
  onPlay: (card: HandCard) => void;
  onDiscard: (card: HandCard) => void;
  /** It is taken in hand, by a drag or by key. */
  onAim: (card: HandCard) => void;
  onDrag: (at: PagePoint) => void;
  onDrop: (card: HandCard, at: PagePoint | null) => void;
}

interface HeldCardProps extends HandActions {
  card: HandCard;
  index: number;
  /** How many places it is from the middle of the hand. */
  spread: number;
  isAimed: boolean;
}

function HeldCard({ card, index, spread, isAimed, ...actions }: HeldCardProps): ReactElement {
  const text = useText();
  const instruct = useInstructions();
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const handlersOf = useCardGestures();
  const drag = handlersOf({
    onClick: () => actions.onPlay(card),
    onDragStart: () => actions.onAim(card),
    onDrag: actions.onDrag,
    onDrop: (at) => actions.onDrop(card, at),
  });

  function discardByRightClick(event: MouseEvent): void {
    event.preventDefault();
    if (!isAimed && isRightClick(event)) actions.onDiscard(card);
  }

  function aimByKey(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp') return;
    event.preventDefault();
    actions.onAim(card);
  }

  const isLifted = (isHovered || isFocused) && !isAimed;
  return (
    <li
      className="absolute bottom-0 w-0 transition-[left] duration-150"
      style={{ left: spread * SPACING }}
    >
      <div
        className={clsx(
          'drawn pointer-events-auto absolute -translate-x-1/2',
          isLifted ? 'bottom-0 z-3 pb-3' : '-bottom-2',
          isAimed && 'bottom-2',
        )}
        style={{ rotate: `${isLifted ? 0 : spread * FAN_DEGREES}deg` }}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
      >
        <CardButton
          card={card}
          size={isLifted ? 'lifted' : 'hand'}
          effects={card.effects}
          owner={card.owner}
          glowing={isLifted || isAimed}
          unaffordable={!card.affordable}
          tooltipSide="bottom"
          className="peer touch-none"
          onFocus={() => setFocused(!isHovered)}
          onBlur={() => setFocused(false)}
          onContextMenu={discardByRightClick}
          onKeyDown={aimByKey}
          {...drag}
        />
        {isLifted && (
          <span className="well absolute bottom-full left-1/2 mb-3 hidden -translate-x-1/2 px-2 text-sm whitespace-nowrap text-cream peer-focus-visible:block">
            {text.t('hud.hand.aimByKey')}
          </span>
        )}
      </div>
      <div className="absolute -bottom-3.25 z-4 flex -translate-x-1/2 items-center gap-1.5">
        <KeyCap index={index} />
        <Tooltip content={instruct('hud.hand.discardHelp')} side="bottom">
          <Pressable
            aria-label={text.t('hud.hand.discard', { name: cardNameOf(text, card) })}
            onClick={() => actions.onDiscard(card)}
            className="pointer-events-auto grid size-6 place-items-center rounded-full border-2 border-ink bg-well"
          >
            <Art drawing={ICONS.cross} size={16} />
          </Pressable>
        </Tooltip>
      </div>
    </li>
  );
}

interface HandProps extends HandActions {
  cards: readonly HandCard[];
  /** The card that is being aimed. */
  aimedId: number | undefined;
}

export function Hand({ cards, aimedId, ...actions }: HandProps): ReactElement {
  const { t } = useText();
  useKeys(
    slotHandlers((index) => {
      const card = cards[index];
      if (card) actions.onPlay(card);
    }),
  );
  return (
    <ul aria-label={t('hud.hand.title')} className="absolute top-0 left-1/2">
      {cards.map((card, index) => (
        <HeldCard
          key={card.id}
          card={card}
          index={index}
          spread={index - (cards.length - 1) / 2}
          isAimed={card.id === aimedId}
          {...actions}
        />
      ))}
    </ul>
  );
}
