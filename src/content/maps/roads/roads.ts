import type { FieldMap } from '../../../rules/battle/fieldMap';
import { ASH_ROADS } from './ashRoads';
import { FOREST_ROADS } from './forestRoads';
import { FROST_ROADS } from './frostRoads';

/** The long fields that escorts are fought along. */
export const ROAD_MAPS: readonly FieldMap[] = [...FOREST_ROADS, ...FROST_ROADS, ...ASH_ROADS];
