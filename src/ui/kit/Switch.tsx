import { Switch as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import { Pressable } from './Button';

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactElement {
  return (
    <Radix.Root asChild aria-label={label} checked={checked} onCheckedChange={onChange}>
      <Pressable className="h-9 w-17 finger:w-20 finger:px-1 rounded-full border-3 border-ink bg-well px-px shadow-[inset_0_4px_0_#0004] aria-checked:bg-[#58c431]">
        <Radix.Thumb className="knob transition-[translate] data-[state=checked]:translate-x-8 finger:data-[state=checked]:translate-x-9.5 data-[state=unchecked]:grayscale" />
      </Pressable>
    </Radix.Root>
  );
}
