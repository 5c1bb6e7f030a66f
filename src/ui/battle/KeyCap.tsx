import clsx from 'clsx';
import type { ReactElement } from 'react';
import { SLOT_KEYS } from '../kit/input/actions';
import { usePrompts } from '../kit/input/prompts';

/** The key that plays the card, spell or skill at this place, if the device last used has one. */
export function KeyCap({
  index,
  className,
}: {
  index: number;
  className?: string;
}): ReactElement | null {
  const promptOf = usePrompts();
  const action = SLOT_KEYS[index];
  const prompt = action && promptOf(action);
  if (!prompt) return null;
  return (
    <kbd
      aria-hidden
      className={clsx(
        'grid h-5 min-w-5 place-items-center rounded-md border-2 border-ink bg-bone px-0.5 font-sans text-sm compact:text-xs leading-none text-umber',
        className,
      )}
    >
      {prompt}
    </kbd>
  );
}
