import fnv1a from '@sindresorhus/fnv1a';
import stableStringify from 'fast-json-stable-stringify';

/** A fingerprint of plain data that ignores key order, so it survives a save and a load. */
export function hashOf(value: unknown): string {
  return fnv1a(stableStringify(value), { size: 64 }).toString(16).padStart(16, '0');
}
