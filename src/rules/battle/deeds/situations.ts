import { isWithin, TILE_UNITS } from '../../core/geometry';
import type { Situation } from '../../effects/vocabulary';
import { isAlive } from '../../effects/combatant';
import type { Battle } from '../battle';
import { defOf } from '../combat/qualities';
import { currentRift, isInSector } from '../ground/guardRing';
import type { Unit } from '../units';

/** How far company and the wagon reach. The words of both conditions give it in tiles. */
const NEAR = 3 * TILE_UNITS;

const SITUATIONS: Readonly<Record<Situation, (battle: Battle, unit: Unit) => boolean>> = {
  alone: ({ state }, unit) =>
    !state.heroes.some(
      (hero) => hero.id !== unit.id && isAlive(hero) && isWithin(hero, unit, NEAR),
    ),
  atRift(battle, unit) {
    const rift = currentRift(battle);
    return rift !== undefined && isInSector(battle, unit, rift);
  },
  byWagon: ({ state }, unit) => isWithin(unit, state.base, NEAR),
  walking: (_, unit) => unit.kind === 'hero' && unit.path.length > 0,
  flying: (battle, unit) => unit.kind === 'enemy' && defOf(battle, unit).flying,
  atWagon: (_, unit) => unit.kind === 'enemy' && unit.reachedBase,
  held: (_, unit) => unit.kind === 'enemy' && unit.blockerId !== null,
};

export function isInSituation(battle: Battle, unit: Unit, situation: Situation): boolean {
  return SITUATIONS[situation](battle, unit);
}
