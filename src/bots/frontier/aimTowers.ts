import type { Battle } from '../../rules/battle/battle';
import { isBoss } from '../../rules/battle/combat/qualities';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import type { Tower } from '../../rules/battle/units';
import { lookup } from '../../rules/core/table';
import { ifLegal, type Policy } from '../battle/policy';

/** Artillery is left to thin the escort, and barracks do not shoot. */
function picksOff({ catalogue }: Battle, tower: Tower): boolean {
  const { kind } = lookup(catalogue.towers, tower.defId);
  return kind === 'archer' || kind === 'mage';
}

/** A boss takes every life, so archers and mages shoot the strongest enemy while one lives. */
export const aimTowers: Policy = (battle) => {
  const hasBoss = livingEnemies(battle).some((enemy) => isBoss(battle, enemy));
  const priority = hasBoss ? 'strongest' : 'first';
  const astray = battle.state.towers.find(
    (tower) => tower.priority !== priority && picksOff(battle, tower),
  );
  return astray && ifLegal(battle, { type: 'prioritise', slot: astray.slot, priority });
};
