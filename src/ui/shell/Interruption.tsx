import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Board, ROUND_BOARD } from '../kit/Board';
import { ScrollingPaper } from '../kit/ScrollingPaper';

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
          <ScrollingPaper className="text-center text-balance compact:text-sm">
            {children}
          </ScrollingPaper>
          <div className="mt-4 grid auto-cols-fr grid-flow-col gap-4 compact:mt-2 compact:gap-2">
            {buttons}
          </div>
        </Board>
      </div>
    </main>
  );
}
