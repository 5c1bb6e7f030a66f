import type { ReactElement, ReactNode } from 'react';
import { Banner } from '../kit/Banner';
import { Panel } from '../kit/Panel';

interface InterruptionProps {
  screen: string;
  title: string;
  backdrop?: ReactNode;
  buttons: ReactNode;
  children: ReactNode;
}

/** Stands in for the whole game, says why, and offers a way back. */
export function Interruption({
  screen,
  title,
  backdrop,
  buttons,
  children,
}: InterruptionProps): ReactElement {
  return (
    <main data-screen={screen} data-fade="none" className="absolute inset-0 bg-well">
      {backdrop}
      <div className="absolute inset-0 grid place-items-center bg-ink/45">
        <Panel role="alert" className="w-160 px-6 pt-12 pb-6">
          <Banner width={420} className="absolute -top-9 left-1/2 -translate-x-1/2">
            {title}
          </Banner>
          <Panel surface="paper" className="px-6 pt-5 pb-6 text-center text-balance">
            {children}
          </Panel>
          <div className="mt-4 grid auto-cols-fr grid-flow-col gap-4">{buttons}</div>
        </Panel>
      </div>
    </main>
  );
}
