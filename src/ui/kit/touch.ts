import type { Translator } from '../../text/translator';
import { useText } from './services';

/** Whether the device is mainly worked by finger, with no mouse or keys to speak of. */
export function isTouchDevice(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** `t` for instructions. On a touch device it prefers the key's twin that ends in `ByTouch`. */
export function useInstructions(): Translator['t'] {
  const { phrase, has } = useText();
  return (key, values) => {
    const twin = `${key}ByTouch`;
    return phrase({ key: isTouchDevice() && has(twin) ? twin : key, values });
  };
}
