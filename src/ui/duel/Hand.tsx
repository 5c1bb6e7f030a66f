import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import type { HandCard } from '../../play/duel/duelView';
import { CardButton } from '../cards/Card';
import { ROOMY_FRAME } from '../kit/frame';
import { keyLabel, SLOT_KEYS } from '../kit/keys';
import { useSettings, useText } from '../kit/services';
import { HAND_TOP } from './staging';
import type { Drag } from './useCardDrag';

const CARD_SPACING = 142;

function AimArrow({ fromX, to }: { fromX: number; to: Drag['at'] }): ReactElement {
  const path = `M${fromX} ${HAND_TOP}Q${fromX} ${to.y - 40} ${to.x} ${to.y}`;
  return (
    <svg
      {...ROOMY_FRAME}
      aria-hidden
      className="pointer-events-none absolute inset-0 z-20"
      fill="none"
      strokeLinecap="round"
    >
      <path d={path} className="stroke-ink" strokeWidth={16} strokeDasharray="1 24" />
      <path d={path} className="stroke-gold" strokeWidth={10} strokeDasharray="1 24" />
      <circle cx={to.x} cy={to.y} r={20} className="stroke-ink" strokeWidth={12} />
      <circle cx={to.x} cy={to.y} r={20} className="stroke-gold" strokeWidth={6} />
    </svg>
  );
}

interface HandProps {
  hand: readonly HandCard[];
  targetId: number | undefined;
  drag: Drag | null;
  handlersFor: (cardId: number) => ComponentProps<'button'>;
}

/** The cards in a fan, each with the numbers it would have against the chosen enemy. */
export function Hand({ hand, targetId, drag, handlersFor }: HandProps): ReactElement {
  const { t } = useText();
  const [{ keys }] = useSettings();
  const spreadOf = (slot: number): number => slot - (hand.length - 1) / 2;
  const xOf = (slot: number): number => ROOMY_FRAME.width / 2 + spreadOf(slot) * CARD_SPACING;
  const draggedSlot = hand.findIndex(({ card }) => card.id === drag?.cardId);
  return (
    <div role="group" aria-label={t('duel.hand')}>
      {hand.map(({ card, affordable, textAt }, slot) => {
        const action = SLOT_KEYS[slot];
        return (
          <div
            key={card.id}
            className="duel-card"
            data-held={slot === draggedSlot}
            style={{ left: xOf(slot), '--spread': spreadOf(slot), '--slot': slot } as CSSProperties}
          >
            <CardButton
              card={card}
              size="lifted"
              effects={targetId === undefined ? undefined : textAt[targetId]}
              unaffordable={!affordable}
              glowing={slot === draggedSlot}
              className="touch-none"
              {...handlersFor(card.id)}
            />
            {action && (
              <kbd className="pointer-events-none absolute -bottom-2 left-1/2 -translate-x-1/2 rounded-sm border-2 border-ink bg-steel px-1.5 font-sans text-[11px] leading-3.5 text-ink pointer-coarse:hidden">
                {keyLabel(keys[action])}
              </kbd>
            )}
          </div>
        );
      })}
      {drag && draggedSlot >= 0 && <AimArrow fromX={xOf(draggedSlot)} to={drag.at} />}
    </div>
  );
}
