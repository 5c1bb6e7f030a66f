import type { StageDef } from '../../rules/frontier/definitions';
import type { UnlockRule } from '../../rules/frontier/unlocking';

function after(stageId: string | null): UnlockRule {
  return { policy: 'linear', after: stageId };
}

function afterAny(...stageIds: string[]): UnlockRule {
  return { policy: 'branching', afterAny: stageIds };
}

function withStars(stars: number, stageId: string): UnlockRule {
  return { policy: 'starCount', after: stageId, stars };
}

function stage(id: string, x: number, y: number, unlock: UnlockRule): StageDef {
  return { id, position: { x, y }, boss: false, unlock };
}

function bossStage(...place: Parameters<typeof stage>): StageDef {
  return { ...stage(...place), boss: true };
}

export const STAGES: readonly StageDef[] = [
  stage('meadow_road', 90, 520, after(null)),
  stage('twin_trails', 260, 470, after('meadow_road')),
  stage('bat_hollow', 120, 310, after('twin_trails')),
  bossStage('ogre_gate', 330, 270, after('bat_hollow')),

  stage('frozen_fork', 520, 180, afterAny('ogre_gate')),
  stage('harpy_pass', 490, 410, afterAny('ogre_gate')),
  stage('glacier_cross', 650, 320, afterAny('frozen_fork', 'harpy_pass')),
  bossStage('lich_court', 750, 490, withStars(10, 'glacier_cross')),

  stage('cinder_split', 910, 340, afterAny('lich_court')),
  stage('iron_march', 970, 545, afterAny('lich_court')),
  stage('three_gates', 1110, 430, afterAny('cinder_split', 'iron_march')),
  bossStage('demon_throne', 1180, 250, withStars(18, 'three_gates')),
];
