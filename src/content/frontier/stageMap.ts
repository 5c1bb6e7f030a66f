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

/** The six stages at the ends of side roads lead nowhere, so no other stage waits on them. */
export const STAGES: readonly StagePiece[] = [
  stage('meadow_road', 7, 96, after(null)),
  stage('twin_trails', 22, 100, after('meadow_road')),
  stage('bat_hollow', 10, 52, after('twin_trails')),
  bossStage('ogre_gate', 26, 54, after('bat_hollow')),
  bossStage('miller_race', 23, 4, after('ogre_gate')),
  bossStage('elder_grove', 8, 8, after('miller_race')),

  stage('frozen_fork', 40, 45, afterAny('ogre_gate')),
  stage('harpy_pass', 39, 98, afterAny('ogre_gate')),
  bossStage('spider_deep', 42, 0, after('frozen_fork')),
  stage('glacier_cross', 54, 56, afterAny('frozen_fork', 'harpy_pass')),
  bossStage('wreck_bay', 58, 6, after('glacier_cross')),
  bossStage('lich_court', 60, 100, withStars(10, 'glacier_cross')),

  stage('cinder_split', 70, 52, afterAny('lich_court')),
  stage('iron_march', 77, 100, afterAny('lich_court')),
  bossStage('toll_road', 93, 98, after('iron_march')),
  stage('three_gates', 85, 56, afterAny('cinder_split', 'iron_march')),
  bossStage('old_forge', 75, 6, withStars(30, 'cinder_split')),
  bossStage('demon_throne', 92, 12, withStars(18, 'three_gates')),
];
