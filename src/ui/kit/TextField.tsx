import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, onChange, className, ...rest }: TextFieldProps): ReactElement {
  return (
    <input
      type="text"
      aria-label={label}
      autoComplete="off"
      spellCheck={false}
      onChange={(event) => onChange(event.target.value)}
      className={clsx(
        'well h-10 min-w-0 px-3 text-lg caret-gold select-text placeholder:text-cream/55',
        className,
      )}
      {...rest}
    />
  );
}
