import { isTooLong } from '../rules/core/typedText';

export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** The seed in the page's address if it can be used, or else a fresh one. */
export function seedFrom(asked: string | null): string {
  return asked && !isTooLong(asked) ? asked : freshSeed();
}
