import clsx from 'clsx';
import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Pixel } from '../../../play/battle/camera';
import type { SlotView } from '../../../play/battle/views/towerViews';
import { clamp } from '../../../rules/core/geometry';
import { useFrame, type FrameState } from '../../kit/frame';
import { useInstructions } from '../../kit/input/prompts';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { clearOfFlag } from './clearOfFlag';
import { RING_RADIUS, RingButton } from './RingButton';
import { notice, ringChoices, type RingOrders } from './ringChoices';
import { TowerCard } from './TowerCard';

/** From the ring's centre to the far edge of its buttons and their tags. */
const REACH = RING_RADIUS + 46;
/** Half the height of the tallest card. */
const CARD_REACH = 160;
/** The ring is centred on the tower's body, not its foot. */
const LIFT = 16;

/** From the ring's centre to the far edge of the card. */
const CARD_SPAN = { roomy: 368, compact: 320 };

/** The card keeps off the middle of the field, where there is room for it outside the ring. */
function isCardOnRight(ringX: number, { width, isCompact }: FrameState): boolean {
  const span = isCompact ? CARD_SPAN.compact : CARD_SPAN.roomy;
  return ringX < width / 2 ? ringX < span : ringX < width - span;
}

interface TowerMenuProps extends RingOrders {
  view: SlotView;
  /** Where the slot is on the screen. */
  at: Pixel;
  /** Where its rally flag is on the screen, if it has one. */
  flag: Pixel | null;
  /** It is closing with the keyboard's focus inside it. Keep it stable. */
  onFocusLost: () => void;
  /** Told which tower is pointed at, if any. Keep it stable. */
  onPreview: (towerId: string | undefined) => void;
}

/** The ring round a slot, and a card beside it about the tower or whatever is pointed at. */
export function TowerMenu(props: TowerMenuProps): ReactElement {
  const { view, at, flag, onFocusLost, onPreview, ...orders } = props;
  const ring = useRef<HTMLDivElement>(null);
  const frame = useFrame();
  const text = useText();
  const instruct = useInstructions();
  const [pointedKey, setPointedKey] = useState<string>();
  const choices = ringChoices(text, view, orders);
  const pointed = choices.find(({ key }) => key === pointedKey);
  const previewed = pointed?.towerId;
  useEffect(() => {
    onPreview(previewed);
    return () => onPreview(undefined);
  }, [onPreview, previewed]);

  useLayoutEffect(() => {
    const element = ring.current;
    return () => {
      if (element?.querySelector(':focus-visible')) onFocusLost();
    };
  }, [onFocusLost]);

  const left = clamp(at.x, REACH, frame.width - REACH);
  const top = clamp(at.y - LIFT, REACH, frame.height - REACH);
  const cardTop = clamp(top, CARD_REACH, frame.height - CARD_REACH) - top;
  const placed = flag ? clearOfFlag(choices, { x: flag.x - left, y: flag.y - top }) : choices;
  const summary = view.tower ? (
    <TowerCard towerId={view.tower.id} figures={view.tower.figures} abilities={view.tower.owned} />
  ) : (
    notice(text.t('hud.tower.empty'), instruct('hud.tower.emptyHelp'))
  );
  return (
    <div
      ref={ring}
      role="group"
      aria-label={text.t('hud.tower.menu')}
      data-floats
      data-lesson="towers"
      className="absolute z-10 animate-pop"
      style={{ left, top }}
    >
      <div
        className="tower-ring absolute -translate-1/2"
        style={{ width: 2 * RING_RADIUS + 10, height: 2 * RING_RADIUS + 10 }}
      />
      {placed.map((choice) => (
        <RingButton
          key={choice.key}
          choice={choice}
          onPointed={(isPointed) => setPointedKey(isPointed ? choice.key : undefined)}
        />
      ))}
      <Panel
        surface="paper"
        aria-live="polite"
        className={clsx(
          'absolute w-60 -translate-y-1/2 px-3.5 pt-2.5 pb-3.5 compact:w-50 compact:px-2.5 compact:pt-1.5 compact:text-[13px]',
          isCardOnRight(left, frame) ? 'left-29' : 'right-29',
        )}
        style={{ top: cardTop }}
      >
        {pointed?.details ?? summary}
        {pointed?.refusal && (
          <p className="mt-1 text-sm leading-4 text-loss">
            {text.t(`battleRefusal.${pointed.refusal}`)}
          </p>
        )}
      </Panel>
    </div>
  );
}
