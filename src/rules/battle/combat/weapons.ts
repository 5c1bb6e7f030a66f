import { raisedBy } from '../../core/numbers';
import { lookup } from '../../core/table';
import { computeDamage, NO_ARMOUR, type DamageType } from '../../effects/damage';
import type { Modifiers } from '../../effects/modifiers';
import { attackBonusOf, statusesWith } from '../../effects/statuses';
import type { Origin } from '../../effects/vocabulary';
import { attacksPerSecondOf, exactAttackOf } from '../../heroes/stats';
import type { Battle } from '../battle';
import { periodOf } from '../clock';
import type { TowerDef } from '../definitions';
import { partyBonus } from '../party';
import type { Enemy, HeroUnit, Soldier, Unit } from '../units';
import { defOf } from './qualities';
import { enemiesInSquare } from './targeting';
import { jobAttackOf } from '../../heroes/calling';

/** A unit's ordinary attack as it stands this tick. */
export interface Weapon {
  readonly origin: Origin;
  readonly base: number;
  readonly percents: readonly number[];
  readonly type: DamageType;
  readonly shot: string | null;
  /** In ticks, with a fraction. */
  readonly period: number;
  /** In pixels. */
  readonly splash: number;
  readonly targets: number;
  readonly critChance: number;
  readonly critDamage: number;
}

/** However many slows it is under, a unit attacks at this share of its rate. */
const SLOWEST_PERCENT = 20;

/** What the party's attack with this weapon averages, before armour and critical hits. */
export function meanDamageOf({ base, percents }: Weapon): number {
  const damage = percents.reduce((total, percent) => (total * Math.max(0, percent)) / 100, base);
  return Math.round(damage * 100) / 100;
}

/** What an enemy's attack deals to someone with no armour. */
export function enemyDamageOf(enemy: Enemy, { base, percents }: Weapon): number {
  const fromStatuses = statusesWith('dealtPercent')
    .filter(({ status }) => enemy.statuses[status] > 0)
    .map(({ value }) => value);
  return computeDamage(base, 'true', NO_ARMOUR, [...percents, ...fromStatuses]);
}

function hastened(attacksPerSecond: number, percent = 0): number {
  return periodOf((attacksPerSecond * Math.max(SLOWEST_PERCENT, 100 + percent)) / 100);
}

/** The percentage of its printed damage that a tower or a soldier deals, with its own bonus. */
export function towerPowerOf(battle: Battle, own = 0): number {
  return raisedBy(battle.setup.towers.force ?? 100, partyBonus(battle, 'towerDamage') + own);
}

function spreadOf(
  { catalogue }: Battle,
  modifiers: Modifiers,
): Pick<Weapon, 'splash' | 'targets' | 'critChance' | 'critDamage'> {
  return {
    splash: modifiers.splash ?? 0,
    targets: 1 + (modifiers.extraTargets ?? 0),
    critChance: modifiers.critChance ?? 0,
    critDamage: catalogue.heroTuning.critDamage + (modifiers.critDamage ?? 0),
  };
}

/** The percentage that `attackPerFoe` adds to a hero's attack right now. */
export function crowdBonusOf(battle: Battle, hero: HeroUnit): number {
  const { attackPerFoe } = hero.modifiers;
  if (!attackPerFoe) return 0;
  const foes = enemiesInSquare(battle, hero).length;
  return attackPerFoe * Math.min(foes, battle.catalogue.battleTuning.maxCountedFoes);
}

function heroWeapon(battle: Battle, unit: HeroUnit): Weapon {
  const { damageType, shot } = lookup(battle.catalogue.classes, unit.hero.class_id);
  return {
    origin: { kind: 'hero', id: unit.hero.hero_id },
    base: exactAttackOf(unit.stats),
    percents: [100 + crowdBonusOf(battle, unit)],
    type: damageType,
    shot: jobAttackOf(battle.catalogue, unit.hero)?.shot ?? shot,
    period: periodOf(attacksPerSecondOf(unit.stats)),
    ...spreadOf(battle, unit.modifiers),
    ...(unit.stance?.single && { splash: 0, targets: 1 }),
  };
}

function enemyWeapon(battle: Battle, enemy: Enemy): Weapon {
  const def = defOf(battle, enemy);
  const { attackPercent = 0, attackSpeed } = enemy.modifiers;
  const rage = enemy.rageSeconds * battle.catalogue.battleTuning.rage.damage;
  return {
    origin: { kind: 'enemy', id: def.id },
    base: def.damage + attackBonusOf(enemy.statuses),
    percents: [battle.setup.enemyScale.damage, 100 + attackPercent + rage],
    type: def.damageType,
    shot: def.shot,
    period: hastened(def.attacksPerSecond, attackSpeed),
    ...spreadOf(battle, enemy.modifiers),
  };
}

/** A tower's weapon under some modifiers of its own; a barracks has none. */
export function towerWeapon(battle: Battle, def: TowerDef, own: Modifiers): Weapon | undefined {
  if (!def.weapon) return undefined;
  const haste = partyBonus(battle, 'towerSpeed') + (own.attackSpeed ?? 0);
  return {
    origin: { kind: 'tower', id: def.id },
    base: def.weapon.damage,
    percents: [towerPowerOf(battle, own.attackPercent)],
    type: def.weapon.damageType,
    shot: def.weapon.shot,
    period: hastened(def.weapon.attacksPerSecond, haste),
    ...spreadOf(battle, own),
  };
}

export function soldierWeapon(
  battle: Battle,
  { defId, modifiers, holdings }: Pick<Soldier, 'defId' | 'modifiers' | 'holdings'>,
): Weapon {
  const def = lookup(battle.catalogue.soldiers, defId);
  const haste = partyBonus(battle, 'towerSpeed') + (modifiers.attackSpeed ?? 0);
  return {
    origin: holdings[0]?.origin ?? { kind: 'spell', id: def.id },
    base: def.damage,
    percents: [towerPowerOf(battle, modifiers.attackPercent)],
    type: 'physical',
    shot: null,
    period: hastened(def.attacksPerSecond, haste),
    ...spreadOf(battle, modifiers),
  };
}

export function weaponOf(battle: Battle, unit: Unit): Weapon | undefined {
  switch (unit.kind) {
    case 'hero':
      return heroWeapon(battle, unit);
    case 'enemy':
      return enemyWeapon(battle, unit);
    case 'soldier':
      return soldierWeapon(battle, unit);
    case 'tower':
      return towerWeapon(battle, lookup(battle.catalogue.towers, unit.defId), unit.modifiers);
    default:
      return undefined;
  }
}
