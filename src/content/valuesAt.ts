/** Every string under this key, however deeply it is nested. */
export function valuesAt(root: unknown, wanted: string): string[] {
  const found: string[] = [];
  JSON.stringify(root, (key, value: unknown) => {
    if (key === wanted && typeof value === 'string') found.push(value);
    return value;
  });
  return found;
}
