import type { EnemyPiece } from '../pieces';
import { fixture } from './enemy';

/** What has to be broken to loosen a boss's grip. */
export const BOSS_FIXTURES: readonly EnemyPiece[] = [
  fixture({ id: 'bandit_runner', art: { figure: 'banditRunner' }, hp: 70, radius: 12 }),
  fixture({ id: 'silk_cocoon', art: { figure: 'silkCocoon' }, hp: 90 }),
  fixture({ id: 'frozen_heart', art: { figure: 'frozenHeart' }, hp: 80 }),
  fixture({ id: 'gold_heap', art: { figure: 'goldHeap' }, hp: 90 }),
  fixture({ id: 'weak_link', art: { figure: 'weakLink' }, hp: 240 }),
];
