import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { clickField, rightClickField } from '../../../play/battle/fieldOrders';
import { Art } from '../../kit/Art';
import { useActions, useActionsWithin } from '../../kit/input/actions';
import {
  firstControlIn,
  focusedControl,
  focusOn,
  focusScope,
  type Control,
} from '../../kit/input/controls';
import { useDevice } from '../../kit/input/device';
import type { Direction, Tilt } from '../../kit/input/directions';
import { useInstructions } from '../../kit/input/prompts';
import { Tooltip } from '../../kit/Tooltip';
import { useControl, type SessionProps } from '../useSession';
import { useZoomActions } from '../useZoomActions';
import { useAimFocus } from './useAimFocus';
import { useCursorPlace } from './useCursorPlace';
import { useHeroSteering } from './useHeroSteering';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

interface FieldCursorProps extends SessionProps {
  ref: RefObject<HTMLDivElement | null>;
}

/** A ring that the cursor opens takes the focus from it. */
function useRingFocus({ session, ref }: FieldCursorProps): void {
  const selection = useControl(session, 'selection');
  useEffect(() => {
    if (selection?.kind !== 'slot' || document.activeElement !== ref.current) return;
    focusOn(document.querySelector<HTMLElement>('[data-choice]') ?? undefined);
  }, [selection, ref]);
}

/** A pointer for the keyboard and the gamepad. It shows only while it has the focus. */
export function FieldCursor({ session, ref }: FieldCursorProps): ReactElement {
  const t = useInstructions();
  const { controls } = session;
  const isGamepad = useDevice() === 'gamepad';
  const aim = useControl(session, 'aim');
  const isRingOpen = useControl(session, 'selection')?.kind === 'slot';
  const cursor = useCursorPlace(session);
  const { at } = cursor;
  const cameFrom = useRef<Control>(undefined);
  // Once it is being steered, its help would only hide what is being aimed at.
  const [isSteered, setSteered] = useState(false);

  function takeUp(): void {
    cameFrom.current = focusedControl();
    focusOn(ref.current ?? undefined);
  }

  function putDown(): void {
    if (aim) return controls.set({ aim: null });
    focusOn(cameFrom.current?.isConnected ? cameFrom.current : firstControlIn(focusScope()));
  }

  function step(direction: Direction): void {
    setSteered(true);
    cursor.jump(direction);
  }

  function steer(tilt: Tilt, elapsedMs: number): void {
    if (tilt.x === 0 && tilt.y === 0) return;
    setSteered(true);
    cursor.glide(tilt, elapsedMs);
  }

  const confirm = (): void => clickField(session, at);
  const alternate = (): void => rightClickField(session, at);
  const back = isGamepad && !aim && !isRingOpen ? putDown : undefined;
  useAimFocus(session, ref);
  useRingFocus({ session, ref });
  useZoomActions(session);
  useHeroSteering(session, takeUp);
  useActions({ pointer: takeUp });
  // Last, so that these come before the two above while the cursor has the focus.
  useActionsWithin(ref, { confirm, alternate, step, steer, pointer: putDown, back });

  function onBlur(): void {
    setSteered(false);
    controls.set({ pointer: null });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (direction) {
      setSteered(true);
      cursor.stepOneTile(direction);
    } else if (event.key === 'Enter') (event.shiftKey ? alternate : confirm)();
    else return;
    event.preventDefault();
  }

  return (
    <Tooltip content={!isSteered && t('hud.cursorHelp')} offset={24}>
      <div
        ref={ref}
        role="application"
        tabIndex={0}
        aria-label={t('hud.cursor')}
        onKeyDown={onKeyDown}
        onFocus={cursor.takeUp}
        onBlur={onBlur}
        className="absolute z-10 -translate-1/2 rounded-full opacity-0 focus:opacity-100"
        style={{ left: at.x, top: at.y }}
      >
        <Art drawing={BATTLE_ICONS.target} size={32} />
      </div>
    </Tooltip>
  );
}
