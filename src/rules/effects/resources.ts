// A class's resource is a status with a cap. The class's perks build it, and its cards read it by a
// counter of the same name and by the condition that it is full.
import type { Combatant } from './combatant';
import type { Cast } from './host';
import { STATUS_RULES, STATUSES, type Resource, type Status } from './statuses';
import type { ResourceCondition } from './vocabulary';

export function isResource(name: string): name is Resource {
  return name in STATUS_RULES && STATUS_RULES[name as Status].cap !== undefined;
}

export const RESOURCES: readonly Resource[] = STATUSES.filter(isResource);

export function capOf(status: Status): number {
  return STATUS_RULES[status].cap ?? Infinity;
}

/** What was spent on a card as it was played still counts for that card. */
export function resourceOf({ source, spent }: Cast<Combatant>, resource: Resource): number {
  return spent?.[resource] ?? source.statuses[resource];
}

/** An entry for each resource's counter. */
export function byResource<Value>(valueOf: (resource: Resource) => Value): Record<Resource, Value> {
  const entries = RESOURCES.map((resource) => [resource, valueOf(resource)]);
  return Object.fromEntries(entries) as Record<Resource, Value>;
}

/** An entry for each resource's condition. */
export function byFullResource<Value>(
  valueOf: (resource: Resource) => Value,
): Record<ResourceCondition, Value> {
  const entries = RESOURCES.map((resource) => [`${resource}Full`, valueOf(resource)]);
  return Object.fromEntries(entries) as Record<ResourceCondition, Value>;
}
