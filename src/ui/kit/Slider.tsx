import clsx from 'clsx';
import { Slider as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { playSound } from '../../audio/sound';

interface SliderProps {
  label: string;
  /** From 0 to `max`. */
  value: number;
  max?: number;
  step?: number;
  onChange: (value: number) => void;
  className?: string;
}

export function Slider({
  label,
  value,
  max = 100,
  step = 5,
  onChange,
  className,
}: SliderProps): ReactElement {
  return (
    <Radix.Root
      data-repeatable
      value={[value]}
      max={max}
      step={step}
      onValueChange={([next = value]) => onChange(next)}
      onValueCommit={() => playSound('click')}
      className={clsx(
        'relative flex h-8 finger:h-11 cursor-pointer touch-none items-center',
        className,
      )}
    >
      <Radix.Track className="relative h-4 grow overflow-hidden rounded-lg border-2 border-ink bg-well">
        <Radix.Range className="glossy absolute h-full bg-[#58c431]" />
      </Radix.Track>
      <Radix.Thumb aria-label={label} className="knob pressable" />
    </Radix.Root>
  );
}
