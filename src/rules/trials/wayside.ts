// Trials' own events, met beside the way between two duels.
import { canUpgrade, plainCard, type DeckCard } from '../cards/card';
import { isBurden } from '../cards/keywords';
import { pickSome, pickWeighted, shuffled, streamOf, type Random } from '../core/random';
import { find, lookup } from '../core/table';
import type {
  TrialsCatalogue,
  TrialsRun,
  WaysideChoice,
  WaysideDef,
  WaysideEffect,
} from './definitions';
import { drawCards, drawRelics } from './ladder';

/** The event beyond the duel that was won last. A climb meets none twice. */
export function waysideOf(catalogue: TrialsCatalogue, run: TrialsRun): WaysideDef {
  const order = shuffled(streamOf(run.seed, 'waysides'), Object.values(catalogue.waysides));
  const wayside = order[run.duels_won % order.length];
  if (!wayside) throw new Error('Trials has no wayside events');
  return wayside;
}

/** The gold that the hero must have in hand: the most that any outcome takes. */
export function costOf({ outcomes }: WaysideChoice): number {
  const sums = outcomes.flatMap(({ effects }) => effects.filter(({ kind }) => kind === 'gold'));
  return Math.max(0, ...sums.map(({ amount = 0 }) => -amount));
}

export function isKnownEffect(catalogue: TrialsCatalogue, effect: WaysideEffect): boolean {
  if (effect.card_id !== undefined) return find(catalogue.cards, effect.card_id) !== undefined;
  return effect.relic_id === undefined || find(catalogue.relics, effect.relic_id) !== undefined;
}

/** What an effect changes, and the figure or the piece that it came to. */
interface Happening {
  readonly changes: Partial<TrialsRun>;
  readonly detail: Omit<WaysideEffect, 'kind'>;
}

/** `null` if there is nothing for it to act on. */
function happen(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  { kind, amount = 0, card_id }: WaysideEffect,
  random: Random,
): Happening | null {
  const { deck } = run;
  const { startingDeck } = lookup(catalogue.classes, run.class_id);
  const isStarter = (card: DeckCard): boolean => startingDeck.includes(card.card_id);

  function onOneOf(
    cards: readonly DeckCard[],
    change: (card: DeckCard, index: number) => readonly DeckCard[],
  ): Happening | null {
    const [card] = pickSome(random, cards, 1);
    if (!card) return null;
    const changes = { deck: change(card, deck.indexOf(card)) };
    return { changes, detail: { card_id: card.card_id } };
  }

  switch (kind) {
    case 'hp': {
      const hp = Math.max(1, Math.min(run.max_hp, run.hp + amount));
      return hp === run.hp ? null : { changes: { hp }, detail: { amount: hp - run.hp } };
    }
    case 'maxHp': {
      const max_hp = Math.max(1, run.max_hp + amount);
      const hp = Math.min(max_hp, run.hp + Math.max(0, amount));
      return { changes: { max_hp, hp }, detail: { amount: max_hp - run.max_hp } };
    }
    case 'gold':
      return { changes: { gold: run.gold + amount }, detail: { amount } };
    case 'relic': {
      const [relic_id] = drawRelics(catalogue, run, random, 1);
      if (relic_id === undefined) return null;
      return { changes: { relics: [...run.relics, relic_id] }, detail: { relic_id } };
    }
    case 'card': {
      const cards = card_id ? [plainCard(card_id)] : drawCards(catalogue, run, random, 1, 100);
      return onOneOf(cards, (card) => [...deck, card]);
    }
    case 'upgrade':
      return onOneOf(
        deck.filter((card) => canUpgrade(catalogue.cards, card)),
        (card, index) => deck.with(index, { ...card, upgraded: true }),
      );
    case 'forget':
      return onOneOf(deck.filter(isStarter), (_, index) => deck.toSpliced(index, 1));
    case 'copy':
      return onOneOf(
        deck.filter((card) => !isStarter(card) && !isBurden(lookup(catalogue.cards, card.card_id))),
        (card) => [...deck, { ...card }],
      );
  }
}

export function answerWayside(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  choiceId: string,
): Partial<TrialsRun> | 'notNow' | 'notOffered' | 'notEnoughGold' {
  if (run.upshot) return 'notNow';
  const choice = waysideOf(catalogue, run).choices.find(({ id }) => id === choiceId);
  if (!choice) return 'notOffered';
  if (costOf(choice) > run.gold) return 'notEnoughGold';

  const random = streamOf(run.seed, 'wayside', run.duels_won, choiceId);
  const outcome = pickWeighted(random, choice.outcomes, ({ odds }) => odds);
  const effects: WaysideEffect[] = [];
  let after = run;
  for (const effect of outcome.effects) {
    const happening = happen(catalogue, after, effect, random);
    if (!happening) continue;
    after = { ...after, ...happening.changes };
    effects.push({ kind: effect.kind, ...happening.detail });
  }
  return { ...after, upshot: { outcome: outcome.id, effects } };
}
