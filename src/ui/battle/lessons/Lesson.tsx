import clsx from 'clsx';
import { useRef, useSyncExternalStore, type ReactElement } from 'react';
import type { Cue } from '../../../play/battle/lessons/cues';
import type { Tutor } from '../../../play/battle/lessons/tutor';
import { heroName } from '../../../text/heroName';
import { useInstructions } from '../../kit/input/prompts';
import { useText } from '../../kit/services';
import { useHudBoxes } from '../overlays/useHudBoxes';
import type { SessionProps } from '../useSession';
import { LessonMarks } from './LessonMarks';
import './lessons.css';
import { useLessonLayout } from './useLessonLayout';

function Pointer({ session, cue }: SessionProps & { cue: Cue }): ReactElement {
  const text = useText();
  const instruct = useInstructions();
  const note = useRef<HTMLDivElement>(null);
  const layout = useLessonLayout(session, cue, useHudBoxes(), note);
  const { step, walker } = cue;
  const name = walker ? heroName(text, walker.name) : '';
  return (
    <div
      data-floats
      data-showdown={step === 'showdown' || undefined}
      className="lesson pointer-events-none absolute inset-0 z-10"
    >
      {layout && <LessonMarks session={session} cue={cue} layout={layout} />}
      <div
        ref={note}
        role="note"
        aria-live="polite"
        aria-label={text.t('lessons.title')}
        className={clsx(
          'lesson-words absolute w-max max-w-64 rounded-xl px-3 py-1.5 text-center text-[17px] leading-5',
          'compact:rounded-lg compact:px-1.5 compact:py-0.5 compact:text-xs compact:leading-3.5',
          step === 'showdown' ? 'compact:max-w-28' : 'compact:max-w-42',
          layout ? 'animate-pop' : 'opacity-0',
        )}
        style={{ left: layout?.words.left ?? 0, top: layout?.words.top ?? 0 }}
      >
        <span className="block text-xl text-gold compact:text-[13px] compact:leading-4">
          {text.t(`lessons.why.${step}`)}
        </span>{' '}
        {instruct(`lessons.how.${step}`, { name })}
      </div>
    </div>
  );
}

/** The lesson of the moment. Every press goes through it to what lies under. */
export function Lesson({ session, tutor }: SessionProps & { tutor: Tutor }): ReactElement | null {
  const cue = useSyncExternalStore(tutor.subscribe, () => tutor.cue);
  return cue && <Pointer key={cue.step} session={session} cue={cue} />;
}
