import { fromPixels, isWithin, type Point } from '../../../core/geometry';
import { percentOf, raisedBy } from '../../../core/numbers';
import { phrase } from '../../../core/phrase';
import { isAlive } from '../../../effects/combatant';
import type { Battle, BattleKind } from '../../battle';
import { ticksOf } from '../../clock';
import type { Mark } from '../../mark';
import { moduleLightOf } from '../../modules/modules';
import { partyBonus, standingHeroes } from '../../party';
import { positionOf } from '../../units';
import { taskOf, type Darkness, type Light } from '../battleKind';
import { brazierPlaces } from './brazierPlaces';
import {
  attackers,
  errandTuning,
  holdBuff,
  isAttended,
  percentDone,
  secondsOf,
  tell,
  ticksFought,
  unitsOf,
} from './errand';
import { keepWavesComing, rout, sendRabble, ticksToNextWave } from './onslaught';

export interface Brazier {
  readonly at: Point;
  /** The ticks that it will burn for. */
  fuel: number;
  coldTicks: number;
}

declare module '../battleKind' {
  interface Tasks {
    night: { readonly braziers: readonly Brazier[]; hasDawned: boolean };
  }
}

/** Below this percentage of its fuel a brazier gutters, and its light begins to shrink. */
const LOW_FUEL = 35;
/** The sky pales for this long. The dark hides as much until it is over. */
const TWILIGHT_TICKS = ticksOf(12);

export function braziersOf(battle: Battle): readonly Brazier[] {
  return taskOf(battle, 'night').braziers;
}

function fullFuel(battle: Battle): number {
  return ticksOf(errandTuning(battle).night.burnSeconds);
}

function ticksToDawn(battle: Battle): number {
  return ticksOf(errandTuning(battle).night.dawnSeconds) - ticksFought(battle);
}

function hasDawned(battle: Battle): boolean {
  return taskOf(battle, 'night').hasDawned;
}

function wagonRadius(battle: Battle): number {
  const usual = unitsOf(errandTuning(battle).night.light.wagon);
  const lit = Math.max(usual, fromPixels(moduleLightOf(battle)));
  return raisedBy(lit, partyBonus(battle, 'wagonLight'));
}

function brazierRadius(battle: Battle, { fuel }: Brazier): number {
  if (fuel === 0) return 0;
  const { brazier, embers } = errandTuning(battle).night.light;
  const strength = Math.min(1, fuel / percentOf(fullFuel(battle), LOW_FUEL));
  return unitsOf(embers + (brazier - embers) * strength);
}

function isDark(battle: Battle, point: Point): boolean {
  const { base, heroes } = battle.state;
  const torch = unitsOf(errandTuning(battle).night.light.hero);
  return !(
    isWithin(point, base, wagonRadius(battle)) ||
    heroes.some((hero) => isAlive(hero) && isWithin(point, hero, torch)) ||
    braziersOf(battle).some(
      (each) => each.fuel > 0 && isWithin(point, each.at, brazierRadius(battle, each)),
    )
  );
}

function stoke(battle: Battle, brazier: Brazier): void {
  const full = fullFuel(battle);
  const armful = Math.ceil(full / ticksOf(errandTuning(battle).night.stokeSeconds));
  if (brazier.fuel === 0) tell(battle, 'progress', phrase('errand.night.lit'), brazier.at);
  brazier.fuel = Math.min(full, brazier.fuel + armful);
  brazier.coldTicks = 0;
}

function burnDown(battle: Battle, brazier: Brazier): void {
  if (brazier.fuel === 1) tell(battle, 'setback', phrase('errand.night.out'), brazier.at);
  if (brazier.fuel > 0) {
    brazier.fuel -= 1;
    return;
  }
  brazier.coldTicks += 1;
  const period = ticksOf(errandTuning(battle).night.breedSeconds);
  if (brazier.coldTicks % period === 0) sendRabble(battle, brazier.at, 1);
}

function markOf(battle: Battle, { at, fuel }: Brazier): Mark {
  const reach = unitsOf(errandTuning(battle).reach);
  if (fuel === 0) {
    return {
      ...at,
      look: 'brazierCold',
      captions: [phrase('errand.night.cold'), phrase('errand.night.breeds')],
      reach,
      isSought: true,
    };
  }
  const progress = percentDone(fuel, fullFuel(battle));
  if (progress >= LOW_FUEL) return { ...at, look: 'brazier', progress };
  const captions = [phrase('errand.night.low')];
  return { ...at, look: 'brazierLow', progress, captions, reach, isSought: true };
}

function darkness(battle: Battle): Darkness | null {
  if (hasDawned(battle)) return null;
  const { base } = battle.state;
  const torch = unitsOf(errandTuning(battle).night.light.hero);
  const lights: Light[] = [
    { ...positionOf(base), radius: wagonRadius(battle) },
    ...standingHeroes(battle).map((hero) => ({
      ...positionOf(hero),
      radius: torch,
      bearerId: hero.id,
    })),
    ...braziersOf(battle).map((each) => ({ ...each.at, radius: brazierRadius(battle, each) })),
  ];
  const twilight = percentDone(Math.max(0, TWILIGHT_TICKS - ticksToDawn(battle)), TWILIGHT_TICKS);
  return { lights, twilight };
}

/** Enemies hurry unseen through the dark, and come out of it wherever a brazier has gone cold. */
export const NIGHT: BattleKind = {
  open(battle) {
    const shares = errandTuning(battle).night.braziers;
    const braziers = brazierPlaces(battle, shares.length).map((at, index) => ({
      at,
      fuel: percentOf(fullFuel(battle), shares[index] ?? 0),
      coldTicks: 0,
    }));
    return { kind: 'night', braziers, hasDawned: false };
  },
  isBegun: (battle) =>
    braziersOf(battle).some(({ at, fuel }) => fuel === 0 && isAttended(battle, at)),
  advance(battle) {
    if (ticksToDawn(battle) <= 0) {
      taskOf(battle, 'night').hasDawned = true;
      return rout(battle);
    }
    for (const brazier of braziersOf(battle)) {
      if (isAttended(battle, brazier.at)) stoke(battle, brazier);
      else burnDown(battle, brazier);
    }
    const prowl = { id: 'prowl', modifiers: errandTuning(battle).night.prowl };
    for (const enemy of attackers(battle)) holdBuff(battle, enemy, prowl, isDark(battle, enemy));
    keepWavesComing(battle);
  },
  hides: (battle, enemy) => !hasDawned(battle) && isDark(battle, enemy),
  isFarFlung: true,
  keepsWaveOpen: () => true,
  ticksToNextWave,
  isWon: hasDawned,
  goal(battle) {
    const total = errandTuning(battle).night.dawnSeconds;
    const seconds = secondsOf(ticksToDawn(battle));
    return { says: phrase('errand.night.goal', { seconds }), done: total - seconds, total };
  },
  marks: (battle) => braziersOf(battle).map((brazier) => markOf(battle, brazier)),
  darkness,
};
