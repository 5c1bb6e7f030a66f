import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { ICONS } from '../../art/icons/icons';
import type { SessionProps } from '../battle/useSession';
import { Button } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';

/** Lies over the whole fight, showdowns included, so that practice never passes for the real thing. */
export function PracticeFrame(): ReactElement {
  const { t } = useText();
  const { element } = useFrame();
  const frame = (
    <div
      data-floats
      className="pointer-events-none absolute inset-0 z-35 shadow-[inset_0_0_0_4px_#7fd0ff,inset_0_0_26px_4px_#3fa4f0aa] compact:shadow-[inset_0_0_0_3px_#7fd0ff,inset_0_0_14px_2px_#3fa4f0aa]"
    >
      <p className="absolute top-[46%] right-0 -translate-y-1/2 rounded-l-lg bg-[#7fd0ff] px-0.5 py-3 text-base leading-5 whitespace-nowrap text-ink [writing-mode:vertical-rl] compact:px-0 compact:py-1.5 compact:text-xs compact:leading-4">
        {t('practice.sign')}
      </p>
    </div>
  );
  return element ? createPortal(frame, element) : frame;
}

/** Starts the clock of a battle that has just been taken over. The usual pause control does too. */
export function PlayOnButton({ session }: SessionProps): ReactElement | null {
  const { t } = useText();
  const [openedAt] = useState(session.battle.state.tick);
  const isWaiting = useSyncExternalStore(
    session.onChange,
    () => session.isPaused && session.battle.state.tick === openedAt,
  );
  if (!isWaiting || session.battle.state.result) return null;
  return (
    <Button
      tone="green"
      icon={ICONS.play}
      onClick={() => session.setPaused(false)}
      className="pointer-events-auto animate-pop justify-self-start"
    >
      {t('practice.begin')}
    </Button>
  );
}
