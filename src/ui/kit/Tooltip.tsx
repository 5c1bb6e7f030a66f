import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useFrame } from './frame';

interface TooltipProps {
  title?: ReactNode;
  content?: ReactNode;
  side?: 'top' | 'right' | 'bottom' | 'left';
  /** The gap to its element, in game pixels. */
  offset?: number;
  /** One element that takes a ref and can be focused. */
  children: ReactElement;
}

/** Opens on hover and on focus, and stays inside the frame. */
export function Tooltip({
  title,
  content,
  side = 'top',
  offset = 8,
  children,
}: TooltipProps): ReactElement {
  const { element } = useFrame();
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      {(title || content) && (
        <Radix.Portal container={element}>
          <Radix.Content
            side={side}
            sideOffset={offset}
            collisionBoundary={element}
            collisionPadding={8}
            className="paper pointer-events-none z-40 max-w-72 animate-pop px-3.5 pt-2.5 pb-3.5 text-[15px]"
          >
            {title && <div className="mb-0.5 text-lg leading-tight text-ink">{title}</div>}
            {content}
          </Radix.Content>
        </Radix.Portal>
      )}
    </Radix.Root>
  );
}
