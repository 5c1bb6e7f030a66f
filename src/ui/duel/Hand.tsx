import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import type { HandCard } from '../../play/duel/duelView';
import type { Point } from '../../rules/core/geometry';
import { CardButton } from '../cards/Card';
import { useFrame } from '../kit/frame';
import { SLOT_KEYS } from '../kit/input/actions';
import { usePrompts } from '../kit/input/prompts';
import { useText } from '../kit/services';
import type { Stage } from './staging';
import type { Drag } from './useCardDrag';

function AimArrow({ from, to }: { from: Point; to: Point }): ReactElement {
  const path = `M${from.x} ${from.y}Q${from.x} ${to.y - 40} ${to.x} ${to.y}`;
  return (
    <svg
      aria-hidden
      className="pointer-events-none absolute inset-0 z-20 size-full"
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
  stage: Stage;
  hand: readonly HandCard[];
  targetId: number | undefined;
  drag: Drag | null;
  handlersFor: (cardId: number) => ComponentProps<'button'>;
}

/** The cards in a fan, each with the numbers it would have against the chosen enemy. */
export function Hand({ stage, hand, targetId, drag, handlersFor }: HandProps): ReactElement {
  const { t } = useText();
  const promptOf = usePrompts();
  const { width } = useFrame();
  const spreadOf = (slot: number): number => slot - (hand.length - 1) / 2;
  const xOf = (slot: number): number => width / 2 + spreadOf(slot) * stage.cardSpacing;
  const draggedSlot = hand.findIndex(({ card }) => card.id === drag?.cardId);
  return (
    <div
      role="group"
      data-fanned
      aria-label={t('duel.hand')}
      style={{ '--card-scale': stage.cardScale } as CSSProperties}
    >
      {hand.map(({ card, affordable, isPrimed, textAt }, slot) => {
        const action = SLOT_KEYS[slot];
        return (
          <div
            key={card.id}
            className="duel-card"
            data-primed={affordable && isPrimed}
            data-held={slot === draggedSlot}
            style={{ left: xOf(slot), '--spread': spreadOf(slot), '--slot': slot } as CSSProperties}
          >
            <CardButton
              card={card}
              size="lifted"
              isInHand
              effects={targetId === undefined ? undefined : textAt[targetId]}
              unaffordable={!affordable}
              glowing={slot === draggedSlot}
              className="touch-none"
              {...handlersFor(card.id)}
            />
            {action && promptOf(action) && (
              <kbd
                data-floats
                className="pointer-events-none absolute -bottom-3 left-1/2 -translate-x-1/2 rounded-sm border-2 border-ink bg-steel px-1.5 font-sans text-sm leading-3.5 text-ink compact:-top-1.5 compact:bottom-auto compact:text-xs"
              >
                {promptOf(action)}
              </kbd>
            )}
          </div>
        );
      })}
      {drag && draggedSlot >= 0 && (
        <AimArrow from={{ x: xOf(draggedSlot), y: stage.handTop }} to={drag.at} />
      )}
    </div>
  );
}
