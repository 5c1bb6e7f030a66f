import { distanceSquared, fromPixels, isWithin, type Point } from '../../core/geometry';
import { lowestBy } from '../../core/numbers';
import type { Cast } from '../../effects/host';
import type { Battle } from '../battle';
import { defOf, resistsForcedMovement } from '../combat/qualities';
import { enemiesNear, inSight } from '../combat/targeting';
import { standingHeroes } from '../party';
import { isFixture, positionOf, type Enemy, type HeroUnit, type Unit } from '../units';
import type { ModuleAim, ModuleDef } from './definitions';
import { crewOf } from './posts';

type Aimed = Pick<Cast<Unit>, 'target' | 'ally' | 'point'>;

/** Enemies this near one another are a crowd. */
const CROWD = fromPixels(56);

/** Nothing nearer than this is worth hauling in. */
const ARMS_LENGTH = fromPixels(112);

/** A hero this near an enemy is in a fight. */
const FIGHTING = fromPixels(160);

function foesNear(battle: Battle, centre: Point, radius: number): Enemy[] {
  return enemiesNear(battle, battle.state.base, centre, radius);
}

function foesInReach(battle: Battle, { reach }: ModuleDef): Enemy[] {
  return inSight(battle, foesNear(battle, battle.state.base, fromPixels(reach)));
}

/** A fixture is shot at only when nothing else is about. */
function fightersFirst(foes: readonly Enemy[]): readonly Enemy[] {
  const fighters = foes.filter((foe) => !isFixture(foe));
  return fighters.length > 0 ? fighters : foes;
}

function fightingHeroes(battle: Battle): HeroUnit[] {
  return standingHeroes(battle).filter((hero) => foesNear(battle, hero, FIGHTING).length > 0);
}

function atFoe(target: Enemy | undefined): Aimed | undefined {
  return target && { target, point: positionOf(target) };
}

function atHero(ally: HeroUnit | undefined): Aimed | undefined {
  return ally && { ally, point: positionOf(ally) };
}

/** Shooters and healers come first. One that blows up on arrival is never helped on its way. */
function rearFoe(battle: Battle, def: ModuleDef): Enemy | undefined {
  const { base } = battle.state;
  const movable = foesInReach(battle, def).filter(
    (foe) =>
      !isWithin(foe, base, ARMS_LENGTH) &&
      !resistsForcedMovement(battle, foe) &&
      defOf(battle, foe).role !== 'breaker',
  );
  const shooters = movable.filter((foe) => defOf(battle, foe).shot !== null);
  return lowestBy(shooters.length > 0 ? shooters : movable, (foe) => -distanceSquared(foe, base));
}

export const MODULE_AIMS: Readonly<
  Record<ModuleAim, (battle: Battle, def: ModuleDef) => Aimed | undefined>
> = {
  wagon: () => ({}),
  surroundings: (battle, def) => (foesInReach(battle, def).length > 0 ? {} : undefined),
  strongestFoe: (battle, def) =>
    atFoe(lowestBy(fightersFirst(foesInReach(battle, def)), (foe) => -foe.hp)),
  weakestFoe: (battle, def) =>
    atFoe(lowestBy(fightersFirst(foesInReach(battle, def)), (foe) => foe.hp)),
  nearestFoe: (battle, def) =>
    atFoe(lowestBy(foesInReach(battle, def), (foe) => distanceSquared(foe, battle.state.base))),
  rearFoe: (battle, def) => atFoe(rearFoe(battle, def)),
  crowd(battle, def) {
    const foes = fightersFirst(foesInReach(battle, def));
    return atFoe(lowestBy(foes, (foe) => -foesNear(battle, foe, CROWD).length));
  },
  visitor: (battle, def) => atHero(crewOf(battle, def.id)),
  sturdiestHero(battle) {
    // Nobody is drawn onto a hero who cannot fight back.
    const ready = fightingHeroes(battle).filter(
      (hero) => !battle.kind.hasHandsFull?.(battle, hero),
    );
    return atHero(lowestBy(ready, (hero) => -hero.hp));
  },
  frailestHero: (battle) =>
    atHero(lowestBy(fightingHeroes(battle), (hero) => hero.hp / hero.maxHp)),
  farthestHero(battle, { reach }) {
    const { base } = battle.state;
    const afield = fightingHeroes(battle).filter(
      (hero) => !isWithin(hero, base, fromPixels(reach)),
    );
    return atHero(lowestBy(afield, (hero) => -distanceSquared(hero, base)));
  },
};
