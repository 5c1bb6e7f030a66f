import type { ReactElement } from 'react';
import { Button, type ButtonProps } from './Button';
import { Tooltip } from './Tooltip';

export function IconButton({
  label,
  className = 'size-13 flex-none px-0 compact:size-11',
  ...button
}: ButtonProps & { label: string }): ReactElement {
  return (
    <Tooltip title={label}>
      <Button aria-label={label} className={className} {...button} />
    </Tooltip>
  );
}
