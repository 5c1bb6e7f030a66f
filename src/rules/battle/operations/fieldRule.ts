import type { OperationRule } from '../../effects/operationRule';
import type { OperationName, SharedName } from '../../effects/vocabulary';
import type { Battle } from '../battle';
import type { Unit } from '../units';

export type FieldName = Exclude<OperationName, SharedName>;

export type FieldRules<Names extends FieldName> = {
  readonly [Name in Names]: OperationRule<Name, Unit, Battle>;
};
