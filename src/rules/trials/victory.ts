// What a duel of Trials leaves the hero with.
import { plainCard } from '../cards/card';
import { percentOf } from '../core/numbers';
import { streamOf } from '../core/random';
import { find } from '../core/table';
import type { DuelSummary } from '../duel/duel';
import { honour, noteFigures, oweDeeds, traitsOnOffer } from '../heroes/deeds';
import type { Figures } from '../heroes/renown';
import { drawPotions } from '../potions/potion';
import { termsInForce } from '../run/oaths';
import type { TrialsCatalogue, TrialsRun } from './definitions';
import { currentWay, routeUpTo } from './ways';
import { withProgress } from '../cards/forging';

export function afterDuel(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  { won, hp, turns, potions, forging, curses = [] }: DuelSummary,
  figures: Figures = {},
): Partial<TrialsRun> {
  const after = {
    hp,
    potions,
    deck: [...withProgress(catalogue.cards, run.deck, forging), ...curses.map(plainCard)],
    route: routeUpTo(catalogue, run, run.duels_won + 1),
    turns_taken: run.turns_taken + turns,
  };
  if (!won) return { ...after, pending: 'lost' };

  const way = currentWay(catalogue, run);
  const random = streamOf(run.seed, 'potions', run.duels_won);
  const found = way.stop === 'bounty' ? drawPotions(catalogue, random, 1) : [];
  const { tithe = 0 } = termsInForce(catalogue, 'trials', run);
  const renown = { ...run.renown };
  noteFigures(catalogue, renown, figures);
  return {
    ...after,
    renown,
    deed: oweDeeds(catalogue, renown, { figures }, { host: 'duel' }) ?? null,
    potions: [...potions, ...found].slice(0, catalogue.potionTuning.pockets),
    gold: run.gold - percentOf(run.gold, tithe) + way.gold,
    duels_won: run.duels_won + 1,
  };
}

export function traitOffers(catalogue: TrialsCatalogue, { deed, renown }: TrialsRun): string[] {
  const isKnown = deed && find(catalogue.deeds, deed.deed_id);
  return isKnown ? traitsOnOffer(catalogue, renown, deed.deed_id) : [];
}

export function takeTrait(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  traitId: string,
): Partial<TrialsRun> | 'notOffered' {
  if (!run.deed || !traitOffers(catalogue, run).includes(traitId)) return 'notOffered';
  const renown = { ...run.renown };
  honour(catalogue, renown, run.deed, traitId);
  return { renown, deed: null };
}
