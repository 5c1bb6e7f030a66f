import { percentOf, raisedBy } from '../../core/numbers';
import { lookup } from '../../core/table';
import { computeDamage, NO_ARMOUR } from '../../effects/damage';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { isStunned } from '../combat/qualities';
import { refreshUnit, soldierHp } from '../combat/refresh';
import { attackWith, isReady } from '../combat/shots';
import { chooseTargets, enemiesInTowerRange, towerRangeOf } from '../combat/targeting';
import { soldierWeapon, towerWeapon, weaponOf } from '../combat/weapons';
import type { TowerDef } from '../definitions';
import { partyBonus } from '../party';
import { NEVER, type Tower } from '../units';
import { postOf, recruit, squadOf } from './soldiers';

/** A tower with nothing to shoot looks again this often. */
const WATCH_TICKS = 3;

export function towerAt({ state }: Battle, slot: number): Tower | undefined {
  return state.towers.find((tower) => tower.slot === slot);
}

/** What an empty slot offers. */
export function firstTowers({ catalogue }: Battle): TowerDef[] {
  return Object.values(catalogue.towers).filter((def) => def.level === 1);
}

/** The price of a tower, an upgrade or an ability, after discounts. */
export function towerPrice(battle: Battle, { cost }: { readonly cost: number }): number {
  return raisedBy(cost, -partyBonus(battle, 'towerDiscount'));
}

export function sellRefund({ catalogue }: Battle, tower: Tower): number {
  return percentOf(tower.spent, catalogue.battleTuning.sellRate);
}

/** What a tower's menu shows. For a barracks, the damage is each soldier's. */
export interface TowerFigures {
  readonly damage: number;
  readonly attacksPerSecond: number;
  readonly damagePerSecond: number;
  readonly range: number;
  readonly soldiers: {
    readonly count: number;
    readonly hp: number;
    readonly armour: number;
  } | null;
}

/** The figures of a definition, or with `tower` those of one that is built, abilities and all. */
export function figuresOf(battle: Battle, def: TowerDef, tower?: Tower): TowerFigures {
  const modifiers = tower?.modifiers ?? def.traits.modifiers ?? {};
  const soldier = def.garrison && lookup(battle.catalogue.soldiers, def.garrison.soldierId);
  const weapon = soldier
    ? soldierWeapon(battle, { defId: soldier.id, modifiers, holdings: [] })
    : towerWeapon(battle, def, modifiers);
  const damage = weapon ? computeDamage(weapon.base, 'true', NO_ARMOUR, weapon.percents) : 0;
  const attacksPerSecond = weapon ? TICKS_PER_SECOND / weapon.period : 0;
  return {
    damage,
    attacksPerSecond,
    damagePerSecond: damage * attacksPerSecond,
    range: towerRangeOf(battle, def, tower),
    soldiers: soldier && {
      count: squadSize(battle, def),
      hp: soldierHp(battle, soldier.id, modifiers),
      armour: soldier.armour + (modifiers.armour ?? 0),
    },
  };
}

function squadSize(battle: Battle, { garrison }: TowerDef): number {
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

export function updateTowers(battle: Battle): void {
  for (const tower of battle.state.towers) {
    if (!isReady(battle, tower) || isStunned(battle, tower)) continue;
    tower.targetId = null;
    tower.nextAttackAt = battle.state.tick + WATCH_TICKS;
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
