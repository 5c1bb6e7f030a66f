import { refuse, type Refusal } from '../rules/core/outcome';

/** Each is above what the game's own records can reach in the largest file that it reads. */
export const JSON_LIMITS = {
  /** Of lists and objects inside one another. */
  levels: 32,
  /** In one list. */
  items: 100_000,
  /** In one object. */
  fields: 10_000,
  /** In all. An empty list or object counts as holding one. */
  values: 600_000,
} as const;

export type SizeFault = 'too_wide' | 'too_deep';

export type JsonFault = SizeFault | 'cut_short' | 'not_json';

export type JsonParsing = { readonly ok: true; readonly json: unknown } | Refusal<JsonFault>;

/** The index of the quote that closes the string opened at `start`, or of the text's end. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** Counts brackets and commas, so that text past a limit is refused before anything is built. */
function measure(text: string): SizeFault | 'closed' | 'unclosed' {
  /** For each open list or object, how many more members it may have. */
  const room: number[] = [];
  let values = 0;
  for (let at = 0; at < text.length; at += 1) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === ']' || mark === '}') room.pop();
    else if (mark === '[' || mark === '{' || mark === ',') {
      if (mark !== ',') room.push(mark === '[' ? JSON_LIMITS.items : JSON_LIMITS.fields);
      if (room.length > JSON_LIMITS.levels) return 'too_deep';
      const left = room.pop();
      if (left === undefined) continue;
      values += 1;
      if (left === 0 || values > JSON_LIMITS.values) return 'too_wide';
      room.push(left - 1);
    }
  }
  return room.length === 0 ? 'closed' : 'unclosed';
}

/** The value that some text holds, if it is JSON within the limits. */
export function parseJson(text: string): JsonParsing {
  const shape = measure(text);
  if (shape === 'too_wide' || shape === 'too_deep') return refuse(shape);
  try {
    return { ok: true, json: JSON.parse(text) };
  } catch {
    return refuse(shape === 'unclosed' && text.startsWith('{') ? 'cut_short' : 'not_json');
  }
}
