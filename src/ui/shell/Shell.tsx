import { Tooltip } from 'radix-ui';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Notices } from '../kit/Notices';
import { ServicesContext, type Services } from '../kit/services';
import { Frame } from './Frame';
import { guardPresses } from './guardPresses';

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
