import type { Language } from './language';

const LARGEST_IN_FULL = 999;
/** Korean counts in ten thousands, and nobody writes `1.9천`. */
const LARGEST_IN_KOREAN = 9999;

const formats = new Map<Language, Intl.NumberFormat>();

/** A figure that is read at a glance: `1.2K`, or `1.2만`. It is never rounded up. */
export function briefNumber(language: Language, amount: number): string {
  const largest = language === 'ko' ? LARGEST_IN_KOREAN : LARGEST_IN_FULL;
  if (amount <= largest) return String(amount);
  const format =
    formats.get(language) ??
    new Intl.NumberFormat(language, { notation: 'compact', roundingMode: 'trunc' });
  formats.set(language, format);
  return format.format(amount);
}
