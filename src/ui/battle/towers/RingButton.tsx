import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import type { Pixel } from '../../../play/battle/camera';
import type { BattleRefusal } from '../../../rules/battle/commands';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { Price } from '../../kit/Price';
import { useHold } from '../../kit/useHold';

export const RING_RADIUS = 72;

export interface RingChoice {
  readonly key: string;
  /** Clockwise from the top, in degrees. */
  readonly angle: number;
  readonly label: string;
  readonly drawing: Drawing;
  /** A tower stands against the sky, and is previewed on the field. */
  readonly towerId?: string;
  /** Under the button: a price, or a word. */
  readonly tag: number | string;
  readonly refusal?: BattleRefusal;
  /** Shown beside the ring while it is pointed at. */
  readonly details: ReactNode;
  /** It spends nothing, so quick presses all count. */
  readonly isRepeatable?: true;
  readonly choose: () => void;
}

/** Measured from the ring's centre. */
export function placeOnRing(angle: number): Pixel {
  const radians = (angle * Math.PI) / 180;
  return { x: RING_RADIUS * Math.sin(radians), y: -RING_RADIUS * Math.cos(radians) };
}

function Tag({ tag, refusal }: Pick<RingChoice, 'tag' | 'refusal'>): ReactNode {
  if (refusal === 'alreadyOwned') return <Art drawing={ICONS.tick} size={18} />;
  if (typeof tag === 'string') return <span className="text-sm">{tag}</span>;
  return <Price amount={tag} affordable={refusal !== 'notEnoughGold'} />;
}

interface RingButtonProps {
  choice: RingChoice;
  onPointed: (pointed: boolean) => void;
}

/** One that is refused can still be pressed, so that the player is told why. */
export function RingButton({ choice, onPointed }: RingButtonProps): ReactElement {
  const { angle, label, drawing, towerId, tag, refusal, choose } = choice;
  const { x, y } = placeOnRing(angle);
  const isGrey = refusal !== undefined && refusal !== 'alreadyOwned';
  const isLocked = refusal === 'levelLocked' || refusal === 'towerBanned';
  const [, holdProps] = useHold();
  return (
    <Pressable
      {...holdProps}
      data-choice={choice.key}
      aria-label={label}
      aria-disabled={refusal !== undefined}
      data-repeatable={choice.isRepeatable}
      onClick={() => choose()}
      onPointerEnter={() => onPointed(true)}
      // A finger that lifts leaves the details up, to be read.
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPointed(false)}
      onFocus={() => onPointed(true)}
      onBlur={() => onPointed(false)}
      className="pointer-events-auto absolute size-15 -translate-1/2 rounded-full aria-disabled:filter-none"
      style={{ left: x, top: y }}
    >
      <span
        className={clsx(
          'medallion relative size-full transition-[filter]',
          !towerId && '[--face:#74441f]',
          isGrey && 'brightness-75 grayscale',
        )}
      >
        {towerId ? (
          <Art drawing={drawing} scale={0.52} at={{ x: 27, y: 43 }} />
        ) : (
          <Art drawing={drawing} size={36} />
        )}
      </span>
      {isLocked && <Art drawing={ICONS.lock} size={34} className="absolute top-3 left-3.25" />}
      {!isLocked && (
        <span className="well absolute -bottom-3 left-1/2 flex h-5.5 -translate-x-1/2 items-center px-1.5 text-[15px] whitespace-nowrap shadow-none">
          <Tag tag={tag} refusal={refusal} />
        </span>
      )}
    </Pressable>
  );
}
