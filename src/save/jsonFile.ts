import { refuse, type Refusal } from '../rules/core/outcome';
import { JSON_LIMITS, parseJson, type JsonFault } from './jsonText';

const LARGEST_FILE_MEGABYTES = 5;

const MEGABYTE = 1024 * 1024;

/** The limits that a refusal's wording names. */
export const FILE_LIMITS = { ...JSON_LIMITS, megabytes: LARGEST_FILE_MEGABYTES };

export type TextFile = Pick<Blob, 'size' | 'arrayBuffer'>;

export type FileFault = 'too_large' | 'unreadable' | 'not_utf8' | 'empty' | JsonFault;

export type JsonReading = { readonly ok: true; readonly json: unknown } | Refusal<FileFault>;

/** Drops a byte-order mark. With `stream`, a file cut inside a character reads as cut short. */
function decodeUtf8(bytes: ArrayBuffer): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

/** The JSON in a file that a player chose, or why there is none. A large file is never read. */
export async function readJsonFile(
  file: TextFile,
  megabytes = LARGEST_FILE_MEGABYTES,
): Promise<JsonReading> {
  if (file.size > megabytes * MEGABYTE) return refuse('too_large');
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse('unreadable');
  const text = decodeUtf8(bytes)?.trim();
  if (text === undefined) return refuse('not_utf8');
  return text === '' ? refuse('empty') : parseJson(text);
}
