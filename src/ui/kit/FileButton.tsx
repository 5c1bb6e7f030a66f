import { useRef, type ChangeEvent, type ReactElement } from 'react';
import { Button, type ButtonProps } from './Button';

interface FileButtonProps extends ButtonProps {
  /** What the file is for, for screen readers. */
  label: string;
  onFile: (file: File) => void;
}

/** Asks the player for a JSON file. */
export function FileButton({ label, onFile, ...button }: FileButtonProps): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);

  function choose({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = '';
    if (file) onFile(file);
  }

  return (
    <>
      <Button {...button} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        aria-label={label}
        hidden
        onChange={choose}
      />
    </>
  );
}
