import type { UnlockRule } from '../../rules/frontier/unlocking';
import type { StagePiece } from '../pieces';

function after(stageId: string | null): UnlockRule {
  return { policy: 'linear', after: stageId };
}

function afterAny(...stageIds: string[]): UnlockRule {
  return { policy: 'branching', afterAny: stageIds };
}

function withStars(stars: number, stageId: string): UnlockRule {
  return { policy: 'starCount', after: stageId, stars };
}

function stage(id: string, across: number, down: number, unlock: UnlockRule): StagePiece {
  return { id, art: { across, down }, boss: false, unlock };
}

function bossStage(...place: Parameters<typeof stage>): StagePiece {
  return { ...stage(...place), boss: true };
}

export const STAGES: readonly StagePiece[] = [
  stage('meadow_road', 7, 93, after(null)),
  stage('twin_trails', 20, 79, after('meadow_road')),
  stage('bat_hollow', 9, 36, after('twin_trails')),
  bossStage('ogre_gate', 26, 25, after('bat_hollow')),

  stage('frozen_fork', 41, 0, afterAny('ogre_gate')),
  stage('harpy_pass', 38, 63, afterAny('ogre_gate')),
  stage('glacier_cross', 51, 38, afterAny('frozen_fork', 'harpy_pass')),
  bossStage('lich_court', 59, 85, withStars(10, 'glacier_cross')),

  stage('cinder_split', 71, 44, afterAny('lich_court')),
  stage('iron_march', 76, 100, afterAny('lich_court')),
  stage('three_gates', 87, 68, afterAny('cinder_split', 'iron_march')),
  bossStage('demon_throne', 92, 19, withStars(18, 'three_gates')),
];
