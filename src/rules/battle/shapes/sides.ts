import type { CardShape } from '../../cards/shape';
import { reachOf, type Reach } from '../../effects/operationRule';
import type { Operation } from '../../effects/vocabulary';
import { FIELD_GLOSSARY } from '../operations/fieldOperations';

const HOSTILE: readonly Reach[] = ['target', 'aoe', 'splash', 'randomFoe'];

export function isHostile(operation: Operation): boolean {
  return HOSTILE.includes(reachOf(FIELD_GLOSSARY, operation));
}

/** Whether a ward or a rally gives it to everyone inside. One that names `self` stays with its owner. */
export function isFriendly(operation: Operation): boolean {
  const reach = reachOf(FIELD_GLOSSARY, operation);
  if (reach === 'ally' || reach === 'allies') return true;
  const isGift = operation.op === 'status' || operation.op === 'buff';
  return isGift && reach === 'self' && operation.to === undefined;
}

/** Whether it throws or drags the enemies in it, whatever its card's effects are. */
export function movesFoes({ kind }: CardShape): boolean {
  return kind === 'charge' || kind === 'push' || kind === 'pull';
}
