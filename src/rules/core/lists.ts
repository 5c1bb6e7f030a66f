/** A filter in place, for lists that would otherwise be made anew on every tick. */
export function keepOnly<Item>(items: Item[], isKept: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (!isKept(item)) continue;
    items[kept] = item;
    kept += 1;
  }
  if (kept < items.length) items.length = kept;
}
