import type { RankDef } from '../../rules/battle/packs/definitions';

/** From one wing to the other. */
export function rank(...enemyIds: string[]): RankDef {
  return { enemyIds };
}

export function line(count: number, enemyId: string): RankDef {
  return { enemyIds: Array.from({ length: count }, () => enemyId) };
}

/** They shoot from beyond a standing hero's range. */
export function farShooting(shooters: RankDef): RankDef {
  return { ...shooters, drill: { attackReach: 60, detectReach: 30 } };
}

/** They walk past heroes, and hit the wagon harder. */
export function wagonHunting(hunters: RankDef): RankDef {
  return { ...hunters, drill: { detectReachPercent: -100, wagonDamage: 20 } };
}
