import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { answerNote, isNoteAnswered } from '../../save/hints';
import { useInstructions } from '../kit/input/prompts';
import { useStorage } from '../kit/services';

interface OpeningHintProps {
  isOpening: boolean;
  /** There is more than one enemy to aim at. */
  hasChoice: boolean;
}

/** How to play, until a duel's first blow. Aiming is explained in one duel only. */
export function OpeningHint({ isOpening, hasChoice }: OpeningHintProps): ReactElement | null {
  const storage = useStorage();
  const instruct = useInstructions();
  const [teachesAim] = useState(
    () => isOpening && hasChoice && !isNoteAnswered(storage, 'duelTarget'),
  );
  useEffect(() => {
    if (teachesAim && !isOpening) answerNote(storage, 'duelTarget');
  }, [teachesAim, isOpening, storage]);
  if (!isOpening || (hasChoice && !teachesAim)) return null;
  return (
    <p
      className={clsx(
        'paper pointer-events-none absolute top-4 right-20 px-4 pt-1.5 pb-2.5 whitespace-nowrap compact:px-2 compact:py-0 compact:text-xs compact:leading-3.5 compact:whitespace-normal compact:shadow-none',
        // Either place is clear of the chips under the fighters.
        hasChoice
          ? 'compact:top-1 compact:right-14 compact:left-36 compact:mx-auto compact:w-fit'
          : 'compact:top-[calc(var(--hand-top)-10px)] compact:right-1/2 compact:w-[24%] compact:-translate-y-full',
      )}
    >
      {instruct(hasChoice ? 'duel.firstHint' : 'duel.loneFoeHint')}
    </p>
  );
}
