import { useState, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import type { Pixel } from '../../../play/battle/camera';
import { clickField, rightClickField } from '../../../play/battle/fieldOrders';
import { clamp, TILE_PIXELS } from '../../../rules/core/geometry';
import { Art } from '../../kit/Art';
import { ROOMY_FRAME } from '../../kit/frame';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import type { SessionProps } from '../useSession';
import { useAimFocus } from './useAimFocus';

const START: Pixel = { x: 640, y: 384 };
const STEPS: Readonly<Record<string, Pixel>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A pointer for the keyboard. It shows only while it has the focus. */
export function FieldCursor({
  session,
  ref,
}: SessionProps & { ref: RefObject<HTMLDivElement | null> }): ReactElement {
  const { t } = useText();
  const { controls } = session;
  const [at, setAt] = useState(START);
  // Once it is being steered, its help would only hide what is being aimed at.
  const [isSteered, setSteered] = useState(false);
  useAimFocus(session, ref);

  function moveTo(pointer: Pixel): void {
    setAt(pointer);
    controls.set({ pointer });
  }

  function moveBy(step: Pixel): void {
    setSteered(true);
    const stride = TILE_PIXELS / controls.get().camera.zoom;
    moveTo({
      x: clamp(at.x + step.x * stride, 0, ROOMY_FRAME.width),
      y: clamp(at.y + step.y * stride, 0, ROOMY_FRAME.height),
    });
  }

  function onBlur(): void {
    setSteered(false);
    controls.set({ pointer: null });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) moveBy(step);
    else if (event.key === 'Enter') (event.shiftKey ? rightClickField : clickField)(session, at);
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
        onFocus={() => moveTo(controls.get().pointer ?? at)}
        onBlur={onBlur}
        className="absolute -translate-1/2 rounded-full opacity-0 focus:opacity-100"
        style={{ left: at.x, top: at.y }}
      >
        <Art drawing={BATTLE_ICONS.target} size={32} />
      </div>
    </Tooltip>
  );
}
