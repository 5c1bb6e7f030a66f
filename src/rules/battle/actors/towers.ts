import { percentOf, raisedBy } from '../../core/numbers';
import { lookup } from '../../core/table';
import { dismiss, type Battle } from '../battle';
import { isStunned } from '../combat/qualities';
import { refreshUnit } from '../combat/refresh';
import { attackWith, isReady } from '../combat/shots';
import { chooseTargets, enemiesInTowerRange } from '../combat/targeting';
import { weaponOf } from '../combat/weapons';
import type { TowerDef } from '../definitions';
import { partyBonus } from '../party';
import { NEVER, type Tower } from '../units';
import { discharge, postOf, recruit, squadOf } from './soldiers';

/** A tower with nothing to shoot looks again this often. */
const SEARCH_TICKS = 3;

export function towerAt({ state }: Battle, slot: number): Tower | undefined {
  return state.towers.find((tower) => tower.slot === slot);
}

/** What an empty slot offers. */
export function firstTowers({ catalogue }: Battle): TowerDef[] {
  return Object.values(catalogue.towers).filter((def) => def.level === 1);
}

/** The price of a tower, an upgrade or an ability, after discounts. */
export function towerPrice(battle: Battle, { cost }: { readonly cost: number }): number {
  return raisedBy(cost, battle.rule('dearerTowers') - partyBonus(battle, 'towerDiscount'));
}

/** The percentage of what was spent on a tower that selling it returns. */
export function sellRateOf(battle: Battle): number {
  return battle.rule('fullRefunds') ? 100 : battle.catalogue.battleTuning.sellRate;
}

export function sellRefund(battle: Battle, tower: Tower): number {
  return percentOf(tower.spent, sellRateOf(battle));
}

export function squadSize(battle: Battle, { garrison }: TowerDef): number {
  return garrison ? garrison.count + (battle.party.modifiers.extraSoldiers ?? 0) : 0;
}

/** Brings a tower and its squad up to its definition. Soldiers of a new kind arrive fresh. */
export function outfit(battle: Battle, tower: Tower): void {
  const def = lookup(battle.catalogue.towers, tower.defId);
  refreshUnit(battle, tower);
  if (!def.garrison) return;
  const defId = def.garrison.soldierId;
  const squad = squadOf(battle, tower);
  for (const soldier of squad) {
    if (soldier.defId !== defId)
      Object.assign(soldier, { defId, hp: soldier.maxHp, diedAt: NEVER });
    refreshUnit(battle, soldier);
  }
  for (let rank = squad.length; rank < squadSize(battle, def); rank += 1) {
    const post = postOf(tower.rally, rank);
    recruit(battle, tower, { defId, towerId: tower.id, leavesAt: null, post });
  }
}

/** Clears a tower's slot. What it has already fired still lands. */
export function demolish(battle: Battle, tower: Tower): void {
  const { state } = battle;
  discharge(battle, (soldier) => soldier.towerId === tower.id);
  state.towers = state.towers.filter((other) => other !== tower);
  tower.hp = 0;
  state.soldTowers.push(tower);
  forgetSoldTowers(battle);
}

function forgetSoldTowers(battle: Battle): void {
  const { state } = battle;
  const isSpent = ({ id }: Tower): boolean =>
    [...state.shots, ...state.areas].every(({ sourceId }) => sourceId !== id);
  state.soldTowers = dismiss(battle, state.soldTowers, isSpent);
}

export function updateTowers(battle: Battle): void {
  forgetSoldTowers(battle);
  for (const tower of battle.state.towers) {
    if (!isReady(battle, tower) || isStunned(battle, tower)) continue;
    tower.targetId = null;
    tower.nextAttackAt = battle.state.tick + SEARCH_TICKS;
    const inRange = enemiesInTowerRange(battle, tower);
    const weapon = inRange.length > 0 ? weaponOf(battle, tower) : undefined;
    if (!weapon) continue;
    attackWith(
      battle,
      tower,
      weapon,
      chooseTargets(inRange, tower.priority, tower, weapon.targets),
    );
  }
}
