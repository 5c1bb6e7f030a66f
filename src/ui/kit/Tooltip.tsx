import clsx from 'clsx';
import { Tooltip as Radix } from 'radix-ui';
import {
  useCallback,
  useRef,
  useState,
  type FocusEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useFrame } from './frame';
import { isPointing } from './input/device';
import { roomAround, sideThatFits, type Side } from './tooltipSide';
import { useHold } from './useHold';

/** The gap that a tooltip keeps to the frame's edges. */
const EDGE_GAP = 8;

interface TooltipProps {
  title?: ReactNode;
  content?: ReactNode;
  side?: Side;
  /** The gap to its element, in game pixels. */
  offset?: number;
  /** Wider than usual, for content in columns. */
  isWide?: boolean;
  /** How long a pointer rests before it opens, if not the usual time. */
  delayMs?: number;
  /** Keeps it open, whatever the pointer and the focus do. */
  isPinned?: boolean;
  /** One element that takes a ref and can be focused. */
  children: ReactElement;
}

/** Focus that a dialog or the window hands to one who points would open it with nothing to close it. */
function ignoreHandedFocus(event: FocusEvent): void {
  if (isPointing()) event.preventDefault();
}

/** Opens on hover, on focus by keys or gamepad and under a held finger, and stays inside the frame. */
export function Tooltip({
  title,
  content,
  side = 'top',
  offset = 8,
  isWide,
  delayMs,
  isPinned = false,
  children,
}: TooltipProps): ReactElement {
  const { element } = useFrame();
  const [isOpen, setOpen] = useState(false);
  // Lifting the finger gives focus, which would otherwise keep it open.
  const [isHeld, holdProps] = useHold(() => setOpen(false));
  const hasWords = Boolean(title || content);
  const trigger = useRef<HTMLButtonElement>(null);
  const [fittedSide, setFittedSide] = useState<Side>();
  const fit = useCallback(
    (paper: HTMLElement | null): void => {
      if (!paper || !trigger.current || !element) return;
      const size = { width: paper.offsetWidth, height: paper.offsetHeight };
      const room = roomAround(trigger.current, element, offset + EDGE_GAP);
      setFittedSide(sideThatFits(side, size, room));
    },
    [element, offset, side],
  );
  return (
    <Radix.Root open={isOpen || isHeld || isPinned} onOpenChange={setOpen} delayDuration={delayMs}>
      <Radix.Trigger ref={trigger} asChild onFocus={ignoreHandedFocus} {...(hasWords && holdProps)}>
        {children}
      </Radix.Trigger>
      {hasWords && (
        <Radix.Portal container={element}>
          <Radix.Content
            ref={fit}
            side={fittedSide ?? side}
            sideOffset={offset}
            collisionBoundary={element}
            collisionPadding={EDGE_GAP}
            className={clsx(
              'tooltip paper pointer-events-none z-40 animate-pop px-3.5 pt-2.5 pb-3.5 text-[15px] data-[state=closed]:animate-none',
              'compact:px-2.5 compact:pt-1.5 compact:pb-2.5 compact:text-[13px] compact:leading-4',
              // Beside something in the middle of a phone there is less than its usual width.
              isWide
                ? 'max-w-180'
                : 'max-w-72 compact:max-w-[clamp(200px,var(--radix-popper-available-width,288px),288px)]',
            )}
          >
            {title && (
              <div className="mb-0.5 text-lg leading-tight text-ink compact:text-base">{title}</div>
            )}
            {content}
          </Radix.Content>
        </Radix.Portal>
      )}
    </Radix.Root>
  );
}
