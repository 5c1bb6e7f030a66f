import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import { repeatsKind } from '../effects/lastKind';
import { capOf, isResource, RESOURCES } from '../effects/resources';
import { loseStacks } from '../effects/stacks';
import { statusesWith, type Resource, type Status } from '../effects/statuses';
import type { Operation } from '../effects/vocabulary';
import type { CardFace } from './card';

const LOOSED = statusesWith('attackCardPercentPerStack');

/** The cast of an Attack card, with the resource that it looses counted in. */
export function withResourceLoosed<Unit extends Combatant>(cast: Cast<Unit>): Cast<Unit> {
  if (cast.cardKind !== 'attack') return cast;
  const boosts = [...(cast.boosts ?? [])];
  const spent: Partial<Record<Status, number>> = {};
  for (const { status, value } of LOOSED) {
    const stacks = cast.source.statuses[status];
    boosts.push(100 + stacks * value);
    spent[status] = stacks;
  }
  return { ...cast, boosts, spent };
}

/** Takes what `withResourceLoosed` counted. */
export function payResource<Unit extends Combatant>(
  host: EffectHost<Unit>,
  face: CardFace,
  source: Unit,
): void {
  if (face.kind !== 'attack') return;
  for (const { status } of LOOSED) loseStacks(host, source, status);
}

function paysOff(operation: Operation, { statuses }: Combatant): boolean {
  const isFull = (resource: Resource): boolean => statuses[resource] >= capOf(resource);
  if (RESOURCES.some((each) => operation.when === `${each}Full` && isFull(each))) return true;
  const counted = 'bonus' in operation ? operation.bonus?.per : undefined;
  return counted !== undefined && isResource(counted) && statuses[counted] * 2 >= capOf(counted);
}

/** Whether a card's payoff is live: it asks for a full resource, counts one that is half full, or keeps up tempo. */
export function isPrimed(face: CardFace, owner: Combatant): boolean {
  const isLoosedInFull = LOOSED.some(({ status }) => owner.statuses[status] >= capOf(status));
  if (face.kind === 'attack' && isLoosedInFull) return true;
  if (owner.statuses.tempo > 0 && !repeatsKind(owner, face.kind)) return true;
  return face.effects.some((operation) => paysOff(operation, owner));
}
