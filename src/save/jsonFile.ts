import { refuse, type Refusal } from '../rules/core/outcome';

export const LARGEST_FILE_MEGABYTES = 5;

const LARGEST_FILE_BYTES = LARGEST_FILE_MEGABYTES * 1024 * 1024;

/** What is needed of a `File` or a `Blob`, whose `text` decodes UTF-8 and drops a byte-order mark. */
export interface TextFile {
  readonly size: number;
  text(): Promise<string>;
}

export type FileFault = 'too_large' | 'unreadable' | 'empty' | 'cut_short' | 'not_json';

export type JsonReading = { readonly ok: true; readonly json: unknown } | Refusal<FileFault>;

/** Whether text that is not JSON opens an object, and ends before closing it. */
function isCutShort(text: string): boolean {
  const outsideStrings = text.replace(/\\./g, '').replace(/"[^"]*"?/g, '');
  const countOf = (mark: string): number => outsideStrings.split(mark).length;
  return text.startsWith('{') && countOf('{') > countOf('}');
}

/** The JSON in a file that a player chose, or why there is none. A large file is never read. */
export async function readJsonFile(file: TextFile): Promise<JsonReading> {
  if (file.size > LARGEST_FILE_BYTES) return refuse('too_large');
  const text = (await file.text().catch(() => null))?.trim();
  if (text === undefined) return refuse('unreadable');
  if (text === '') return refuse('empty');
  try {
    return { ok: true, json: JSON.parse(text) };
  } catch {
    return refuse(isCutShort(text) ? 'cut_short' : 'not_json');
  }
}
