import clsx from 'clsx';
import type { ReactElement } from 'react';

/** The game's font has no triangles, so the character is kept for readers and a shape is drawn. */
export function Triangle({ up }: { up: boolean }): ReactElement {
  return (
    <span
      className={clsx(
        'mx-px inline-block h-[0.62em] w-[0.68em] overflow-hidden bg-current indent-8',
        up
          ? '[clip-path:polygon(50%_0,100%_100%,0_100%)]'
          : '[clip-path:polygon(0_0,100%_0,50%_100%)]',
      )}
    >
      {up ? '▲' : '▼'}
    </span>
  );
}

/** `(3▲)` after a figure on paper, or nothing when it has not changed. */
export function Change({
  by,
  decimals = 0,
}: {
  by: number;
  decimals?: number;
}): ReactElement | null {
  const amount = Math.abs(by).toFixed(decimals);
  if (Number(amount) === 0) return null;
  return (
    <span className={by > 0 ? 'text-gain' : 'text-loss'}>
      ({amount}
      <Triangle up={by > 0} />)
    </span>
  );
}
