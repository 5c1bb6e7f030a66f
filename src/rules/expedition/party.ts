import { partyPerks } from '../battle/party';
import { plainCard, type DeckCard } from '../cards/card';
import { clamp, sameTile, type Tile } from '../core/geometry';
import { percentOf, sumOf } from '../core/numbers';
import { lookup } from '../core/table';
import { sumModifiers, type Modifiers } from '../effects/modifiers';
import { compareItem, type ItemComparison } from '../heroes/comparison';
import { ITEM_TYPES, type Hero, type Item } from '../heroes/definitions';
import { createHero, refreshHealth, type HeroChoice } from '../heroes/hero';
import { sheetOf, type HeroSheet } from '../heroes/sheet';
import type { CardPlace, ItemPlace } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { required } from './position';
import type { Expedition, RunHero } from './state';

export function heroesOf(expedition: Expedition): RunHero[] {
  return expedition.run_state.party_state.heroes;
}

export function standingHeroes(expedition: Expedition): RunHero[] {
  return heroesOf(expedition).filter((hero) => !hero.is_dead);
}

export function downedHeroes(expedition: Expedition): RunHero[] {
  return heroesOf(expedition).filter((hero) => hero.is_dead);
}

export function findHero(expedition: Expedition, heroId: string): RunHero | undefined {
  return heroesOf(expedition).find((hero) => hero.hero_id === heroId);
}

export function heroOf(expedition: Expedition, heroId: string): RunHero {
  return required(findHero(expedition, heroId), 'hero');
}

export function partyHealth(expedition: Expedition): number {
  return sumOf(heroesOf(expedition), (hero) => hero.current_health);
}

export function relicModifiers(catalogue: ExpeditionCatalogue, expedition: Expedition): Modifiers {
  const { relics } = expedition.run_state;
  return sumModifiers(relics.map((id) => lookup(catalogue.relics, id).perks.modifiers));
}

/** A hero's figures with its equipment and the party's relics. */
export function sheetOnTheRoad(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  hero: Hero,
): HeroSheet {
  return sheetOf(catalogue, hero, partyPerks(catalogue, expedition.run_state.relics, []).holdings);
}

/** What an item would change for each of these heroes. */
export function compareOnTheRoad(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  item: Item,
  heroes: readonly Hero[] = heroesOf(expedition),
): ItemComparison[] {
  const relics = relicModifiers(catalogue, expedition);
  return heroes.map((hero) => compareItem(catalogue, hero, item, relics));
}

export function refreshParty(catalogue: ExpeditionCatalogue, draft: Expedition): void {
  const modifiers = relicModifiers(catalogue, draft);
  for (const hero of heroesOf(draft)) refreshHealth(catalogue, hero, modifiers);
}

/** Heals, or wounds, by a share of the hero's maximum. It raises the downed and never kills. */
export function changeHealth(hero: Hero, percent: number): void {
  const change = Math.sign(percent) * percentOf(hero.max_health, Math.abs(percent));
  hero.current_health = clamp(hero.current_health + change, 1, hero.max_health);
  hero.is_dead = false;
}

/** One of each card in the class's starting deck, the race's card, and strikes up to a hero's share. */
export function startingDeck(
  catalogue: ExpeditionCatalogue,
  { race_id, class_id }: Pick<Hero, 'race_id' | 'class_id'>,
): DeckCard[] {
  const { startingCards } = catalogue.expeditionTuning;
  const distinct = [
    ...new Set(lookup(catalogue.classes, class_id).startingDeck),
    lookup(catalogue.races, race_id).card,
  ];
  const copies = Math.max(0, startingCards - distinct.length);
  const strikes = Array<string>(copies).fill(required(distinct[0], 'card'));
  return [...strikes, ...distinct].slice(0, startingCards).map(plainCard);
}

/** The class's two basic cards in turn, as many as bring a deck up to the least for a duel. */
export function sparesFor(
  catalogue: ExpeditionCatalogue,
  classId: string,
  deck: readonly DeckCard[],
): DeckCard[] {
  const basics = [...new Set(lookup(catalogue.classes, classId).startingDeck)].slice(0, 2);
  const length = Math.max(0, catalogue.expeditionTuning.smallestDuelDeck - deck.length);
  return Array.from({ length }, (_, index) =>
    plainCard(required(basics[index % basics.length], 'card')),
  );
}

export function heroAtSpot(expedition: Expedition, spot: Tile): RunHero | undefined {
  return heroesOf(expedition).find((hero) => sameTile(hero.formation_tile, spot));
}

/** The hero as it would join this party, on the first free spot. */
export function newcomer(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  choice: HeroChoice,
  level: number,
): RunHero {
  const spot = catalogue.expeditionTuning.formation.find((tile) => !heroAtSpot(expedition, tile));
  const hero = createHero(catalogue, `hero_${heroesOf(expedition).length + 1}`, choice, level);
  refreshHealth(catalogue, hero, relicModifiers(catalogue, expedition));
  return {
    ...hero,
    deck: startingDeck(catalogue, choice),
    formation_tile: required(spot, 'spot'),
  };
}

export function hasRoom({ run_state: { party_state } }: Expedition): boolean {
  return party_state.heroes.length < party_state.max_count;
}

export function enlist({ run_state: { party_state } }: Expedition, hero: RunHero): void {
  party_state.heroes.push(hero);
  party_state.selected_count = party_state.heroes.length;
}

export function deckOf(expedition: Expedition, heroId: string | null): DeckCard[] | undefined {
  if (heroId === null) return expedition.run_state.party_state.tactics;
  return findHero(expedition, heroId)?.deck;
}

export function cardAt(expedition: Expedition, place: CardPlace): DeckCard | undefined {
  return deckOf(expedition, place.heroId)?.[place.index];
}

/** Every card of the party: each hero's, then the tactics. */
export function ownedCards(expedition: Expedition): { place: CardPlace; card: DeckCard }[] {
  return [...heroesOf(expedition).map((hero) => hero.hero_id), null].flatMap((heroId) =>
    (deckOf(expedition, heroId) ?? []).map((card, index) => ({ place: { heroId, index }, card })),
  );
}

export function itemAt(expedition: Expedition, place: ItemPlace): Item | undefined {
  if ('index' in place) return expedition.run_state.inventory_state.items[place.index];
  return findHero(expedition, place.heroId)?.equipment[place.slot] ?? undefined;
}

/** Every item of the party: those worn, then the inventory. */
export function ownedItems(expedition: Expedition): { place: ItemPlace; item: Item }[] {
  const places: ItemPlace[] = [
    ...heroesOf(expedition).flatMap((hero) =>
      ITEM_TYPES.map((slot) => ({ heroId: hero.hero_id, slot })),
    ),
    ...expedition.run_state.inventory_state.items.map((_, index) => ({ index })),
  ];
  return places.flatMap((place) => {
    const item = itemAt(expedition, place);
    return item ? [{ place, item }] : [];
  });
}

/** Puts another item, or nothing, in an item's place, and returns the one that was there. */
export function replaceItem(draft: Expedition, place: ItemPlace, replacement: Item | null): Item {
  const item = required(itemAt(draft, place), 'item');
  if ('index' in place) {
    const { items } = draft.run_state.inventory_state;
    if (replacement) items[place.index] = replacement;
    else items.splice(place.index, 1);
  } else {
    heroOf(draft, place.heroId).equipment[place.slot] = replacement;
  }
  return item;
}
