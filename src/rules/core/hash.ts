import fnv1a from '@sindresorhus/fnv1a';
import stableStringify from 'fast-json-stable-stringify';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A fingerprint of plain data that ignores key order, so it survives a save and a load. */
export function hashOf(value: unknown): string {
  return fnv1a(stableStringify(value), { size: 64 }).toString(16).padStart(16, '0');
}

/** Finds damage in a long text, many times faster than `hashOf`. It is 32-bit FNV-1a over code units. */
export function checksumOf(text: string): string {
  let sum = FNV_OFFSET;
  for (let index = 0; index < text.length; index += 1) {
    sum = Math.imul(sum ^ text.charCodeAt(index), FNV_PRIME);
  }
  return (sum >>> 0).toString(16);
}
