// Whom the cards belong to in the field.
import type { CardDef, CardFace } from '../cards/card';
import type { CardTable } from '../cards/dealer';
import type { Combatant } from '../effects/combatant';
import { isTactic } from '../effects/conditions';
import type { Cast } from '../effects/host';
import type { Battle } from './battle';
import { standingHeroes } from './party';
import type { HeroUnit, Unit } from './units';

/** A card that is made goes to a hero who could own it, and to one who is involved before others. */
function ownerFor(battle: Battle, card: CardDef, cast: Cast<Combatant>): number | null {
  if (isTactic(card.kind)) return null;
  const standing = standingHeroes(battle);
  const fitting = standing.filter(({ hero }) => [hero.class_id, hero.job_id].includes(card.owner));
  const heroes = card.owner !== null && fitting.length > 0 ? fitting : standing;
  const involved = [cast.ally, cast.source, cast.target].find((unit) =>
    heroes.some(({ id }) => id === unit?.id),
  );
  return (involved ?? heroes[0])?.id ?? null;
}

/** A class card acts from its hero, and a tactic or spell from the base. */
export function casterOf(battle: Battle, ownerId: number | null): Unit {
  return battle.units.get(ownerId ?? battle.state.base.id) ?? battle.state.base;
}

export function cardTableOf(battle: Battle): CardTable<Unit> {
  return {
    host: () => battle,
    casterOf: (ownerId) => casterOf(battle, ownerId),
    ownerFor: (card, cast) => ownerFor(battle, card, cast),
  };
}

/** The standing hero who would play a duo's other part. */
export function partnerFor(battle: Battle, { partner }: CardFace): HeroUnit | undefined {
  if (partner === undefined) return undefined;
  return standingHeroes(battle).find(({ hero }) => hero.class_id === partner);
}

/** Why a duo cannot be played now, if it cannot. */
export function duoRefusal(battle: Battle, face: CardFace): 'partnerDown' | 'handsFull' | null {
  if (face.partner === undefined) return null;
  const partner = partnerFor(battle, face);
  if (!partner) return 'partnerDown';
  return battle.kind.hasHandsFull?.(battle, partner) ? 'handsFull' : null;
}
