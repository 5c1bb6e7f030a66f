import { MOUNTS, type FittedModule } from '../battle/modules/definitions';
import type { DeckCard } from '../cards/card';
import { sameTile } from '../core/geometry';
import { find, type Table } from '../core/table';
import { MAX_UPGRADE_LEVEL } from '../heroes/equipment';
import { reconcileRenown } from '../heroes/renown';
import { knownPotions } from '../potions/potion';
import type { ExpeditionCatalogue } from './definitions';
import { duelChoiceOf } from './eventDuels';
import { openEvent } from './eventScenes';
import { leaveDeed, pendingTraitsOf } from './honours';
import { heroAtSpot, heroesOf, ownedItems, refreshParty, replaceItem, startingDeck } from './party';
import { chapterOf, required } from './position';
import type { Expedition, History, Reward, RunHero, Visit } from './state';
import { swearable } from '../run/oaths';
import { knownLegends } from './legends/legend';
import { findEvent } from './legends/shade';

function knownCards(catalogue: ExpeditionCatalogue, cards: readonly DeckCard[]): DeckCard[] {
  return cards.filter((card) => find(catalogue.cards, card.card_id));
}

/** Of two that claim one mount, the first stays. */
function knownModules(
  { modules }: ExpeditionCatalogue,
  saved: readonly FittedModule[],
): FittedModule[] {
  return MOUNTS.flatMap(
    (mount) => saved.find(({ module_id }) => find(modules, module_id)?.mount === mount) ?? [],
  );
}

function isKnown(catalogue: ExpeditionCatalogue, reward: Reward): boolean {
  if ('item' in reward) return find(catalogue.items, reward.item.item_id) !== undefined;
  if ('potion_id' in reward) return find(catalogue.potions, reward.potion_id) !== undefined;
  if ('trait_id' in reward) return find(catalogue.traits, reward.trait_id) !== undefined;
  if ('scar_id' in reward) return find(catalogue.scars, reward.scar_id) !== undefined;
  if ('module_id' in reward) return find(catalogue.modules, reward.module_id) !== undefined;
  if ('card_id' in reward) return find(catalogue.cards, reward.card_id) !== undefined;
  return !('relic_id' in reward) || find(catalogue.relics, reward.relic_id) !== undefined;
}

function reconcileHero(catalogue: ExpeditionCatalogue, draft: Expedition, hero: RunHero): void {
  const { party, village, formation } = catalogue.expeditionTuning;
  const standIn = required(party[0], 'hero');
  Object.assign(hero, {
    race_id: find(catalogue.races, hero.race_id)?.id ?? standIn.race_id,
    class_id: find(catalogue.classes, hero.class_id)?.id ?? standIn.class_id,
  });
  if (find(catalogue.jobs, hero.job_id ?? '')?.classId !== hero.class_id) hero.job_id = null;
  reconcileRenown(catalogue, hero);

  hero.deck = knownCards(catalogue, hero.deck);
  const canAttack = hero.deck.some((card) => catalogue.cards[card.card_id]?.kind === 'attack');
  const shortfall = Math.max(canAttack ? 0 : 1, village.smallestDeck - hero.deck.length);
  hero.deck.push(...startingDeck(catalogue, hero).slice(0, shortfall));

  if (formation.some((spot) => sameTile(spot, hero.formation_tile))) return;
  hero.formation_tile = required(
    formation.find((spot) => !heroAtSpot(draft, spot)),
    'spot',
  );
}

function reconcileItems(catalogue: ExpeditionCatalogue, draft: Expedition): void {
  // From the back, so that taking one from the inventory does not move those still to come.
  for (const { place, item } of ownedItems(draft).toReversed()) {
    const exists = find(catalogue.items, item.item_id) !== undefined;
    const upgrade_level = Math.min(item.upgrade_level, MAX_UPGRADE_LEVEL);
    replaceItem(draft, place, exists ? { ...item, upgrade_level } : null);
    if (!exists) draft.run_state.gold += item.paid;
  }
}

