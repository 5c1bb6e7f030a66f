import isEqual from 'fast-deep-equal';
import { plainCard, type DeckCard } from '../cards/card';
import type { Hero, Item } from '../heroes/definitions';
import { MAX_UPGRADE_LEVEL } from '../heroes/equipment';
import type { CardPlace, ItemPlace } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import {
  cardAt,
  changeHealth,
  deckOf,
  heroesOf,
  heroOf,
  itemAt,
  partyHealth,
  refreshParty,
  replaceItem,
} from './party';
import { currentNode, required } from './position';
import type { RunEvent } from './runEvents';
import { growForGood } from '../heroes/hero';
import type { Expedition, NodeResolutionResult, Prize, Reward, Visit } from './state';
import { fitModule } from './wagonModules';

export function openVisit(expedition: Expedition): Visit {
  return {
    gold_before: expedition.run_state.gold,
    hp_before: partyHealth(expedition),
    core_hp_before: expedition.run_state.core_state.current_health,
    granted_rewards: [],
    consumed_resources: [],
    scene: null,
  };
}

/** Ends the current node with a summary of what changed at it. */
export function closeVisit(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  { gold_before, hp_before, core_hp_before, ...account }: Visit,
  events: RunEvent[],
): void {
  const run = draft.run_state;
  const { node_id, node_type, flags } = currentNode(draft);
  refreshParty(catalogue, draft);
  const result: NodeResolutionResult = {
    node_id,
    result_type: node_type,
    hp_delta: partyHealth(draft) - hp_before,
    core_hp_delta: run.core_state.current_health - core_hp_before,
    gold_delta: run.gold - gold_before,
    ...account,
    next_state: flags.includes('ends_chapter') ? 'chapter_result' : 'world_map',
  };
  run.pending = { kind: 'node_result', result };
  events.push({ type: 'world_node_resolved', node_id, result });
}

/** Takes an entry out of what the visit has gained, and says whether it was there. */
function strikeGain(visit: Visit, gain: Reward): boolean {
  const index = visit.granted_rewards.findIndex((each) => isEqual(each, gain));
  if (index >= 0) visit.granted_rewards.splice(index, 1);
  return index >= 0;
}

/** A hero's levels at one visit are accounted as one. */
export function noteLevel(visit: Visit, { hero_id, level }: Hero, levelBefore: number): void {
  const earlier = visit.granted_rewards
    .filter((each) => each.kind === 'level')
    .find((each) => each.hero_id === hero_id);
  if (earlier) strikeGain(visit, earlier);
  const from = earlier ? (earlier.from ?? earlier.level - 1) : levelBefore;
  visit.granted_rewards.push({ kind: 'level', hero_id, level, ...(from < level - 1 && { from }) });
}

/** An item that came and went at one visit is neither a gain nor a loss. */
export function giveUpItem(draft: Expedition, visit: Visit, place: ItemPlace): Item {
  const item = replaceItem(draft, place, null);
  if (strikeGain(visit, { kind: 'item', item })) return item;
  strikeGain(visit, { kind: 'item_upgrade', item });
  visit.consumed_resources.push({ kind: 'item', item });
  return item;
}

export function giveUpCard(draft: Expedition, visit: Visit, place: CardPlace): void {
  const { card_id, upgraded } = required(cardAt(draft, place), 'card');
  const owned = { card_id, hero_id: place.heroId };
  deckOf(draft, place.heroId)?.splice(place.index, 1);
  if (upgraded) strikeGain(visit, { kind: 'card_upgrade', ...owned });
  visit.consumed_resources.push({ kind: 'card', ...owned });
}

export function grant(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  prize: Prize,
): void {
  const run = draft.run_state;
  visit.granted_rewards.push(prize);
  switch (prize.kind) {
    case 'gold':
      run.gold += prize.amount;
      break;
    case 'item':
      run.inventory_state.items.push(prize.item);
      break;
    case 'card':
      required(deckOf(draft, prize.hero_id), 'deck').push(plainCard(prize.card_id));
      break;
    case 'relic':
      run.relics.push(prize.relic_id);
      break;
    case 'module':
      fitModule(catalogue, draft, visit, prize);
      break;
    case 'attribute':
      for (const hero of heroesOf(draft)) growForGood(hero, { [prize.attribute]: prize.amount });
      break;
    case 'revival':
      changeHealth(heroOf(draft, prize.hero_id), catalogue.expeditionTuning.rewards.revivalHealth);
      break;
  }
}

/** Takes gold, or all there is. A visit's payments are accounted as one. */
export function pay({ run_state: run }: Expedition, visit: Visit, price: number): void {
  const amount = Math.min(price, run.gold);
  if (amount === 0) return;
  run.gold -= amount;
  const earlier = visit.consumed_resources.find((spent) => spent.kind === 'gold');
  visit.consumed_resources = [
    { kind: 'gold', amount: amount + (earlier?.amount ?? 0) },
    ...visit.consumed_resources.filter((spent) => spent !== earlier),
  ];
}

/** The HP that a downed hero would stand up with. */
export function healthOnRevival(catalogue: ExpeditionCatalogue, hero: Hero): number {
  const revived = { ...hero };
  changeHealth(revived, catalogue.expeditionTuning.rewards.revivalHealth);
  return revived.current_health;
}

export function canUpgradeItem(item: Item): boolean {
  return item.upgrade_level < MAX_UPGRADE_LEVEL;
}

export function upgradedItem(item: Item, price = 0): Item {
  return { ...item, upgrade_level: item.upgrade_level + 1, paid: item.paid + price };
}

/** One item is one entry of the account, however often it was bought or upgraded at the visit. */
export function upgradeItem(draft: Expedition, visit: Visit, place: ItemPlace, price = 0): void {
  const before = required(itemAt(draft, place), 'item');
  const item = upgradedItem(before, price);
  replaceItem(draft, place, item);
  const isNew = strikeGain(visit, { kind: 'item', item: before });
  if (!isNew) strikeGain(visit, { kind: 'item_upgrade', item: before });
  visit.granted_rewards.push({ kind: isNew ? 'item' : 'item_upgrade', item });
}

export function upgradeCard(draft: Expedition, visit: Visit, place: CardPlace): void {
  const card: DeckCard = { ...required(cardAt(draft, place), 'card'), upgraded: true };
  required(deckOf(draft, place.heroId), 'deck')[place.index] = card;
  visit.granted_rewards.push({
    kind: 'card_upgrade',
    card_id: card.card_id,
    hero_id: place.heroId,
  });
}
