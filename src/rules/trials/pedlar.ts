import { percentOf } from '../core/numbers';
import { rollBetween, streamOf } from '../core/random';
import { find, lookup } from '../core/table';
import { beltWith, drawPotions } from '../potions/potion';
import type { Goods, TrialsCatalogue, TrialsRun, Ware } from './definitions';
import { drawCards, drawRelics } from './ladder';

function listPrice(catalogue: TrialsCatalogue, goods: Goods): number {
  const tuning = catalogue.trialsTuning.pedlar;
  switch (goods.kind) {
    case 'card': {
      const { rarity } = lookup(catalogue.cards, goods.card_id);
      return tuning.cardPrices[rarity] + (goods.upgraded ? tuning.upgradePrice : 0);
    }
    case 'relic':
      return tuning.relicPrices[lookup(catalogue.relics, goods.relic_id).rarity];
    case 'potion':
      return tuning.potionPrices[lookup(catalogue.potions, goods.potion_id).rarity];
    case 'removal':
      return tuning.removalPrice;
  }
}

/** What the pedlar lays out for a hero who has just arrived. */
export function stockFor(catalogue: TrialsCatalogue, run: TrialsRun): Ware[] {
  const { cards, relics, potions, haggling } = catalogue.trialsTuning.pedlar;
  const random = streamOf(run.seed, 'pedlar', run.duels_won);
  const stock: Goods[] = [
    ...drawCards(catalogue, run, random, cards).map((card): Goods => ({ kind: 'card', ...card })),
    ...drawRelics(catalogue, run, random, relics).map((relic_id): Goods => ({
      kind: 'relic',
      relic_id,
    })),
    ...drawPotions(catalogue, random, potions).map((potion_id): Goods => ({
      kind: 'potion',
      potion_id,
    })),
    { kind: 'removal' },
  ];
  return stock.map((goods) => {
    const percent = 100 + rollBetween(random, -haggling, haggling);
    return { ...goods, price: percentOf(listPrice(catalogue, goods), percent), is_sold: false };
  });
}

export function isKnownWare(catalogue: TrialsCatalogue, ware: Ware): boolean {
  if (ware.kind === 'card') return find(catalogue.cards, ware.card_id) !== undefined;
  if (ware.kind === 'potion') return find(catalogue.potions, ware.potion_id) !== undefined;
  return ware.kind !== 'relic' || find(catalogue.relics, ware.relic_id) !== undefined;
}

function handOver(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  ware: Ware,
  index = -1,
): Partial<TrialsRun> | 'noSuchCard' | 'beltFull' {
  switch (ware.kind) {
    case 'card':
      return { deck: [...run.deck, { card_id: ware.card_id, upgraded: ware.upgraded }] };
    case 'relic':
      return { relics: [...run.relics, ware.relic_id] };
    case 'potion': {
      const potions = beltWith(run.potions, catalogue.potionTuning.pockets, ware.potion_id, null);
      return potions ? { potions } : 'beltFull';
    }
    case 'removal':
      return run.deck[index] ? { deck: run.deck.toSpliced(index, 1) } : 'noSuchCard';
  }
}

/** `index` is the card of the deck that a removal takes. */
export function buy(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  { slot, index }: { readonly slot: number; readonly index?: number },
): Partial<TrialsRun> | 'notOffered' | 'notEnoughGold' | 'noSuchCard' | 'beltFull' {
  const ware = run.wares[slot];
  if (!ware || ware.is_sold) return 'notOffered';
  if (ware.price > run.gold) return 'notEnoughGold';
  const bought = handOver(catalogue, run, ware, index);
  if (typeof bought === 'string') return bought;
  const wares = run.wares.with(slot, { ...ware, is_sold: true });
  return { ...bought, gold: run.gold - ware.price, wares };
}
