import { Tooltip } from 'radix-ui';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { restoreFullscreen } from '../kit/fullscreen';
import { listenToPointers } from '../kit/input/device';
import { listenToKeys } from '../kit/input/keyboard';
import { Notices } from '../kit/Notices';
import { ServicesContext, type Services } from '../kit/services';
import { Frame } from './Frame';
import { guardPresses } from './guardPresses';
import { watchForInterruptions } from './watchForInterruptions';

const TOOLTIP_DELAY_MS = 150;

/** Everything that a screen expects around it. */
export function Shell({
  services,
  children,
}: {
  services: Services;
  children: ReactNode;
}): ReactElement {
  useEffect(() => guardPresses(), []);
  useEffect(() => listenToPointers(), []);
  useEffect(() => listenToKeys(services.settings), [services.settings]);
  useEffect(() => watchForInterruptions(), []);
  useEffect(() => restoreFullscreen(services.settings), [services.settings]);
  return (
    <ServicesContext value={services}>
      <Tooltip.Provider delayDuration={TOOLTIP_DELAY_MS} disableHoverableContent>
        <Frame>
          <Notices>{children}</Notices>
        </Frame>
      </Tooltip.Provider>
    </ServicesContext>
  );
}
