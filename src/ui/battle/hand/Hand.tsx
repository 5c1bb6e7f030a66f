import isEqual from 'fast-deep-equal';
import { memo, useRef, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { HandCard } from '../../../play/battle/views/cardViews';
import { isRightClick } from '../../../play/rightClick';
import { useCardGestures, type PagePoint } from '../../cards/useCardGestures';
import { cardNameOf } from '../../cards/wording';
import { Art } from '../../kit/Art';
import { slotHandlers, useActions, useActionsWithin } from '../../kit/input/actions';
import { useInstructions } from '../../kit/input/prompts';
import { useText } from '../../kit/services';
import { KeyCap } from '../KeyCap';
import { HandCardButton } from './HandCardButton';

export interface HandActions {
  onPlay: (card: HandCard) => void;
  onDiscard: (card: HandCard) => void;
  /** It is taken in hand, by a drag or by key. */
  onAim: (card: HandCard) => void;
  /** It is pointed at or focused, or no longer is. */
  onHover: (card: HandCard | null) => void;
  onDrag: (at: PagePoint) => void;
  onDrop: (card: HandCard, at: PagePoint | null) => void;
}

interface HeldCardProps extends HandActions {
  card: HandCard;
  index: number;
  isDiscarding: boolean;
  isAimed: boolean;
}

function HeldCard({ card, index, isAimed, isDiscarding, ...actions }: HeldCardProps): ReactElement {
  const text = useText();
  const instruct = useInstructions();
  const item = useRef<HTMLLIElement>(null);
  useActionsWithin(item, {
    aim: () => actions.onAim(card),
    alternate: () => actions.onDiscard(card),
  });
  const handlersOf = useCardGestures();
  // Discarding is all that can be done with a thorned card, so a press does it.
  const discards = isDiscarding || card.grip === 'thorns';
  const drag = handlersOf({
    onClick({ shiftKey }) {
      if (discards) actions.onDiscard(card);
      else (shiftKey ? actions.onAim : actions.onPlay)(card);
    },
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

  const discardLabel = text.t('hud.hand.discard', { name: cardNameOf(text, card) });
  return (
    <li
      ref={item}
      onPointerEnter={() => actions.onHover(card)}
      onPointerLeave={() => actions.onHover(null)}
      onFocus={() => actions.onHover(card)}
      onBlur={() => actions.onHover(null)}
    >
      <HandCardButton
        card={card}
        isAimed={isAimed}
        help={instruct('hud.hand.cardHelp')}
        className="touch-none"
        onContextMenu={discardByRightClick}
        onKeyDown={aimByKey}
        {...(discards && { 'aria-label': discardLabel })}
        {...drag}
      >
        <KeyCap index={index} className="absolute right-0 bottom-0" />
        {card.isPartnerDown && (
          <span className="ink absolute inset-0 grid place-items-center bg-ink/60 text-center text-base leading-4 text-white compact:text-xs">
            {text.t('cardTable.partnerDown')}
          </span>
        )}
        {isDiscarding && (
          <span className="absolute inset-0 grid place-items-center bg-ink/60">
            <Art drawing={ICONS.cross} size={28} />
          </span>
        )}
      </HandCardButton>
    </li>
  );
}

/** One card's figure changes far more often than the hand does. */
const SteadyCard = memo(HeldCard, isEqual);

/** Keep the actions stable. */
interface HandProps extends HandActions {
  cards: readonly HandCard[];
  /** The card that is being aimed. */
  aimedId: number | undefined;
  /** A press discards a card instead of playing it. */
  isDiscarding: boolean;
}

export function Hand({ cards, aimedId, isDiscarding, ...actions }: HandProps): ReactElement {
  const { t } = useText();
  useActions(
    slotHandlers((index) => {
      const card = cards[index];
      if (card) (isDiscarding ? actions.onDiscard : actions.onPlay)(card);
    }),
  );
  return (
    <ul aria-label={t('hud.hand.title')} className="hand">
      {cards.map((card, index) => (
        <SteadyCard
          key={card.id}
          card={card}
          index={index}
          isDiscarding={isDiscarding}
          isAimed={card.id === aimedId}
          {...actions}
        />
      ))}
    </ul>
  );
}
