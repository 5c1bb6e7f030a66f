import fc from 'fast-check';

type Path = string[];

function pathsOf(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsOf(inner, [...path, key]),
  ]);
}

/** Half are of the type that was there, since those get past a schema and into the rules. */
function replacementOf(value: unknown, json: unknown): fc.Arbitrary<unknown> {
  const anything = fc.constantFrom(undefined, null, true, -1, 0.5, 1e300, '', [], {}, [null]);
  if (typeof value === 'number') return fc.oneof(anything, fc.constantFrom(0, 1, 2, 7, 99, 1e6));
  if (typeof value === 'string') {
    const words = JSON.stringify(json).match(/(?<=:")\w+/g) ?? [''];
    return fc.oneof(anything, fc.constantFrom('retired', '__proto__'), fc.constantFrom(...words));
  }
  if (Array.isArray(value)) return fc.constantFrom(null, [], value.slice(1), [...value, ...value]);
  return anything;
}

const valueAt = (json: unknown, path: Path) => path.reduce((inner, key) => inner[key], json);

/** This JSON text cut short, with a character changed, or with one field removed or replaced. */
export function damaged(text: string): fc.Arbitrary<string> {
  const json = JSON.parse(text);
  const place = fc.nat(text.length - 1);
  // Chosen by field and then by instance, or the long lists would get all the damage.
  const byField = new Map<string, Path[]>();
  for (const path of pathsOf(json)) {
    const field = path.join('.').replace(/\d+/g, '');
    byField.set(field, [...(byField.get(field) ?? []), path]);
  }
  const edited = fc
    .constantFrom(...byField.values())
    .chain((paths) => fc.constantFrom(...paths))
    .chain((path) =>
      replacementOf(valueAt(json, path), json).map((replacement) => {
        const copy = structuredClone(json);
        valueAt(copy, path.slice(0, -1))[path.at(-1)!] = replacement;
        return JSON.stringify(copy);
      }),
    );
  return fc.noBias(
    fc.oneof(
      place.map((end) => text.slice(0, end)),
      fc
        .tuple(place, fc.string({ minLength: 1, maxLength: 1 }))
        .map(([at, letter]) => text.slice(0, at) + letter + text.slice(at + 1)),
      { arbitrary: edited, weight: 8 },
    ),
  );
}
