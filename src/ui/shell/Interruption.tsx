import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Board, ROUND_BOARD } from '../kit/Board';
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
      <div className={clsx(ROUND_BOARD, 'bg-ink/45')}>
        <Board role="alert" title={title} bannerWidth={420} className="w-160">
          <Panel surface="paper" className="px-6 pt-5 pb-6 text-center text-balance">
            {children}
          </Panel>
          <div className="mt-4 grid auto-cols-fr grid-flow-col gap-4">{buttons}</div>
        </Board>
      </div>
    </main>
  );
}
