import { isObject, kindNamedBy } from './contentIds';

interface Place {
  /** The record's name for it, such as `class_id` or `gold`. */
  readonly field: string;
  /** The name of the hero that it belongs to. */
  readonly hero?: string;
}

export type Difference = Place &
  (
    | { readonly type: 'removed' | 'added'; readonly value: string }
    | { readonly type: 'replaced'; readonly value: string; readonly by: string }
  );

/** What tells a list's member from the others: a hero's id, or that of the content it is. */
function identityOf(member: unknown, field: string): { field: string; value: string } {
  if (!isObject(member)) return { field, value: String(member) };
  if (isObject(member.item)) return identityOf(member.item, field);
  const key =
    'hero_display_name' in member
      ? 'hero_id'
      : Object.keys(member).find((each) => kindNamedBy(each));
  return key ? { field: key, value: String(member[key]) } : { field, value: '' };
}

/** Members are paired by identity, so that removing one does not make the rest look changed. */
function betweenLists(before: unknown[], after: unknown[], place: Place): Difference[] {
  const keyOf = (member: unknown): string => JSON.stringify(identityOf(member, place.field));
  const unpaired = new Map<string, unknown[]>();
  for (const member of after.toReversed()) {
    const alike = unpaired.get(keyOf(member)) ?? [];
    alike.push(member);
    unpaired.set(keyOf(member), alike);
  }
  const changed = before.flatMap((member) =>
    between(member, unpaired.get(keyOf(member))?.pop(), place),
  );
  const added = [...unpaired.values()]
    .flat()
    .map((member): Difference => ({ ...place, type: 'added', ...identityOf(member, place.field) }));
  return [...changed, ...added];
}

function between(before: unknown, after: unknown, place: Place): Difference[] {
  if (before === after || before === null) return [];
  if (after === undefined || after === null) {
    return [{ ...place, type: 'removed', ...identityOf(before, place.field) }];
  }
  if (Array.isArray(before) && Array.isArray(after)) return betweenLists(before, after, place);
  if (!isObject(before) || !isObject(after)) {
    return [{ ...place, type: 'replaced', value: String(before), by: String(after) }];
  }
  const { hero_display_name: name = place.hero } = before;
  const hero = typeof name === 'string' ? name : undefined;
  return Object.entries(before).flatMap(([field, value]): Difference[] =>
    Object.hasOwn(after, field)
      ? between(value, after[field], { field, hero })
      : [{ ...place, type: 'removed', value: field }],
  );
}

/** Everything in one record that the other lacks or has otherwise, and what its lists gained. */
export function differencesBetween(before: object, after: object): Difference[] {
  return between(before, after, { field: '' });
}
