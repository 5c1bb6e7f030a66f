import { idOfPick } from '../../rules/battle/events';
import type { ExpeditionCommand } from '../../rules/expedition/commands';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import { pendingTraitsOf } from '../../rules/expedition/honours';
import { offersOf } from '../../rules/expedition/offers';
import { pendingOf } from '../../rules/expedition/position';
import type { Expedition, Prize } from '../../rules/expedition/state';
import { countOffer, traitKey, type OfferCounts } from '../offerCounts';

function keyOf(prize: Prize | undefined): string | undefined {
  if (prize?.kind === 'module') return `module:${prize.module_id}`;
  return prize?.kind === 'card' || prize?.kind === 'relic' ? idOfPick(prize) : undefined;
}

/** Notes what a command is about to take, and what it passes over. A shop offers nothing: it sells. */
export function countChoice(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  command: ExpeditionCommand,
  counts: OfferCounts,
): void {
  if (command.type === 'claim') {
    const offers = offersOf(catalogue, expedition);
    const prizes = offers.flatMap(({ options }) => options);
    countOffer(counts, prizes.map(keyOf), keyOf(offers[command.offer]?.options[command.option]));
  } else if (command.type === 'keepPick') {
    const { picks } = pendingOf(expedition, 'reward');
    countOffer(counts, picks.map(keyOf), keyOf(picks[command.pick ?? -1]));
  } else if (command.type === 'chooseTrait') {
    const chosen = command.traitId === null ? undefined : traitKey(command.traitId);
    countOffer(counts, pendingTraitsOf(catalogue, expedition).map(traitKey), chosen);
  }
}
