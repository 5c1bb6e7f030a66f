import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { Art } from '../kit/Art';
import type { Entry } from './entry';

const FILL = 0.86;

interface PlateProps {
  entry: Entry;
  size: number;
  className?: string;
}

/** An entry's illustration. */
export function Plate({ entry, size, className }: PlateProps): ReactElement {
  const { drawing, backdrop } = entry.picture();
  return (
    <span
      className={clsx('rays grid flex-none place-content-center overflow-hidden', className)}
      style={{ width: size, height: size, '--rays': backdrop } as CSSProperties}
    >
      {drawing && <Art drawing={drawing} size={size * FILL} />}
    </span>
  );
}
