import { fromPixels, isWithin, stepToward, type Point } from '../../core/geometry';
import { lookup } from '../../core/table';
import { isAlive } from '../../effects/combatant';
import { dismiss, enlist, livingEnemy, takeId, type Battle } from '../battle';
import { ticksOf, TICKS_PER_SECOND } from '../clock';
import { canBeLocked, lock, releaseLock } from '../combat/locks';
import { defOf, isStunned } from '../combat/qualities';
import { refreshUnit } from '../combat/refresh';
import { attackIfReady } from '../combat/shots';
import { chooseTargets, enemiesNear } from '../combat/targeting';
import { createBody, face, NEVER, placeAt, walkTo } from '../units';
import type { Enemy, Soldier, Tower } from '../units';
import { CORPSE_TICKS } from './enemies';

/** Where the members of a squad stand, in pixels from its rally point. */
const SQUAD_OFFSETS = [
  [0, -13],
  [-16, 9],
  [16, 9],
  [0, 24],
  [-28, -12],
  [28, -12],
] as const;
const SWORD_REACH = 12;

export function postOf(rally: Point, rank: number): Point {
  const [x, y] = SQUAD_OFFSETS[rank % SQUAD_OFFSETS.length] ?? [0, 0];
  return { x: rally.x + fromPixels(x), y: rally.y + fromPixels(y) };
}

export function recruit(
  battle: Battle,
  at: Point,
  orders: Pick<Soldier, 'defId' | 'towerId' | 'leavesAt' | 'post'>,
): Soldier {
  const soldier = enlist<Soldier>(battle, battle.state.soldiers, {
    kind: 'soldier',
    ...createBody(takeId(battle), 'party', at, 1),
    ...orders,
    heldId: null,
  });
  refreshUnit(battle, soldier);
  return soldier;
}

export function squadOf({ state }: Battle, tower: Tower): Soldier[] {
  return state.soldiers.filter((soldier) => soldier.towerId === tower.id);
}

export function discharge(battle: Battle, isLeaving: (soldier: Soldier) => boolean): void {
  const { state } = battle;
  for (const soldier of state.soldiers) {
    if (isLeaving(soldier)) releaseLock(battle, soldier);
  }
  state.soldiers = dismiss(battle, state.soldiers, isLeaving);
}

function respawnIfDue(battle: Battle, soldier: Soldier): void {
  const barracks = battle.state.towers.find((tower) => tower.id === soldier.towerId);
  const garrison = barracks && lookup(battle.catalogue.towers, barracks.defId).garrison;
  if (!garrison || battle.state.tick < soldier.diedAt + ticksOf(garrison.respawnSeconds)) return;
  soldier.hp = soldier.maxHp;
  soldier.diedAt = NEVER;
  placeAt(soldier, barracks);
}

/** It locks an enemy of its own if it can, and otherwise joins a fight near its post. */
function opponentOf(battle: Battle, soldier: Soldier): Enemy | undefined {
  const held = livingEnemy(battle, soldier.heldId);
  if (held) return held;
  const reach = fromPixels(battle.catalogue.battleTuning.soldierReach);
  if (!isWithin(soldier, soldier.post, 2 * reach)) return undefined;
  const near = enemiesNear(battle, soldier, soldier.post, reach);
  const free = near.filter((enemy) => canBeLocked(battle, enemy));
  const [chosen] = chooseTargets(free.length > 0 ? free : near, 'first', soldier);
  if (chosen && free.length > 0) lock(soldier, chosen);
  return chosen;
}

function act(battle: Battle, soldier: Soldier): void {
  const { speed, damage } = lookup(battle.catalogue.soldiers, soldier.defId);
  // The unarmed keep no post. Whatever brought them on the field leads them.
  if (damage === 0) return;
  const step = Math.round(fromPixels(speed) / TICKS_PER_SECOND);
  const enemy = opponentOf(battle, soldier);
  soldier.targetId = enemy?.id ?? null;
  if (!enemy) return walkTo(soldier, stepToward(soldier, soldier.post, step));
  const reach = fromPixels(defOf(battle, enemy).radius + SWORD_REACH);
  if (!isWithin(soldier, enemy, reach)) return walkTo(soldier, stepToward(soldier, enemy, step));
  face(soldier, enemy);
  attackIfReady(battle, soldier, enemy);
}

export function updateSoldiers(battle: Battle): void {
  const { state } = battle;
  if (state.soldiers.length === 0) return;
  for (const soldier of state.soldiers) {
    if (!isAlive(soldier)) respawnIfDue(battle, soldier);
    else if (!isStunned(battle, soldier)) act(battle, soldier);
  }
  discharge(battle, (soldier) => {
    if (soldier.leavesAt === null) return false;
    return state.tick >= (isAlive(soldier) ? soldier.leavesAt : soldier.diedAt + CORPSE_TICKS);
  });
}
