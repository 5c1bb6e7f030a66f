import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { BackButton } from './BackButton';
import { Board, ROUND_BOARD } from './Board';

interface MenuPageProps {
  title: string;
  onBack: () => void;
  /** For the board. */
  className?: string;
  children: ReactNode;
}

/** A wooden board in front of the title's scene. */
export function MenuPage({ title, onBack, className, children }: MenuPageProps): ReactElement {
  return (
    <div className={clsx(ROUND_BOARD, 'bg-ink/45 compact:pl-15')}>
      <BackButton onClick={onBack} />
      <Board title={title} className={className}>
        {children}
      </Board>
    </div>
  );
}
