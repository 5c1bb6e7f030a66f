import type { ReactElement } from 'react';
import type { Expedition } from '../../../rules/expedition/state';

/** A badge for the Equipment button, so that items are not forgotten in the inventory. */
export function SpareCount({ run }: { run: Expedition }): ReactElement | null {
  const { length } = run.run_state.inventory_state.items;
  if (length === 0) return null;
  return (
    <span
      aria-hidden
      className="orb absolute -top-4 -right-2.5 grid size-7 place-items-center text-base leading-none compact:-top-2.5 compact:-right-1 compact:size-5.5 compact:text-xs"
    >
      {length}
    </span>
  );
}
