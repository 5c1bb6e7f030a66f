import type { FieldMap } from '../../rules/battle/fieldMap';
import { FALLEN_ABBEY } from './forest/fallenAbbey';
import { HERON_FORD } from './forest/heronFord';
import { STONE_ROAD } from './forest/stoneRoad';
import { TWO_TRAILS } from './forest/twoTrails';
import { WILLOW_ISLE } from './forest/willowIsle';
import { WINDING_GLADE } from './forest/windingGlade';

export const FOREST_MAPS: readonly FieldMap[] = [
  STONE_ROAD,
  WINDING_GLADE,
  TWO_TRAILS,
  HERON_FORD,
  WILLOW_ISLE,
  FALLEN_ABBEY,
];
