import type { FieldMap } from '../../rules/battle/fieldMap';
import { ASH_MAPS } from './ashMaps';
import { FOREST_MAPS } from './forestMaps';
import { FROST_MAPS } from './frostMaps';

export const EXPEDITION_MAPS: readonly FieldMap[] = [...FOREST_MAPS, ...FROST_MAPS, ...ASH_MAPS];
