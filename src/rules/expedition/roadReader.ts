import { FIELD_WORDING } from '../battle/operations/fieldOperations';
import { raisedBy, sumOf } from '../core/numbers';
import type { Reader } from '../effects/operationRule';
import { scaleOf } from '../effects/scaling';
import { modifiersOf, statsOf } from '../heroes/stats';
import type { ExpeditionCatalogue } from './definitions';
import { heroesOf, heroOf, relicModifiers, standingHeroes } from './party';
import type { Expedition } from './state';

/**
 * Reads a card with the figures that it would have if a battle began now: with its hero's power, or
 * with the party's for a tactic or a module, whose `heroId` is `null`.
 */
export function roadReader(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  heroId: string | null,
): Reader {
  const relics = relicModifiers(catalogue, expedition);
  if (heroId !== null) {
    const hero = heroOf(expedition, heroId);
    const { cardPower } = statsOf(catalogue, hero, relics);
    const modifiers = modifiersOf(catalogue, hero, relics);
    return { ...FIELD_WORDING, scale: (what) => scaleOf(cardPower, modifiers, what) };
  }
  const heroes = heroesOf(expedition);
  const total = sumOf(heroes, (hero) => statsOf(catalogue, hero, relics).cardPower);
  const ownSpellPower = sumOf(
    standingHeroes(expedition),
    (hero) => modifiersOf(catalogue, hero).spellPower ?? 0,
  );
  const power = raisedBy(
    Math.floor(total / heroes.length),
    (relics.spellPower ?? 0) + ownSpellPower,
  );
  return { ...FIELD_WORDING, scale: (what) => scaleOf(power, relics, what) };
}
