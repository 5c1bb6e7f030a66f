import { rollChance } from '../core/random';
import { lookup } from '../core/table';
import { beltWith, drawPotions } from '../potions/potion';
import type { CommandRules } from './commandRule';
import type { ExpeditionCommand } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { currentNode, localGold, nodeStream, pendingOf, required } from './position';
import { ruleOnRoad } from './roadRules';
import type { Expedition, Visit } from './state';
import { pay } from './visit';

export function pocketsOf(catalogue: ExpeditionCatalogue, expedition: Expedition): number {
  return catalogue.potionTuning.pockets + ruleOnRoad(catalogue, expedition, 'extraPockets');
}

export function isBeltFull(catalogue: ExpeditionCatalogue, expedition: Expedition): boolean {
  return expedition.run_state.potions.length >= pocketsOf(catalogue, expedition);
}

/** Puts a potion on the belt. With no room it waits at the node's result, to be swapped in or left. */
export function findPotion(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  potionId: string,
): void {
  if (isBeltFull(catalogue, draft)) {
    draft.run_state.spare_potion = potionId;
    return;
  }
  draft.run_state.potions.push(potionId);
  visit.granted_rewards.push({ kind: 'potion', potion_id: potionId });
}

/** What a victory leaves on the field, besides its reward. */
export function dropPotion(catalogue: ExpeditionCatalogue, draft: Expedition, visit: Visit): void {
  const random = nodeStream(draft, 'potion');
  const isBoss = currentNode(draft).node_type !== 'battle';
  const isSure = isBoss || ruleOnRoad(catalogue, draft, 'potionsAlwaysDrop') > 0;
  if (!isSure && !rollChance(random, catalogue.potionTuning.dropChance)) return;
  for (const id of drawPotions(catalogue, random, 1)) findPotion(catalogue, draft, visit, id);
}

export function potionStockOf(catalogue: ExpeditionCatalogue, expedition: Expedition): string[] {
  return drawPotions(catalogue, nodeStream(expedition, 'apothecary'), catalogue.potionTuning.stock);
}

export function potionPriceOf(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  potionId: string,
): number {
  const { rarity } = lookup(catalogue.potions, potionId);
  return localGold(catalogue, expedition, catalogue.potionTuning.price[rarity]);
}

export function isPotionSold(expedition: Expedition, potionId: string): boolean {
  const { granted_rewards } = pendingOf(expedition, 'village').visit;
  return granted_rewards.some((gain) => gain.kind === 'potion' && gain.potion_id === potionId);
}

/** Purchases for a free pocket. A swap only trades one potion for another, so it is left out. */
export function apothecaryCommands(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): ExpeditionCommand[] {
  const stock = potionStockOf(catalogue, expedition);
  return stock.map((potionId) => ({ type: 'buyPotion', potionId, replaces: null }));
}

export const BELT_RULES: CommandRules<'buyPotion' | 'swapPotion'> = {
  buyPotion: {
    during: ['village'],
    refusal(catalogue, expedition, { potionId, replaces }) {
      const { potions, gold } = expedition.run_state;
      if (!potionStockOf(catalogue, expedition).includes(potionId)) return 'noSuchChoice';
      if (isPotionSold(expedition, potionId)) return 'soldOut';
      if (potionPriceOf(catalogue, expedition, potionId) > gold) return 'notEnoughGold';
      if (beltWith(potions, pocketsOf(catalogue, expedition), potionId, replaces)) return null;
      return replaces === null ? 'beltFull' : 'noSuchChoice';
    },
    apply(catalogue, draft, { potionId, replaces }) {
      const run = draft.run_state;
      const { visit } = pendingOf(draft, 'village');
      const pouredOut = replaces === null ? undefined : run.potions[replaces];
      const belt = beltWith(run.potions, pocketsOf(catalogue, draft), potionId, replaces);
      run.potions = required(belt, 'pocket');
      pay(draft, visit, potionPriceOf(catalogue, draft, potionId));
      visit.granted_rewards.push({ kind: 'potion', potion_id: potionId });
      if (pouredOut) visit.consumed_resources.push({ kind: 'potion', potion_id: pouredOut });
    },
  },
  swapPotion: {
    during: ['node_result'],
    refusal: (_, { run_state: run }, { pocket }) =>
      run.spare_potion !== null && run.potions[pocket] !== undefined ? null : 'noSuchChoice',
    apply(_, { run_state: run }, { pocket }) {
      const spare = required(run.spare_potion, 'potion');
      run.spare_potion = required(run.potions[pocket], 'potion');
      run.potions[pocket] = spare;
    },
  },
};
