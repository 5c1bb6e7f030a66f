import { faceOf } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { TrialsRun, TrialsCatalogue } from '../../rules/trials/definitions';
import { buildOf } from '../duel/build';
import { cardWorth, worthPerTurn } from '../duel/cardWorth';

/** In points of damage a turn, as the deck's worth is. */
const HP_WORTH = 0.1;
const MAX_HP_WORTH = 0.06;
/** Gold is worth nothing once no pedlar lies ahead. */
const GOLD_WORTH = 0.012;
const POTION_WORTH = 0.5;
const PLAYS_PER_TURN = 3.5;

/**
 * How well placed a run is. Each card and relic is weighed against the whole deck, so a choice also
 * earns what it adds to the others, and a card below the deck's mean only dilutes it.
 */
export function prospectsOf(catalogue: TrialsCatalogue, run: TrialsRun): number {
  const deck = run.deck.map((card) => faceOf(catalogue.cards, card));
  const relics = run.relics.map((id) => lookup(catalogue.relics, id).perks);
  const build = buildOf(deck, relics);
  const meanCard = sumOf(deck, (face) => cardWorth(face, build)) / deck.length;
  const fromRelics = sumOf(relics, (perks) => worthPerTurn(perks, build));
  const ahead = catalogue.trialsTuning.ladder.slice(run.duels_won);
  const canSpend = ahead.some(({ ways }) => ways.some(({ stop }) => stop === 'pedlar'));
  const means =
    run.hp * HP_WORTH + run.max_hp * MAX_HP_WORTH + (canSpend ? run.gold * GOLD_WORTH : 0);
  return meanCard * PLAYS_PER_TURN + fromRelics + means + run.potions.length * POTION_WORTH;
}
