import type { Cast } from '../../effects/host';
import type { Glossary, Wording } from '../../effects/operationRule';
import { SHARED_OPERATIONS } from '../../effects/sharedOperations';
import type { Operation } from '../../effects/vocabulary';
import type { Battle } from '../battle';
import type { Unit } from '../units';
import { ENEMY_OPERATIONS } from './enemyOperations';
import type { FieldName, FieldRules } from './fieldRule';
import { GROUND_OPERATIONS } from './groundOperations';
import { PARTY_OPERATIONS } from './partyOperations';
import { UNIT_OPERATIONS } from './unitOperations';
import { WAGON_OPERATIONS } from './wagonOperations';

const FIELD_OPERATIONS: FieldRules<FieldName> = {
  ...UNIT_OPERATIONS,
  ...GROUND_OPERATIONS,
  ...PARTY_OPERATIONS,
  ...WAGON_OPERATIONS,
  ...ENEMY_OPERATIONS,
};

/** Describes every operation in the game. */
export const FIELD_GLOSSARY: Glossary = { ...SHARED_OPERATIONS, ...FIELD_OPERATIONS };

export const FIELD_WORDING: Wording = { hostName: 'field', glossary: FIELD_GLOSSARY };

export function performInField<Name extends FieldName>(
  operation: Operation<Name>,
  cast: Cast<Unit>,
  battle: Battle,
): void {
  FIELD_OPERATIONS[operation.op].run(operation, cast, battle);
}
