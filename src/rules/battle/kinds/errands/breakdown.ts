import { tileAt, type Point } from '../../../core/geometry';
import { phrase } from '../../../core/phrase';
import { isAlive } from '../../../effects/combatant';
import { describeModifiers } from '../../../effects/modifiers';
import type { Battle, BattleKind } from '../../battle';
import { ticksOf } from '../../clock';
import { releaseLock } from '../../combat/locks';
import type { Mark } from '../../mark';
import { positionOf, type HeroUnit } from '../../units';
import { taskOf, type Goal } from '../battleKind';
import type { PartDef } from './definitions';
import {
  attackers,
  errandTuning,
  heroesNear,
  holdBuff,
  isAttended,
  nearestWithin,
  percentDone,
  scented,
  tell,
  unitsOf,
} from './errand';
import {
  keepWavesComing,
  pursue,
  rout,
  springAmbush,
  ticksToNextWave,
  ticksToPursuit,
} from './onslaught';
import { atSites, besideWagon, isByWagon, nearestReachable, wayHome } from './sites';

export interface Part extends PartDef {
  stage: 'buried' | 'loose' | 'carried' | 'delivered' | 'fitted';
  /** Where it lies, or last lay. */
  at: Point;
  /** Of the digging while it is buried, and of the fitting once it is delivered. */
  workTicks: number;
  carrierId: number | null;
  liftedAt: number | null;
}

declare module '../battleKind' {
  interface Tasks {
    breakdown: { readonly parts: readonly Part[] };
  }
}

/** For this long after a blow, a hero lifts nothing and no work is done on the wagon. */
const FLINCH_TICKS = ticksOf(1);
/** In tiles from the wagon's side. */
const DELIVERY_REACH = 1.6;
/** In tiles from the wagon's centre: where the driver works, and where parts wait their turn. */
const WORKBENCH = { across: 1.9, down: 1.7, step: -1 };

export function partsOf(battle: Battle): readonly Part[] {
  return taskOf(battle, 'breakdown').parts;
}

function countAt(battle: Battle, ...stages: Part['stage'][]): number {
  return partsOf(battle).filter(({ stage }) => stages.includes(stage)).length;
}

function isMended(battle: Battle): boolean {
  return countAt(battle, 'fitted') === partsOf(battle).length;
}

function isCarrying(battle: Battle, hero: HeroUnit): boolean {
  return partsOf(battle).some(({ carrierId }) => carrierId === hero.id);
}

function carrierOf({ state }: Battle, part: Part): HeroUnit | undefined {
  return state.heroes.find(({ id }) => id === part.carrierId);
}

function isFlinching({ state }: Battle, { hurtAt }: { hurtAt: number }): boolean {
  return state.tick - hurtAt < FLINCH_TICKS;
}

function burden(battle: Battle, part: Part, hero: HeroUnit, isCarried: boolean): void {
  part.carrierId = isCarried ? hero.id : null;
  holdBuff(battle, hero, { id: part.id, modifiers: part.load }, isCarried);
}

function dig(battle: Battle, part: Part): void {
  if (isAttended(battle, part.at)) part.workTicks += 1;
  if (part.workTicks < ticksOf(part.digSeconds)) return;
  part.stage = 'loose';
  part.workTicks = 0;
}

/** Whoever lifts a part sets off home with it, until told otherwise. */
function lift(battle: Battle, part: Part): void {
  const { reach, breakdown } = errandTuning(battle);
  const hero = heroesNear(battle, part.at, reach).find(
    (each) => each.path.length === 0 && !isCarrying(battle, each) && !isFlinching(battle, each),
  );
  if (!hero || nearestWithin(attackers(battle), hero, breakdown.elbowRoom)) return;
  if (part.liftedAt === null) {
    const sprung = partsOf(battle).filter(({ liftedAt }) => liftedAt !== null).length;
    springAmbush(battle, part.at, breakdown.ambushes[sprung] ?? 0);
  }
  part.stage = 'carried';
  part.liftedAt = battle.state.tick;
  burden(battle, part, hero, true);
  releaseLock(battle, hero);
  hero.targetId = null;
  hero.path = wayHome(battle, hero).slice(1);
  tell(battle, 'progress', phrase('errand.breakdown.lifted'), hero);
}

/** A hero who drops it stops there, to fight for it. */
function carry(battle: Battle, part: Part, hero: HeroUnit): void {
  if (isAlive(hero) && isByWagon(battle, hero, DELIVERY_REACH)) {
    part.stage = 'delivered';
    burden(battle, part, hero, false);
    return tell(battle, 'triumph', phrase('errand.breakdown.delivered'), hero);
  }
  if (isAlive(hero) && hero.hurtAt < (part.liftedAt ?? 0)) return;
  part.stage = 'loose';
  part.at = nearestReachable(battle, hero);
  burden(battle, part, hero, false);
  if (hero.path.length > 0) hero.path = [tileAt(part.at)];
  tell(battle, 'setback', phrase('errand.breakdown.dropped'), hero);
}

