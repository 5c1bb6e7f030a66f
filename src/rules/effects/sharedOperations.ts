import { CARD_OPERATIONS } from './cardOperations';
import type { Combatant } from './combatant';
import { DAMAGE_OPERATIONS } from './damageOperations';
import type { Cast, EffectHost } from './host';
import type { SharedRules, Wording } from './operationRule';
import { SECOND_WIND } from './secondWind';
import { STACK_OPERATIONS } from './stackOperations';
import { SUPPORT_OPERATIONS } from './supportOperations';
import type { Operation, SharedName } from './vocabulary';
import { RESOURCE_OPERATIONS } from './resourceOperations';
import { GOAD_OPERATION } from './goadOperation';
import { MEDDLING_OPERATIONS } from './meddlingOperations';

/** The operations that work in a duel and in the field. */
export const SHARED_OPERATIONS: SharedRules<SharedName> = {
  ...DAMAGE_OPERATIONS,
  ...SECOND_WIND,
  ...STACK_OPERATIONS,
  ...SUPPORT_OPERATIONS,
  ...CARD_OPERATIONS,
  ...MEDDLING_OPERATIONS,
  ...RESOURCE_OPERATIONS,
  ...GOAD_OPERATION,
};

export const DUEL_WORDING: Wording = { hostName: 'duel', glossary: SHARED_OPERATIONS };

export function isShared(operation: Operation): operation is Operation<SharedName> {
  return operation.op in SHARED_OPERATIONS;
}

export function performShared<Name extends SharedName, Unit extends Combatant>(
  operation: Operation<Name>,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): void {
  SHARED_OPERATIONS[operation.op].run(operation, cast, host);
}
