import clsx from 'clsx';
import { RadioGroup } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { Button, type ButtonProps } from './Button';

interface ChoiceProps<Value extends string> {
  /** What is being chosen, for screen readers. */
  label: string;
  options: readonly { value: Value; label: ReactNode; icon?: Drawing }[];
  /** With `null`, none is lit. */
  value: Value | null;
  onChange: (value: Value) => void;
  size?: ButtonProps['size'];
  className?: string;
}

/** A row of buttons of which one is lit: a segmented choice, or a panel's tabs. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
  size = 'small',
  className,
}: ChoiceProps<Value>): ReactElement {
  function choose(chosen: string): void {
    const option = options.find((candidate) => candidate.value === chosen);
    if (option) onChange(option.value);
  }
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value}
      onValueChange={choose}
      className={clsx('flex gap-1.5', className)}
    >
      {options.map((option) => (
        <RadioGroup.Item key={option.value} value={option.value} asChild>
          <Button size={size} icon={option.icon} className="flex-1">
            {option.label}
          </Button>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
