import { raisedBy } from '../../core/numbers';
import { pickOne } from '../../core/random';
import { enqueue, settle } from '../../effects/queue';
import { livingUnit, type Battle } from '../battle';
import { ticksOf } from '../clock';
import { defOf, isStunned } from '../combat/qualities';
import { standingHeroes } from '../party';
import { reelingBoss } from '../showdown/guard';
import type { Enemy, Unit } from '../units';
import type { BossPower } from './definitions';
import { bossFightOf, type BossFight } from './fight';
import { originOf } from './grips/gripRule';
import { closeIn, grippingOf, letGo, ruleOf, windUpGrip } from './grips/grips';

export function powersOf(battle: Battle, boss: Enemy): readonly BossPower[] {
  const { powers } = defOf(battle, boss);
  const { extraPowers } = battle.setup;
  return extraPowers ? [...powers, ...extraPowers] : powers;
}

export function unbrokenPowersOf(battle: Battle, boss: Enemy): BossPower[] {
  return powersOf(battle, boss).filter(({ id }) => !boss.brokenPowers.includes(id));
}

/** In whole seconds. */
export function waitOf(battle: Battle, boss: Enemy, power: BossPower): number {
  return raisedBy(power.every, -boss.phase * battle.catalogue.battleTuning.boss.phaseHaste);
}

function schedule(battle: Battle, fight: BossFight, boss: Enemy, power: BossPower): void {
  fight.dueAt[power.id] = battle.state.tick + ticksOf(waitOf(battle, boss, power));
}

function anyHero(battle: Battle): Unit {
  return pickOne(battle.random, standingHeroes(battle));
}

function runEffects(
  battle: Battle,
  fight: BossFight,
  boss: Enemy,
  power: BossPower,
  target: Unit,
): void {
  const { state } = battle;
  const lastId = state.nextId;
  enqueue(battle, power.effects, { source: boss, target, origin: originOf(boss) });
  settle(battle);
  const marked = state.areas.filter(({ id }) => id > lastId);
  fight.areaIds[power.id]?.push(...marked.map(({ id }) => id));
  const longest = Math.max(0, ...marked.map(({ ticksLeft }) => ticksLeft));
  fight.restsUntil = state.tick + longest + ticksOf(battle.catalogue.battleTuning.boss.rest);
}

function startPower(battle: Battle, fight: BossFight, boss: Enemy, power: BossPower): void {
  schedule(battle, fight, boss, power);
  fight.areaIds[power.id] = [];
  if (power.grip) {
    fight.grip = windUpGrip(battle, boss, power.id, power.grip);
    if (!fight.grip) return;
  } else {
    const left = power.volley?.count ?? 1;
    fight.volley = { powerId: power.id, heroId: anyHero(battle).id, left, at: battle.state.tick };
  }
  battle.emit({ type: 'powerUsed', unitId: boss.id, powerId: power.id });
}

function advanceVolley(battle: Battle, fight: BossFight, boss: Enemy, power: BossPower): void {
  const { volley } = fight;
  if (volley?.powerId !== power.id || battle.state.tick < volley.at) return;
  runEffects(battle, fight, boss, power, livingUnit(battle, volley.heroId) ?? anyHero(battle));
  volley.left -= 1;
  volley.at = battle.state.tick + ticksOf(power.volley?.gap ?? 0);
  if (volley.left === 0) fight.volley = null;
}

function advanceGrip(battle: Battle, fight: BossFight, boss: Enemy, power: BossPower): void {
  const gripping = fight.grip?.powerId === power.id ? grippingOf(battle) : undefined;
  if (!gripping) return;
  if (gripping.grip.ticksToBite > 0) {
    if (!closeIn(gripping)) return;
    runEffects(battle, fight, boss, power, anyHero(battle));
  }
  const rule = ruleOf(gripping.def);
  if (!rule.takesEffort || !isStunned(battle, boss)) gripping.grip.heldTicks += 1;
  if (rule.hold(gripping)) return;
  letGo(gripping);
  fight.grip = null;
  schedule(battle, fight, boss, power);
}

/** The power that has waited longest. A boss winds up one at a time, and none while it reels. */
function duePower(battle: Battle, fight: BossFight, boss: Enemy): BossPower | undefined {
  const { tick } = battle.state;
  const isBusy = fight.volley !== null || (fight.grip?.ticksToBite ?? 0) > 0;
  if (isBusy || tick < fight.restsUntil || isStunned(battle, boss)) return undefined;
  const dueAt = ({ id }: BossPower): number => fight.dueAt[id] ?? tick;
  return unbrokenPowersOf(battle, boss)
    .filter((power) => dueAt(power) <= tick && power.id !== fight.grip?.powerId)
    .sort((a, b) => dueAt(a) - dueAt(b))[0];
}

/** A broken guard spoils what was being wound up. A grip is tried again once the boss recovers. */
function spoilWindUp(battle: Battle, fight: BossFight): void {
  fight.volley = null;
  if (!fight.grip || fight.grip.ticksToBite === 0) return;
  fight.dueAt[fight.grip.powerId] = battle.state.tick;
  undoPower(battle, fight.grip.powerId);
}

export function advancePowers(battle: Battle, fight: BossFight, boss: Enemy): void {
  const isReeling = reelingBoss(battle) === boss;
  if (isReeling) spoilWindUp(battle, fight);
  const due =
    !isReeling && standingHeroes(battle).length > 0 ? duePower(battle, fight, boss) : undefined;
  if (due) startPower(battle, fight, boss, due);
  for (const power of powersOf(battle, boss)) {
    if (standingHeroes(battle).length === 0) return;
    advanceVolley(battle, fight, boss, power);
    advanceGrip(battle, fight, boss, power);
  }
}

/** Calls off what a power has under way, and gives back what it holds. */
export function undoPower(battle: Battle, powerId: string): void {
  const { state } = battle;
  const fight = bossFightOf(battle);
  if (!fight) return;
  const marked = fight.areaIds[powerId] ?? [];
  state.areas = state.areas.filter(({ id }) => !marked.includes(id));
  if (fight.volley?.powerId === powerId) fight.volley = null;
  const gripping = grippingOf(battle);
  if (gripping?.grip.powerId !== powerId) return;
  letGo(gripping);
  fight.grip = null;
}

/** Ends one of a boss's powers for good. One that it lacks, or has lost already, changes nothing. */
export function breakPower(battle: Battle, boss: Enemy, powerId: string): void {
  if (!unbrokenPowersOf(battle, boss).some(({ id }) => id === powerId)) return;
  boss.brokenPowers = [...boss.brokenPowers, powerId];
  undoPower(battle, powerId);
  battle.emit({ type: 'powerBroken', unitId: boss.id, powerId });
}
