import type { FieldMap } from '../../rules/battle/fieldMap';
import { BURNING_HILLS } from './ash/burningHills';
import { CINDER_SWITCHBACKS } from './ash/cinderSwitchbacks';
import { DRAGONS_REST } from './ash/dragonsRest';
import { FOUR_GATES } from './ash/fourGates';
import { SHATTERED_PLAIN } from './ash/shatteredPlain';
import { TWIN_FLOWS } from './ash/twinFlows';

export const ASH_MAPS: readonly FieldMap[] = [
  CINDER_SWITCHBACKS,
  BURNING_HILLS,
  FOUR_GATES,
  TWIN_FLOWS,
  DRAGONS_REST,
  SHATTERED_PLAIN,
];
