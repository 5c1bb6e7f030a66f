import { setAsideCardsOf } from '../../cards/piles';
import { percentOf } from '../../core/numbers';
import { isAlive } from '../../effects/combatant';
import { restoreHp } from '../../effects/hits';
import type { Hit } from '../../effects/host';
import { announce, enqueue } from '../../effects/queue';
import { noStatuses } from '../../effects/statuses';
import { gainExp } from '../../heroes/hero';
import { spawnOffspring } from '../actors/spawning';
import type { Battle } from '../battle';
import type { EnemyDef } from '../definitions';
import { comesThroughRift } from '../ground/guardRing';
import { announceToParty, changeGold, partyBonus, standingHeroes } from '../party';
import { wearGuard } from '../showdown/guard';
import { positionOf, type Defender, type Enemy, type Unit } from '../units';
import { carryFraction } from '../../effects/fractions';
import { breakLockOn, releaseLock } from './locks';
import { defOf, offspringOf } from './qualities';
import { refreshSoldiers, refreshUnit } from './refresh';

/** The killer gains it all and every other standing hero a share, so that supports keep up. */
function shareExp(battle: Battle, killer: Unit, exp: number): void {
  const { catalogue } = battle;
  for (const unit of standingHeroes(battle)) {
    const share = unit === killer ? exp : Math.ceil((exp * catalogue.heroTuning.assistExp) / 100);
    const gained = carryFraction(
      unit,
      'exp',
      (share * (100 + (unit.modifiers.expGain ?? 0))) / 100,
    );
    const levels = gainExp(catalogue, unit.hero, gained, unit.modifiers);
    if (levels === 0) continue;
    refreshUnit(battle, unit);
    battle.emit({ type: 'levelledUp', unitId: unit.id, level: unit.hero.level });
    for (let level = 0; level < levels; level += 1) announce(battle, 'levelUp', { source: unit });
  }
}

/** Takes an enemy out of the fight, whether it died or got away. */
export function retire(battle: Battle, enemy: Enemy): void {
  breakLockOn(battle, enemy);
  enemy.hp = 0;
  enemy.state = 'dead';
  enemy.diedAt = battle.state.tick;
}

export function noteLeak(battle: Battle, enemy: Enemy): void {
  if (enemy.reachedBase) return;
  enemy.reachedBase = true;
  battle.emit({ type: 'leaked', unitId: enemy.id, enemyId: enemy.defId });
}

function bountyOf(battle: Battle, def: EnemyDef): number {
  const usual = Math.round((def.gold * battle.setup.enemyScale.gold) / 100);
  const raised = (usual * (100 + partyBonus(battle, 'goldFind'))) / 100;
  return carryFraction(battle.state.base, 'gold', raised);
}

/** For an enemy that is beaten without being slain. */
export function payBounty(battle: Battle, def: EnemyDef, victor: Unit): void {
  changeGold(battle, bountyOf(battle, def), 'kill');
  shareExp(battle, victor, percentOf(def.exp, battle.setup.enemyScale.exp));
}

function killEnemy(battle: Battle, enemy: Enemy, killer: Unit): void {
  const def = defOf(battle, enemy);
  const scale = battle.setup.enemyScale;
  const gold = enemy.summoned ? 0 : bountyOf(battle, def);
  const at = positionOf(enemy);
  retire(battle, enemy);
  battle.emit({ type: 'enemyKilled', unitId: enemy.id, enemyId: def.id, at, gold });
  changeGold(battle, gold, 'kill');
  if (!enemy.summoned) shareExp(battle, killer, percentOf(def.exp, scale.exp));
  const offspring = offspringOf(battle, enemy);
  if (offspring) spawnOffspring(battle, enemy, offspring);
  battle.kind.killed?.(battle, enemy);
}

function knockDown(battle: Battle, defender: Defender): void {
  releaseLock(battle, defender);
  defender.diedAt = battle.state.tick;
  defender.targetId = null;
  defender.block = 0;
  defender.statuses = noStatuses();
  refreshUnit(battle, defender);
  if (defender.kind !== 'hero') return;
  defender.path = [];
  refreshSoldiers(battle);
  setAsideCardsOf(battle.state.piles, defender.id);
  battle.emit({ type: 'heroDown', unitId: defender.id });
  announceToParty(battle, 'allyDown');
}

function advancePhase(battle: Battle, boss: Enemy): void {
  const phase = defOf(battle, boss).phases[boss.phase];
  if (!phase || boss.hp * 100 > boss.maxHp * phase.belowPercent) return;
  boss.phase += 1;
  refreshUnit(battle, boss);
  battle.emit({ type: 'bossPhase', unitId: boss.id, phase: boss.phase });
  enqueue(battle, phase.onEnter, { source: boss, origin: { kind: 'enemy', id: boss.defId } });
  advancePhase(battle, boss);
}

function noteWagonHit(battle: Battle, attacker: Unit, amount: number): void {
  battle.emit({ type: 'baseHurt', amount, throughRift: comesThroughRift(battle, attacker) });
  if (attacker.kind === 'enemy') noteLeak(battle, attacker);
  announceToParty(battle, 'wagonHurt', attacker);
}

/** All that follows in the field from a hit having landed. */
export function afterHit(
  battle: Battle,
  { source, target, kind, origin }: Hit<Unit>,
  hpLost: number,
): void {
  const { lifesteal } = source.modifiers;
  if (lifesteal && kind === 'attack') {
    restoreHp(battle, source, carryFraction(source, 'lifesteal', (hpLost * lifesteal) / 100));
  }
  if (hpLost > 0) target.hurtAt = battle.state.tick;
  switch (target.kind) {
    case 'enemy':
      if (isAlive(target)) wearGuard(battle, target, origin, hpLost);
      return isAlive(target) ? advancePhase(battle, target) : killEnemy(battle, target, source);
    case 'hero':
    case 'soldier':
      return isAlive(target) ? undefined : knockDown(battle, target);
    case 'base':
      return noteWagonHit(battle, source, hpLost);
  }
}
