import type { FieldScene } from '../../../scene/field';

export interface BossView {
  readonly enemyId: string;
  readonly hp: number;
  readonly maxHp: number;
  /** How many of its later phases have begun. */
  readonly phase: number;
}

/** The first living boss on the field. */
export function bossView(scene: FieldScene): BossView | null {
  const boss = scene.state.enemies.find((enemy) => enemy.hp > 0 && scene.isBoss(enemy));
  return boss ? { enemyId: boss.defId, hp: boss.hp, maxHp: boss.maxHp, phase: boss.phase } : null;
}