function reconcileAccount(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  account: Pick<Visit, 'granted_rewards' | 'consumed_resources' | 'scene' | 'dare'>,
): void {
  const known = (reward: Reward): boolean => isKnown(catalogue, reward);
  account.granted_rewards = account.granted_rewards.filter(known);
  account.consumed_resources = account.consumed_resources.filter(known);
  if (account.scene && !findEvent(catalogue, draft, account.scene.event_id)) account.scene = null;
  if (account.dare && !find(catalogue.dares, account.dare.dare_id)) delete account.dare;
}

function reconcileHistory(catalogue: ExpeditionCatalogue, { damage_by_source }: History): void {
  const { cards, relics, items, races, towers } = catalogue;
  const tables: Table<Table<unknown>> = {
    card: cards,
    relic: relics,
    item: items,
    potion: catalogue.potions,
    race: races,
    trait: catalogue.traits,
    scar: catalogue.scars,
    tower: towers,
    module: catalogue.modules,
  };
  for (const source of Object.keys(damage_by_source)) {
    const [kind = '', id = ''] = source.split(':');
    const table = find(tables, kind);
    if (table && !find(table, id)) Reflect.deleteProperty(damage_by_source, source);
  }
}

function reconcilePending(catalogue: ExpeditionCatalogue, draft: Expedition): void {
  const { pending } = draft.run_state;
  if ('visit' in pending) reconcileAccount(catalogue, draft, pending.visit);
  if ('result' in pending) reconcileAccount(catalogue, draft, pending.result);
  if ('picks' in pending) pending.picks = pending.picks.filter((pick) => isKnown(catalogue, pick));
  if (pending.kind === 'deed' && pendingTraitsOf(catalogue, draft).length === 0)
    leaveDeed(catalogue, draft);
  if (pending.kind === 'event_duel' && !duelChoiceOf(catalogue, draft, pending)) {
    openEvent(catalogue, draft, pending.visit);
  }
  if (pending.kind === 'event' && !findEvent(catalogue, draft, pending.event_id)) {
    openEvent(catalogue, draft, pending.visit);
  }
}

/**
 * A saved run without whatever the catalogue no longer has. A lost item is refunded, a thinned deck
 * is made up from the starting one, and a lost race, class, chapter or event has a stand-in.
 */
export function reconcile(catalogue: ExpeditionCatalogue, saved: Expedition): Expedition {
  const draft = structuredClone(saved);
  const run = draft.run_state;
  if (run.endless) {
    const known = Object.entries(run.endless.hardships).filter(([id]) =>
      find(catalogue.hardships, id),
    );
    run.endless.hardships = Object.fromEntries(known);
  } else {
    run.chapter_index = Math.min(run.chapter_index, catalogue.chapters.length - 1);
  }
  draft.chapter_state = { ...draft.chapter_state, chapter_id: chapterOf(catalogue, draft).id };
  run.relics = run.relics.filter((id) => find(catalogue.relics, id));
  run.oaths = swearable(catalogue, 'expedition', run.oaths);
  run.boon = find(catalogue.boons, run.boon ?? '')?.id ?? null;
  run.potions = knownPotions(catalogue, run.potions);
  run.spare_potion = find(catalogue.potions, run.spare_potion ?? '')?.id ?? null;
  run.legends = knownLegends(catalogue, run.legends);
  run.modules = knownModules(catalogue, run.modules);
  run.party_state.tactics = knownCards(catalogue, run.party_state.tactics);
  for (const hero of heroesOf(draft)) reconcileHero(catalogue, draft, hero);
  reconcileItems(catalogue, draft);
  reconcileHistory(catalogue, run.history);
  reconcilePending(catalogue, draft);
  refreshParty(catalogue, draft);
  return draft;
}
