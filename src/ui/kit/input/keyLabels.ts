import { useSyncExternalStore } from 'react';
import { createSignal } from '../../../rules/core/signal';

type Layout = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    /** Only Chromium has it, and only in a secure context. */
    readonly keyboard?: { getLayoutMap: () => Promise<Layout> };
  }
}

/** The signs of a US keyboard, for a browser that does not tell the player's layout. */
const US_SIGNS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const learnt = createSignal();
let layout: Layout | undefined;

export async function learnKeyboardLayout(): Promise<void> {
  // It is refused inside another site's frame.
  layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  learnt.raise();
}

/** What is printed on a key: `KeyW` is W, or Z on a French keyboard. */
export function keyLabel(code: string): string {
  // The digit row of a French keyboard types signs, but is known by its digits.
  const printed = code.startsWith('Digit') ? undefined : (layout?.get(code) ?? US_SIGNS[code]);
  // The capital of ß is two letters.
  if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  return code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** `keyLabel`, for a component that must follow the layout. */
export function useKeyLabel(): typeof keyLabel {
  useSyncExternalStore(learnt.listen, () => layout);
  return keyLabel;
}
