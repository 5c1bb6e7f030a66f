import type { OperationRule } from '../../effects/operationRule';
import type { Battle } from '../battle';
import type { FieldOperationFields } from '../fieldVocabulary';
import type { Unit } from '../units';

export type FieldName = keyof FieldOperationFields;

export type FieldRules<Names extends FieldName> = {
  readonly [Name in Names]: OperationRule<Name, Unit, Battle>;
};
