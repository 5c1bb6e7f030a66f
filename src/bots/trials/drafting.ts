import { faceOf, type CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { TrialsRun, TrialsCatalogue } from '../../rules/trials/definitions';
import { needsOf, softened } from '../drafting/needs';
import { buildOf } from '../duel/build';
import { cardWorth, worthPerTurn } from '../duel/cardWorth';
import { forgePromiseOf } from '../worth/forgePromise';
import type { Needs } from '../worth/roles';

/** In points of damage a turn, as the deck's worth is. */
const HP_WORTH = 0.1;
const MAX_HP_WORTH = 0.06;
/** Gold is worth nothing once no pedlar lies ahead. */
const GOLD_WORTH = 0.012;
const POTION_WORTH = 0.5;
const PLAYS_PER_TURN = 3.5;

/** What the deck lacks. A climb is long, so that counts for half, and so do the wounds of the day. */
export function needsOfRun({ cards }: TrialsCatalogue, { deck, hp, max_hp }: TrialsRun): Needs {
  const faces = deck.map((card) => faceOf(cards, card));
  return softened(needsOf(faces, [], hp / max_hp));
}

/**
 * How well placed a run is. Each card, relic and trait is weighed against the whole deck, so a choice also
 * earns what it adds to the others, and a card below the deck's mean only dilutes it.
 */
export function prospectsOf(catalogue: TrialsCatalogue, run: TrialsRun, needs: Needs): number {
  const deck = run.deck.map((card) => faceOf(catalogue.cards, card));
  const perks = [
    ...run.relics.map((id) => lookup(catalogue.relics, id).perks),
    ...run.renown.traits.flatMap((id) => lookup(catalogue.traits, id).duelPerks ?? []),
  ];
  const build = buildOf(deck, perks, needs);
  const worthOf = (face: CardFace): number => cardWorth(face, build);
  // Copies share the plays between them, so only one of each is likely to be forged.
  const distinct = [...new Map(deck.map((face) => [face.id, face])).values()];
  const promise = sumOf(distinct, (face) => forgePromiseOf(catalogue.cards, face, worthOf));
  const meanCard = (sumOf(deck, worthOf) + promise) / deck.length;
  const fromPerks = sumOf(perks, (each) => worthPerTurn(each, build));
  const ahead = catalogue.trialsTuning.ladder.slice(run.duels_won);
  const canSpend = ahead.some(({ ways }) => ways.some(({ stop }) => stop === 'pedlar'));
  const means =
    run.hp * HP_WORTH + run.max_hp * MAX_HP_WORTH + (canSpend ? run.gold * GOLD_WORTH : 0);
  return meanCard * PLAYS_PER_TURN + fromPerks + means + run.potions.length * POTION_WORTH;
}
