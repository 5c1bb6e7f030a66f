import type { DuelFoeDef } from '../../rules/duel/definitions';
import { TOTEMS } from '../errands';
import { BARRICADE } from '../escort';
import type { EnemyPiece } from '../pieces';
import { ASH_ENEMIES } from './ash';
import { BOSSES } from './bosses';
import { BOSS_FIXTURES } from './bossFixtures';
import { FOREST_ENEMIES } from './forest';
import { FROST_ENEMIES } from './frost';
import { RIVAL_BOSSES } from './rivalBosses';
import { MASTERS } from '../duels/masters';
import { MEDDLERS } from './meddlers';
import { ODDITIES } from './oddities';

export const ENEMIES: readonly EnemyPiece[] = [
  ...FOREST_ENEMIES,
  ...FROST_ENEMIES,
  ...ASH_ENEMIES,
  ...MEDDLERS,
  ...ODDITIES,
  ...TOTEMS,
  BARRICADE,
  ...BOSSES,
  ...RIVAL_BOSSES,
  ...BOSS_FIXTURES,
];

export const DUEL_FOES: readonly DuelFoeDef[] = [
  ...ENEMIES.flatMap(({ id, duel }) => (duel ? { id, ...duel } : [])),
  ...MASTERS,
];
