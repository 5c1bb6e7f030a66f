function reversed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, reversed(inner)]);
  return Object.fromEntries(entries.toReversed());
}

/** What editors and formatters do to a JSON file without changing its meaning. */
export const EDITORS: Record<string, (text: string) => string> = {
  'reordered keys': (text) => JSON.stringify(reversed(JSON.parse(text))),
  tabs: (text) => `${JSON.stringify(JSON.parse(text), null, '\t')}\n`,
  CRLF: (text) => `${JSON.stringify(JSON.parse(text), null, 4)}\n`.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
};