/** One part at a time, and the one that has been started on first. */
function onWorkbench(battle: Battle): Part[] {
  const waiting = partsOf(battle).filter(({ stage }) => stage === 'delivered');
  return waiting.sort((a, b) => b.workTicks - a.workTicks);
}

function fit(battle: Battle): void {
  const { base } = battle.state;
  const [part] = onWorkbench(battle);
  if (!part || isFlinching(battle, base)) return;
  part.workTicks += 1;
  if (part.workTicks < ticksOf(errandTuning(battle).breakdown.fitSeconds)) return;
  part.stage = 'fitted';
  tell(battle, 'work', phrase('errand.breakdown.fitted'), benchAt(battle, 0));
}

function benchAt({ state: { base } }: Battle, place: number): Point {
  const { across, down, step } = WORKBENCH;
  return { x: base.x + unitsOf(across + place * step), y: base.y + unitsOf(down + place / 4) };
}

function markAfield(battle: Battle, part: Part): Mark[] {
  const { id, at, stage, workTicks } = part;
  const carrier = carrierOf(battle, part);
  if (carrier) return [{ ...positionOf(carrier), look: `${id}Carried`, carrierId: carrier.id }];
  const sought = {
    ...at,
    captions: [phrase(`errand.breakdown.part.${id}`), ...describeModifiers(part.load)],
    reach: unitsOf(errandTuning(battle).reach),
    isSought: true,
  };
  if (stage === 'loose') return [{ ...sought, look: id }];
  if (stage !== 'buried') return [];
  const progress = workTicks > 0 ? percentDone(workTicks, ticksOf(part.digSeconds)) : undefined;
  return [{ ...sought, look: `${id}Buried`, progress }];
}

function marksAtWagon(battle: Battle): Mark[] {
  const [part, ...waiting] = onWorkbench(battle);
  const bench = benchAt(battle, 0);
  if (!part) return [{ ...bench, look: 'driverWaiting', facing: -1 }];
  const progress = percentDone(part.workTicks, ticksOf(errandTuning(battle).breakdown.fitSeconds));
  const look = isFlinching(battle, battle.state.base) ? 'driverDucking' : 'driverWorking';
  return [
    { ...bench, look, facing: -1, progress },
    ...waiting.map(({ id }, place) => ({ ...benchAt(battle, place + 2), look: id })),
  ];
}

function goal(battle: Battle): Goal {
  const total = partsOf(battle).length;
  const brought = countAt(battle, 'delivered', 'fitted');
  if (brought < total) return { says: phrase('errand.breakdown.fetch'), done: brought, total };
  return { says: phrase('errand.breakdown.guard'), done: countAt(battle, 'fitted'), total };
}

/** Heroes dig up the wagon's parts and carry them home, where the driver fits them one by one. */
export const BREAKDOWN: BattleKind = {
  open(battle) {
    const parts = atSites(battle, errandTuning(battle).breakdown.parts).map(
      ({ thing, at }): Part => ({
        ...thing,
        stage: 'buried',
        at,
        workTicks: 0,
        carrierId: null,
        liftedAt: null,
      }),
    );
    return { kind: 'breakdown', parts };
  },
  isBegun: (battle) => partsOf(battle).some(({ at }) => isAttended(battle, at)),
  advance(battle) {
    for (const part of partsOf(battle)) {
      const carrier = carrierOf(battle, part);
      if (carrier) carry(battle, part, carrier);
      else if (part.stage === 'buried') dig(battle, part);
      else if (part.stage === 'loose') lift(battle, part);
    }
    fit(battle);
    if (isMended(battle)) return rout(battle);
    keepWavesComing(battle);
    pursue(battle);
  },
  hasHandsFull: isCarrying,
  preyOf(battle, enemy) {
    const carriers = partsOf(battle).flatMap((part) => carrierOf(battle, part) ?? []);
    return scented(battle, enemy, carriers);
  },
  steer: besideWagon,
  isFarFlung: true,
  keepsWaveOpen: () => true,
  ticksToNextWave,
  ticksToPursuit,
  isWon: isMended,
  isWagonLame: (battle) => !isMended(battle),
  goal,
  marks: (battle) => [
    ...partsOf(battle).flatMap((part) => markAfield(battle, part)),
    ...marksAtWagon(battle),
  ],
};
