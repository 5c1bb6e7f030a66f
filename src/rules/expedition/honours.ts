import { lowestBy } from '../core/numbers';
import { pickOne } from '../core/random';
import { honour, noteFigures, oweDeeds, strikeOffDeed, traitsOnOffer } from '../heroes/deeds';
import { canTakeScar, giveScar, type Figures, type NotedDeed } from '../heroes/renown';
import type { BattleSummary } from '../battle/summary';
import type { CommandRules } from './commandRule';
import type { ExpeditionCatalogue } from './definitions';
import { findHero, heroesOf, heroOf } from './party';
import { nodeStream, pendingOf } from './position';
import type { Expedition, RunHero, Visit } from './state';
import { openSpoils } from './anvil';

/** A hero as it went into a battle, whose level then set its goals, and what it did there. */
export interface Service {
  readonly heroId: string;
  readonly level: number;
  readonly hasFallen: boolean;
  readonly figures: Figures;
}

export interface Honour {
  readonly hero_id: string;
  readonly deed: NotedDeed;
}

/** Call before the summary is taken into the run. */
export function servicesOf(expedition: Expedition, { heroes, deeds }: BattleSummary): Service[] {
  return heroes.map(({ hero_id: heroId, is_dead }, index) => {
    const before = heroOf(expedition, heroId);
    const hasFallen = is_dead && !before.is_dead;
    return { heroId, level: before.level, hasFallen, figures: deeds?.[index] ?? {} };
  });
}

function scar(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  hero: RunHero,
): void {
  const possible = Object.values(catalogue.scars).filter(
    ({ id, fromFalling }) => fromFalling && canTakeScar(catalogue, hero, id),
  );
  if (possible.length === 0) return;
  const { id } = pickOne(nodeStream(draft, `scar of ${hero.hero_id}`), possible);
  giveScar(catalogue, hero, id);
  visit.granted_rewards.push({ kind: 'scar', hero_id: hero.hero_id, scar_id: id });
}

/**
 * Adds a victory to each hero's progress and scars the fallen. Gives the one to honour, if any: of
 * those owed a deed, the least honoured, and among equals the one whose deed is rarest.
 */
export function settleServices(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  services: readonly Service[],
  map_id: string | undefined,
): Honour | undefined {
  const setting = { host: 'field', party: heroesOf(draft) } as const;
  const worthy: Honour[] = [];
  for (const { heroId, level, hasFallen, figures } of services) {
    const hero = heroOf(draft, heroId);
    noteFigures(catalogue, hero, figures);
    if (hasFallen) scar(catalogue, draft, visit, hero);
    const deed = oweDeeds(catalogue, hero, { figures, level, map_id }, setting);
    if (deed) worthy.push({ hero_id: heroId, deed });
  }
  const honoursOf = ({ hero_id }: Honour): number => heroOf(draft, hero_id).traits.length;
  const fewest = Math.min(...worthy.map(honoursOf));
  const order = Object.keys(catalogue.deeds);
  return lowestBy(
    worthy.filter((each) => honoursOf(each) === fewest),
    ({ deed }) => order.indexOf(deed.deed_id),
  );
}

/** The traits that the pending deed offers. A stored deed that the catalogue has lost offers none. */
export function pendingTraitsOf(catalogue: ExpeditionCatalogue, expedition: Expedition): string[] {
  const { hero_id, deed } = pendingOf(expedition, 'deed');
  const hero = findHero(expedition, hero_id);
  const isKnown = hero && Object.hasOwn(catalogue.deeds, deed.deed_id);
  return isKnown ? traitsOnOffer(catalogue, hero, deed.deed_id) : [];
}

/** On to the rest of the victory's rewards. */
export function leaveDeed(catalogue: ExpeditionCatalogue, draft: Expedition): void {
  const { visit, picks } = pendingOf(draft, 'deed');
  openSpoils(catalogue, draft, visit, picks);
}

export const HONOUR_RULES: CommandRules<'chooseTrait'> = {
  chooseTrait: {
    during: ['deed'],
    refusal: (catalogue, expedition, { traitId }) =>
      traitId === null || pendingTraitsOf(catalogue, expedition).includes(traitId)
        ? null
        : 'noSuchChoice',
    apply(catalogue, draft, { traitId }) {
      const { visit, hero_id, deed } = pendingOf(draft, 'deed');
      strikeOffDeed(heroOf(draft, hero_id), deed);
      if (traitId !== null) {
        honour(catalogue, heroOf(draft, hero_id), deed, traitId);
        visit.granted_rewards.push({ kind: 'trait', hero_id, trait_id: traitId });
      }
      leaveDeed(catalogue, draft);
    },
  },
};
