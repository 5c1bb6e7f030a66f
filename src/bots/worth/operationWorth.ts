import type { Operation, OperationName } from '../../rules/effects/vocabulary';
import { FIELD_OPERATION_WORTH } from './fieldOperationWorth';
import { SHARED_OPERATION_WORTH } from './sharedOperationWorth';
import type { WorthRule, WorthRules } from './worthRule';

const OPERATION_WORTH: WorthRules<OperationName> = {
  ...SHARED_OPERATION_WORTH,
  ...FIELD_OPERATION_WORTH,
};

export function worthRuleOf<Name extends OperationName>(
  operation: Operation<Name>,
): WorthRule<Name> {
  return OPERATION_WORTH[operation.op];
}
