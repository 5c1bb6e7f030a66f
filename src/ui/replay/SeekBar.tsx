import { Slider } from 'radix-ui';
import { useRef, useState, type ReactElement } from 'react';
import { clamp } from '../../rules/core/geometry';
import { useText } from '../kit/services';

/** A fight's length and the place reached in it, in whatever it is counted in. */
export interface Track {
  readonly position: number;
  readonly length: number;
  /** How far an arrow key moves. */
  readonly step: number;
  /** Where each wave or turn begins. */
  readonly marks: readonly number[];
  readonly describe: (position: number) => string;
  readonly seek: (position: number) => void;
}

/** A seek may play a whole battle, so a drag seeks only when it is let go. */
export function SeekBar({ position, length, step, marks, describe, seek }: Track): ReactElement {
  const { t } = useText();
  const isDragging = useRef(false);
  const [dragged, setDragged] = useState<number | null>(null);
  const shown = dragged ?? position;

  // The slider's own step stays 1, since it would round the end off to a longer one.
  function moveTo(next: number): void {
    const isArrowKey = Math.abs(next - position) === 1;
    if (isDragging.current) setDragged(next);
    else seek(isArrowKey ? clamp(position + (next - position) * step, 0, length) : next);
  }

  function letGo(): void {
    if (dragged !== null) seek(dragged);
    isDragging.current = false;
    setDragged(null);
  }

  return (
    <>
      <Slider.Root
        data-repeatable
        value={[shown]}
        max={length}
        onPointerDown={() => (isDragging.current = true)}
        onValueChange={([next = shown]) => moveTo(next)}
        onLostPointerCapture={letGo}
        className="relative flex h-12 flex-1 cursor-pointer touch-none items-center"
      >
        <Slider.Track className="relative h-5 grow overflow-hidden rounded-lg border-2 border-ink bg-well">
          <Slider.Range className="glossy absolute h-full bg-[#3fa4f0]" />
          {marks.map((mark, index) => (
            <span
              key={index}
              className="absolute h-full w-1 -translate-x-1/2 bg-cream/70"
              style={{ left: `${(mark / length) * 100}%` }}
            />
          ))}
        </Slider.Track>
        <Slider.Thumb
          aria-label={t('replay.position')}
          aria-valuetext={describe(shown)}
          className="knob pressable"
        />
      </Slider.Root>
      <span
        aria-hidden
        className="ink w-32 text-center text-xl whitespace-nowrap text-cream compact:w-22 compact:text-sm"
      >
        {describe(shown)}
      </span>
    </>
  );
}
