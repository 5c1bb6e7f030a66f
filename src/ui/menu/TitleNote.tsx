import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Art } from '../kit/Art';
import { Panel } from '../kit/Panel';

interface TitleNoteProps {
  role: 'alert' | 'note';
  title: string;
  detail: string;
  /** Its buttons. */
  children: ReactNode;
}

/** A word about the saves, beside the title's menu. */
export function TitleNote({ role, title, detail, children }: TitleNoteProps): ReactElement {
  const isAlert = role === 'alert';
  return (
    <Panel
      surface="paper"
      role={role}
      className="flex items-center gap-3 px-4 pt-2.5 pb-3.5 compact:flex-col compact:items-stretch compact:gap-1.5 compact:px-3 compact:pt-2"
    >
      {isAlert && <Art drawing={ICONS.warning} size={40} className="compact:hidden" />}
      <div className="min-w-0 grow">
        <p className={clsx('text-lg compact:text-[15px]', isAlert && 'text-loss')}>{title}</p>
        <p className="text-[15px] wrap-anywhere compact:text-[13px]/4">{detail}</p>
      </div>
      <div className="flex gap-3 compact:gap-1.5 compact:*:flex-1">{children}</div>
    </Panel>
  );
}
