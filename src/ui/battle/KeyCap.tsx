import clsx from 'clsx';
import type { ReactElement } from 'react';
import { keyLabel, SLOT_KEYS } from '../kit/keys';
import { useSettings } from '../kit/services';

/** The key that plays the card, spell or skill at this place. */
export function KeyCap({
  index,
  className,
}: {
  index: number;
  className?: string;
}): ReactElement | null {
  const [{ keys }] = useSettings();
  const action = SLOT_KEYS[index];
  if (!action) return null;
  return (
    <kbd
      aria-hidden
      className={clsx(
        'grid h-5 min-w-5 place-items-center rounded-md border-2 border-ink bg-bone px-0.5 font-sans text-[13px] leading-none text-umber pointer-coarse:hidden',
        className,
      )}
    >
      {keyLabel(keys[action])}
    </kbd>
  );
}
