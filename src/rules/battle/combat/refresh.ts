import { fromPixels } from '../../core/geometry';
import { percentOf, raisedBy } from '../../core/numbers';
import { lookup } from '../../core/table';
import type { Power } from '../../effects/combatant';
import { multiplyModifiers, sumModifiers, type Modifiers } from '../../effects/modifiers';
import { statusModifiersOf } from '../../effects/statuses';
import { holdingsOf } from '../../heroes/equipment';
import { rescaledHp, rescaleHeroHp } from '../../heroes/hero';
import { statsUnder } from '../../heroes/stats';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { partyBonus } from '../party';
import type { Buff, Enemy, HeroUnit, Soldier, Tower, Unit } from '../units';

/** However many slows an enemy is under, it keeps this share of its speed. */
const SLOWEST_PERCENT = 20;

export function buffModifiersOf({ buffs }: Unit): Modifiers[] {
  return buffs.map(({ modifiers, stacks }) => multiplyModifiers(modifiers, stacks));
}

function hold(unit: Unit, holdings: readonly Power[], ...others: (Modifiers | undefined)[]): void {
  unit.holdings = [...holdings, ...unit.powers];
  unit.modifiers = sumModifiers([
    ...unit.holdings.map(({ perks }) => perks.modifiers),
    ...buffModifiersOf(unit),
    statusModifiersOf(unit.statuses),
    ...others,
  ]);
}

function setMaxHp(unit: Unit, maxHp: number): void {
  if (maxHp === unit.maxHp) return;
  const health = { hp: unit.hp, maxHp: unit.maxHp };
  unit.hp =
    unit.kind === 'hero' ? rescaleHeroHp(unit.hero, health, maxHp) : rescaledHp(health, maxHp);
  unit.maxHp = maxHp;
}

function refreshHero({ catalogue, party }: Battle, unit: HeroUnit): void {
  const innate = lookup(catalogue.classes, unit.hero.class_id).modifiers;
  const holdings = holdingsOf(catalogue, unit.hero);
  hold(unit, holdings, innate, party.modifiers, unit.stance?.modifiers);
  unit.stats = statsUnder(catalogue, unit.hero, unit.modifiers);
  setMaxHp(unit, unit.stats.maxHp);
  const { str = 0 } = statusModifiersOf(unit.statuses) ?? {};
  if (str === 0) return;
  // Strength is already added to each hit of a card, so it does not raise card power as well.
  const withoutStrength = sumModifiers([unit.modifiers, { str: -str }]);
  const { cardPower } = statsUnder(catalogue, unit.hero, withoutStrength);
  unit.stats = { ...unit.stats, cardPower };
}

/** A range in units, from pixels: `max(1, (base + add) × scale)`. */
function reach(base: number, add = 0, percent = 0): number {
  return fromPixels(Math.max(1, ((base + add) * (100 + percent)) / 100));
}

function refreshEnemy({ catalogue, kind }: Battle, enemy: Enemy): void {
  const def = lookup(catalogue.enemies, enemy.defId);
  const own = [def, ...def.phases.slice(0, enemy.phase)].map(({ perks }): Power => ({
    origin: { kind: 'enemy', id: def.id },
    perks: def.boss && kind.drivesBosses ? { modifiers: perks.modifiers } : perks,
  }));
  const mutations = enemy.mutations.map((id): Power => ({
    origin: { kind: 'mutation', id },
    perks: lookup(catalogue.mutations, id).perks,
  }));
  hold(enemy, [...own, ...mutations]);

  const { moveSpeed = 0, ...bonus } = enemy.modifiers;
  const rage = enemy.rageSeconds * catalogue.battleTuning.rage.speed;
  const haste = enemy.rageSeconds > 0 ? Math.max(0, moveSpeed) + rage : moveSpeed;
  const unitsASecond = percentOf(fromPixels(def.speed), Math.max(SLOWEST_PERCENT, 100 + haste));
  enemy.speed = Math.max(1, Math.round(unitsASecond / TICKS_PER_SECOND));
  enemy.attackRange = reach(def.attackRange, bonus.attackReach, bonus.attackReachPercent);
  enemy.detectRange = reach(def.detectRange, bonus.detectReach, bonus.detectReachPercent);
}

/** What a tower always does, and the abilities bought for it. */
function towerHoldings({ catalogue }: Battle, tower: Tower): Power[] {
  const def = lookup(catalogue.towers, tower.defId);
  // In the order bought: a trigger's cooldown is kept under its place in this list.
  const bought = tower.abilities.flatMap((id) => def.abilities.filter((each) => each.id === id));
  return [def, ...bought].map(({ perks }) => ({ origin: { kind: 'tower', id: def.id }, perks }));
}

export function soldierHp(battle: Battle, soldierId: string, own: Modifiers): number {
  const bonus = partyBonus(battle, 'soldierHp') + (own.maxHpPercent ?? 0);
  return raisedBy(lookup(battle.catalogue.soldiers, soldierId).hp, bonus);
}

function refreshSoldier(battle: Battle, soldier: Soldier): void {
  const barracks = battle.state.towers.find((tower) => tower.id === soldier.towerId);
  hold(soldier, barracks ? towerHoldings(battle, barracks) : []);
  setMaxHp(soldier, soldierHp(battle, soldier.defId, soldier.modifiers));
}

/** Call when a hero's equipment changes or it falls, since what it wears may strengthen soldiers. */
export function refreshSoldiers(battle: Battle): void {
  for (const soldier of battle.state.soldiers) refreshSoldier(battle, soldier);
}

/** Works out again all that follows from a unit's perks, buffs and level. */
export function refreshUnit(battle: Battle, unit: Unit): void {
  switch (unit.kind) {
    case 'hero':
      return refreshHero(battle, unit);
    case 'enemy':
      return refreshEnemy(battle, unit);
    case 'soldier':
      return refreshSoldier(battle, unit);
    case 'tower':
      return hold(unit, towerHoldings(battle, unit));
    case 'base':
    case 'blockade':
      return hold(unit, []);
  }
}

/** A buff from the same source with the same modifiers is renewed, and stacks up to `mostStacks`. */
export function giveBuff(
  battle: Battle,
  unit: Unit,
  { origin, modifiers, until }: Omit<Buff, 'id' | 'stacks'>,
  mostStacks = 1,
): void {
  const key = `${origin.id}:${Object.entries(modifiers).join()}`;
  const held = unit.buffs.find((buff) => buff.id === key);
  if (held) {
    held.until = until;
    if (held.stacks >= mostStacks) return;
    held.stacks += 1;
  } else {
    unit.buffs.push({ id: key, origin, modifiers, until, stacks: 1 });
  }
  refreshUnit(battle, unit);
}

export function expireBuffs(battle: Battle, unit: Unit): void {
  const isOver = ({ until }: Buff): boolean => until !== null && until <= battle.state.tick;
  if (!unit.buffs.some(isOver)) return;
  unit.buffs = unit.buffs.filter((buff) => !isOver(buff));
  refreshUnit(battle, unit);
}
