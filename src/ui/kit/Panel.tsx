import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

const SURFACES = { wood: 'wood riveted', paper: 'paper', well: 'well' };

interface PanelProps extends ComponentProps<'div'> {
  /** Wood frames things, numbers and prose sit on paper, and slots sink into a well. */
  surface?: keyof typeof SURFACES;
}

export function Panel({ surface = 'wood', className, ...rest }: PanelProps): ReactElement {
  return <div className={clsx(SURFACES[surface], className)} {...rest} />;
}
