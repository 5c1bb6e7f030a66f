import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { Art } from './Art';
import { Button, type ButtonProps } from './Button';
import { useFrame } from './frame';
import { Panel } from './Panel';

/** The foot of a `Page`, which holds its actions. */
export function BottomBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <Panel className="absolute inset-x-0 bottom-0 flex h-20 items-center gap-2.5 rounded-none px-5 compact:h-15 compact:gap-1.5 compact:px-3">
      {children}
    </Panel>
  );
}

interface BarButtonProps extends ButtonProps {
  icon: Drawing;
  /** A compact bar shows only the icon of a lesser action. Its words remain its name. */
  isLesser?: boolean;
}

export function BarButton({
  icon,
  isLesser = false,
  className,
  children,
  ...rest
}: BarButtonProps): ReactElement {
  const { isCompact } = useFrame();
  return (
    <Button
      className={clsx(
        'h-13 min-w-36 text-[21px] compact:h-11 compact:min-w-12 compact:text-base',
        className,
      )}
      {...rest}
    >
      <Art drawing={icon} size={isCompact ? 26 : 34} />
      {isCompact && isLesser ? <span className="sr-only">{children}</span> : children}
    </Button>
  );
}
