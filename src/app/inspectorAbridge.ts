const encoder = new TextEncoder();

/** Room for the note that stands in for a value, such as `(2500 items)`. */
const NOTE_BYTES = 32;

function bytesOf(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length;
}

/** Shares the room out from the smallest field up, so that only the largest are cut. */
function abridgeFields(record: object, bytes: number): unknown {
  const fields: [string, unknown][] = Object.entries(record);
  let room = bytes - bytesOf(Object.fromEntries(fields.map(([name]) => [name, 0])));
  if (room < fields.length * NOTE_BYTES) return `(${fields.length} fields)`;

  const abridged: Record<string, unknown> = { ...record };
  const smallestFirst = fields.toSorted(([, a], [, b]) => bytesOf(a) - bytesOf(b));
  for (const [index, [name, value]] of smallestFirst.entries()) {
    abridged[name] = abridgeJson(value, room / (fields.length - index));
    room -= bytesOf(abridged[name]);
  }
  return abridged;
}

function abridgeJson(value: unknown, bytes: number): unknown {
  if (bytesOf(value) <= bytes) return value;
  if (typeof value === 'string') return `(${value.length} characters)`;
  if (Array.isArray(value)) return `(${value.length} items)`;
  return typeof value === 'object' && value !== null ? abridgeFields(value, bytes) : value;
}

/** A copy as plain JSON of at most so many bytes. What does not fit gives way to a note of its length. */
export function abridge(value: object, bytes: number): unknown {
  return abridgeJson(JSON.parse(JSON.stringify(value)), bytes);
}
