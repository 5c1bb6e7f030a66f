import { percentOf } from '../../core/numbers';
import { find } from '../../core/table';
import type { Origin } from '../../effects/vocabulary';
import { livingEnemy, type Battle } from '../battle';
import { ticksOf } from '../clock';
import type { Enemy } from '../units';

/** A showdown is fought with a deck, so a battle without cards has no guards. */
export function hasGuard({ catalogue, setup }: Battle, enemy: Enemy): boolean {
  return setup.cards !== null && find(catalogue.showdowns, enemy.defId) !== undefined;
}

export function guardStrengthOf({ catalogue }: Battle, boss: Enemy): number {
  return Math.max(1, percentOf(boss.maxHp, catalogue.showdownTuning.guardPercent));
}

/** The boss that can be challenged now, if there is one. */
export function reelingBoss(battle: Battle): Enemy | undefined {
  const { guard, tick } = battle.state;
  const grace = guard.challengerId === null ? 0 : battle.catalogue.showdownTuning.graceSeconds;
  if (!guard.broken || tick >= guard.reelsUntil + ticksOf(grace)) return undefined;
  return livingEnemy(battle, guard.broken.bossId);
}

/** Rage ignores a stun, so the boss is also kept from acting. */
export function stagger(boss: Enemy, until: number): void {
  boss.stunnedUntil = until;
  boss.castingUntil = until;
}

function breakGuard(battle: Battle, boss: Enemy): void {
  const { state } = battle;
  state.guard.broken = { bossId: boss.id, phase: boss.phase };
  state.guard.reelsUntil = state.tick + ticksOf(battle.catalogue.showdownTuning.reelSeconds);
  stagger(boss, state.guard.reelsUntil);
  battle.emit({ type: 'guardBroken', unitId: boss.id });
}

/** What a hit that an enemy has lived through does to its guard. */
export function wearGuard(battle: Battle, enemy: Enemy, origin: Origin, hpLost: number): void {
  const { guard } = battle.state;
  if (guard.broken || !hasGuard(battle, enemy)) return;
  guard.wear += hpLost * (origin.kind === 'card' ? battle.catalogue.showdownTuning.cardWear : 1);
  if (guard.wear >= guardStrengthOf(battle, enemy)) breakGuard(battle, enemy);
}
