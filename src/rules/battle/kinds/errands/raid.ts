import type { Point } from '../../../core/geometry';
import { percentOf } from '../../../core/numbers';
import { phrase } from '../../../core/phrase';
import { pickSome, streamOf } from '../../../core/random';
import { describeModifiers, type Modifiers } from '../../../effects/modifiers';
import { placeFixture } from '../../actors/spawning';
import { livingEnemy, type Battle, type BattleKind } from '../../battle';
import { ticksOf } from '../../clock';
import { livingEnemies } from '../../combat/targeting';
import type { Mark } from '../../mark';
import type { Enemy } from '../../units';
import { taskOf } from '../battleKind';
import {
  attackers,
  errandTuning,
  heroesNear,
  holdBuff,
  tell,
  ticksFought,
  unitsOf,
} from './errand';
import {
  keepWavesComing,
  pursue,
  rout,
  sendRabble,
  ticksToNextWave,
  ticksToPursuit,
} from './onslaught';
import { atSites } from './sites';

interface Totem {
  readonly unitId: number;
  readonly enemyId: string;
  readonly boon: Modifiers;
  readonly at: Point;
  hasFallen: boolean;
}

declare module '../battleKind' {
  interface Tasks {
    raid: { readonly totems: readonly Totem[] };
  }
}

/** Far below what any hex could make up for. */
const WARD = { id: 'totem_ward', modifiers: { damageTaken: -1000 } };

function totemsOf(battle: Battle): readonly Totem[] {
  return taskOf(battle, 'raid').totems;
}

function fallenCount(battle: Battle): number {
  return totemsOf(battle).filter(({ hasFallen }) => hasFallen).length;
}

export function standingTotems(battle: Battle): Enemy[] {
  return totemsOf(battle).flatMap(({ unitId }) => livingEnemy(battle, unitId) ?? []);
}

function isWarded(battle: Battle, at: Point): boolean {
  return heroesNear(battle, at, errandTuning(battle).raid.reach).length === 0;
}

function isWon(battle: Battle): boolean {
  return fallenCount(battle) === totemsOf(battle).length;
}

function topple(battle: Battle, totem: Totem): void {
  const { growth, stunSeconds } = errandTuning(battle).raid;
  totem.hasFallen = true;
  for (const enemy of attackers(battle)) {
    enemy.stunnedUntil = Math.max(enemy.stunnedUntil, battle.state.tick + ticksOf(stunSeconds));
  }
  tell(battle, 'triumph', phrase('errand.raid.fallen'), totem.at);
  for (const other of standingTotems(battle)) {
    const gain = percentOf(other.maxHp, growth);
    other.maxHp += gain;
    other.hp += gain;
    tell(battle, 'alarm', phrase('errand.raid.grows'), other);
  }
}

/** The totems take turns, so that enemies come in a trickle and not all at once. */
function sendInTurn(battle: Battle, totem: Totem, order: number): void {
  const period = ticksOf(errandTuning(battle).raid.sendSeconds);
  const turn = Math.floor((period * order) / totemsOf(battle).length);
  if (ticksFought(battle) % period === turn) sendRabble(battle, totem.at, 1 + fallenCount(battle));
}

function bless(battle: Battle, { unitId, enemyId, boon, hasFallen }: Totem): void {
  const buff = { id: enemyId, modifiers: boon };
  for (const enemy of livingEnemies(battle)) {
    if (enemy.id !== unitId) holdBuff(battle, enemy, buff, !hasFallen);
  }
}

function marksOfTotem(battle: Battle, { at, boon, unitId }: Totem): Mark[] {
  if (!livingEnemy(battle, unitId)) return [{ ...at, look: 'totemStump' }];
  const captions = [phrase('errand.raid.boon'), ...describeModifiers(boon)];
  const reach = unitsOf(errandTuning(battle).raid.reach);
  const ward: Mark[] = isWarded(battle, at) ? [{ x: at.x, y: at.y + 1, look: 'totemWard' }] : [];
  return [
    { ...at, look: `totemFires${fallenCount(battle)}`, captions, reach, isSought: true },
    ...ward,
  ];
}

/** Totems strengthen and send enemies until heroes walk out and break them. */
export const RAID: BattleKind = {
  open(battle) {
    const { totems, count } = errandTuning(battle).raid;
    const chosen = pickSome(streamOf(battle.setup.seed, 'totems'), totems, count);
    const raised = atSites(battle, chosen).map(({ thing, at }): Totem => {
      const unit = placeFixture(battle, thing.enemyId, at);
      holdBuff(battle, unit, WARD, true);
      return { ...thing, unitId: unit.id, at, hasFallen: false };
    });
    return { kind: 'raid', totems: raised };
  },
  isBegun: (battle) => totemsOf(battle).some(({ at }) => !isWarded(battle, at)),
  advance(battle) {
    totemsOf(battle).forEach((totem, order) => {
      const unit = livingEnemy(battle, totem.unitId);
      if (unit) {
        holdBuff(battle, unit, WARD, isWarded(battle, totem.at));
        sendInTurn(battle, totem, order);
      } else if (!totem.hasFallen) {
        topple(battle, totem);
      }
      bless(battle, totem);
    });
    if (isWon(battle)) return rout(battle);
    keepWavesComing(battle);
    pursue(battle);
  },
  hides: (_battle, { buffs }) => buffs.some(({ origin }) => origin.id === WARD.id),
  isFarFlung: true,
  keepsWaveOpen: () => true,
  ticksToNextWave,
  ticksToPursuit,
  isWon,
  goal: (battle) => ({
    says: phrase('errand.raid.goal'),
    done: fallenCount(battle),
    total: totemsOf(battle).length,
  }),
  marks: (battle) => totemsOf(battle).flatMap((totem) => marksOfTotem(battle, totem)),
};
