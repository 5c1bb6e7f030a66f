import {
  centreOf,
  fromPixels,
  isWithin,
  stepToward,
  tileAt,
  type Point,
} from '../../../core/geometry';
import { cellOf, tileOfCell } from '../../../core/grid';
import { percentOf } from '../../../core/numbers';
import { NO_CELL, type FlowField } from '../../../core/pathfinding';
import { phrase, type Phrase } from '../../../core/phrase';
import { lookup } from '../../../core/table';
import { restoreHp } from '../../../effects/hits';
import { recruit } from '../../actors/soldiers';
import type { Battle } from '../../battle';
import { TICKS_PER_SECOND } from '../../clock';
import { isStunned } from '../../combat/qualities';
import { changeGold, standingHeroes } from '../../party';
import { positionOf, walkTo, type HeroUnit, type Soldier } from '../../units';
import type { Thanks } from './definitions';
import { errandTuning, holdBuff, nearestWithin, unitsOf } from './errand';
import { isByWagon } from './sites';

/** In tiles: how close a villager keeps to a hero, and from how near the wagon it runs there alone. */
const HEEL = 1;
const HOME_STRETCH = 3.5;

/** Villagers are as tough and as strong as this battle's enemies call for. */
export function bringOut(battle: Battle, defId: string, at: Point): Soldier {
  const { hp, damage } = battle.setup.enemyScale;
  const soldier = recruit(battle, at, {
    defId,
    towerId: null,
    leavesAt: null,
    post: positionOf(at),
  });
  const modifiers = { maxHpPercent: damage - 100, attackPercent: hp - 100 };
  holdBuff(battle, soldier, { id: defId, modifiers }, true);
  return soldier;
}

function guideOf(battle: Battle, villager: Soldier): HeroUnit | undefined {
  return nearestWithin(standingHeroes(battle), villager, errandTuning(battle).rescue.leash);
}

export function isStranded(battle: Battle, villager: Soldier): boolean {
  return !isByWagon(battle, villager, HOME_STRETCH) && !guideOf(battle, villager);
}

function walkDown(battle: Battle, villager: Soldier, field: FlowField): void {
  const { ground } = battle.terrain;
  const { speed } = lookup(battle.catalogue.soldiers, villager.defId);
  const next = field.next[cellOf(ground, tileAt(villager))] ?? NO_CELL;
  if (next === NO_CELL) return;
  const step = Math.round(fromPixels(speed) / TICKS_PER_SECOND);
  walkTo(villager, stepToward(villager, centreOf(tileOfCell(ground, next)), step));
}

export function followGuide(battle: Battle, villager: Soldier): void {
  const { open } = battle.terrain;
  if (isStunned(battle, villager)) return;
  if (isByWagon(battle, villager, HOME_STRETCH)) return walkDown(battle, villager, open.toBase());
  const guide = guideOf(battle, villager);
  if (!guide || isWithin(villager, guide, unitsOf(HEEL))) return;
  walkDown(battle, villager, open.toTile(tileAt(guide), tileAt(villager)));
}

function goldOf({ setup }: Battle, amount: number): number {
  return percentOf(amount, setup.enemyScale.gold);
}

export function describeThanks(battle: Battle, thanks: Thanks): Phrase {
  const key = `errand.rescue.thanks.${thanks.kind}`;
  if (thanks.kind === 'join') return phrase(key);
  const amount = thanks.kind === 'gold' ? goldOf(battle, thanks.amount) : thanks.amount;
  return phrase(key, { amount });
}

export function giveThanks(battle: Battle, thanks: Thanks, at: Point): void {
  const { base } = battle.state;
  switch (thanks.kind) {
    case 'gold':
      return changeGold(battle, goldOf(battle, thanks.amount), 'effect');
    case 'repair':
      return restoreHp(battle, base, percentOf(base.maxHp, thanks.amount));
    case 'heal':
      for (const hero of standingHeroes(battle)) {
        restoreHp(battle, hero, percentOf(hero.maxHp, thanks.amount));
      }
      return;
    case 'join':
      bringOut(battle, thanks.soldierId, at);
  }
}
