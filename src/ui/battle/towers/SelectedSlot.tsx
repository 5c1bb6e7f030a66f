import { useCallback, type ReactElement } from 'react';
import { pixelOf, toScreen } from '../../../play/battle/camera';
import { slotView } from '../../../play/battle/views/towerViews';
import type { BattleCommand } from '../../../rules/battle/commands';
import { useControl, useViewOf, type SessionProps } from '../useSession';
import { TowerMenu } from './TowerMenu';

interface SelectedSlotProps extends SessionProps {
  onFocusLost: () => void;
}

function SlotMenu({
  session,
  slot,
  onFocusLost,
}: SelectedSlotProps & { slot: number }): ReactElement | null {
  const { controls } = session;
  const view = useViewOf(session, slotView, slot);
  const camera = useControl(session, 'camera');
  const preview = useCallback(
    (towerId?: string) => controls.set({ towerPreview: towerId ? { slot, towerId } : null }),
    [controls, slot],
  );

  function give(command: BattleCommand): void {
    const isLast = command.type === 'build' || command.type === 'sell';
    if (session.send(command).ok && isLast) controls.leaveSlot();
  }

  if (!view) return null;
  const flag = view.tower?.flag;
  return (
    <TowerMenu
      view={view}
      slot={slot}
      at={toScreen(camera, pixelOf(view.at))}
      flag={flag ? toScreen(camera, pixelOf(flag)) : null}
      onFocusLost={onFocusLost}
      onPreview={preview}
      onCommand={give}
      onRally={() => controls.set({ aim: { kind: 'rally', slot } })}
    />
  );
}

/** The menu of the selected slot. It steps aside while something is being aimed. */
export function SelectedSlot(props: SelectedSlotProps): ReactElement | null {
  const { session } = props;
  const selection = useControl(session, 'selection');
  const aim = useControl(session, 'aim');
  if (selection?.kind !== 'slot' || aim) return null;
  return <SlotMenu key={selection.slot} {...props} slot={selection.slot} />;
}
