import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { Art } from './Art';
import { Button, type ButtonProps } from './Button';
import { Panel } from './Panel';

/** The 80 pixels at the foot of a map, which hold its actions. */
export function BottomBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <Panel className="absolute inset-x-0 bottom-0 flex h-20 items-center gap-2.5 rounded-none px-5">
      {children}
    </Panel>
  );
}

export function BarButton({
  icon,
  className,
  children,
  ...rest
}: ButtonProps & { icon: Drawing }): ReactElement {
  return (
    <Button className={clsx('h-13 min-w-36 text-[21px]', className)} {...rest}>
      <Art drawing={icon} size={34} />
      {children}
    </Button>
  );
}
