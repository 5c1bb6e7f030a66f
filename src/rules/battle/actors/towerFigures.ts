import { lookup } from '../../core/table';
import type { Armour } from '../../effects/damage';
import { sumModifiers, type Modifiers } from '../../effects/modifiers';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { armourUnder } from '../combat/qualities';
import { buffModifiersOf, soldierHp } from '../combat/refresh';
import { towerRangeOf } from '../combat/targeting';
import { meanDamageOf, soldierWeapon, towerWeapon, type Weapon } from '../combat/weapons';
import type { TowerAbility, TowerDef } from '../definitions';
import type { Tower } from '../units';
import { squadSize } from './towers';

interface SquadFigures extends Armour {
  readonly count: number;
  readonly hp: number;
}

/** What a tower's menu shows. Damage is to one target, and for a barracks each soldier's. */
export interface TowerFigures {
  readonly damage: number;
  readonly attacksPerSecond: number;
  /** With critical hits. */
  readonly damagePerSecond: number;
  readonly critChance: number;
  readonly targets: number;
  /** Radii, in pixels. */
  readonly splash: number;
  readonly range: number;
  readonly soldiers: SquadFigures | null;
}

function weaponUnder(battle: Battle, def: TowerDef, modifiers: Modifiers): Weapon {
  const weapon = def.garrison
    ? soldierWeapon(battle, { defId: def.garrison.soldierId, modifiers, holdings: [] })
    : towerWeapon(battle, def, modifiers);
  if (!weapon) throw new Error(`The tower ${def.id} has neither a weapon nor a garrison`);
  return weapon;
}

function squadUnder(battle: Battle, def: TowerDef, modifiers: Modifiers): SquadFigures | null {
  if (!def.garrison) return null;
  const soldier = lookup(battle.catalogue.soldiers, def.garrison.soldierId);
  return {
    count: squadSize(battle, def),
    hp: soldierHp(battle, soldier.id, modifiers),
    ...armourUnder(soldier, modifiers),
  };
}

function figuresUnder(battle: Battle, def: TowerDef, modifiers: Modifiers): TowerFigures {
  const weapon = weaponUnder(battle, def, modifiers);
  const { targets, splash, critChance, critDamage } = weapon;
  const damage = meanDamageOf(weapon);
  const attacksPerSecond = TICKS_PER_SECOND / weapon.period;
  const withCrits = 1 + (critChance * (critDamage - 100)) / 10_000;
  return {
    damage,
    attacksPerSecond,
    damagePerSecond: damage * attacksPerSecond * withCrits,
    critChance,
    targets,
    splash,
    range: towerRangeOf(battle, def, { modifiers }),
    soldiers: squadUnder(battle, def, modifiers),
  };
}

/** The figures of a definition: newly built, or with `tower` as that tower is or would become. */
export function figuresOf(battle: Battle, def: TowerDef, tower?: Tower): TowerFigures {
  if (tower?.defId === def.id) return figuresUnder(battle, def, tower.modifiers);
  const buffs = tower ? buffModifiersOf(tower) : [];
  return figuresUnder(battle, def, sumModifiers([def.perks.modifiers, ...buffs]));
}

/** The figures that a tower would have once it has bought an ability. */
export function figuresWith(battle: Battle, tower: Tower, ability: TowerAbility): TowerFigures {
  const added = tower.abilities.includes(ability.id) ? undefined : ability.perks.modifiers;
  const def = lookup(battle.catalogue.towers, tower.defId);
  return figuresUnder(battle, def, sumModifiers([tower.modifiers, added]));
}
