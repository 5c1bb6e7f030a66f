import type { FieldMap } from '../../../rules/battle/fieldMap';
import { ASH_ARENAS } from './ashArenas';
import { FOREST_ARENAS } from './forestArenas';
import { FROST_ARENAS } from './frostArenas';

export const ARENAS: readonly FieldMap[] = [...FOREST_ARENAS, ...FROST_ARENAS, ...ASH_ARENAS];
