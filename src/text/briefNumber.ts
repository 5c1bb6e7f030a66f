import type { Language } from './language';

const LARGEST_IN_FULL = 999;

const formats = new Map<Language, Intl.NumberFormat>();

/** A figure that is read at a glance: `1.2K`, or `1.2천`. It is never rounded up. */
export function briefNumber(language: Language, amount: number): string {
  if (amount <= LARGEST_IN_FULL) return String(amount);
  const format =
    formats.get(language) ??
    new Intl.NumberFormat(language, { notation: 'compact', roundingMode: 'trunc' });
  formats.set(language, format);
  return format.format(amount);
}
