import type { FieldMap } from '../../rules/battle/fieldMap';
import { BARROW_RING } from './frost/barrowRing';
import { CRAG_FORK } from './frost/cragFork';
import { CREVASSE } from './frost/crevasse';
import { HIGH_PASS } from './frost/highPass';
import { MIRROR_LAKE } from './frost/mirrorLake';
import { NORTH_ROAD } from './frost/northRoad';

export const FROST_MAPS: readonly FieldMap[] = [
  HIGH_PASS,
  CRAG_FORK,
  NORTH_ROAD,
  MIRROR_LAKE,
  CREVASSE,
  BARROW_RING,
];
