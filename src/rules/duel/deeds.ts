import { lookup } from '../core/table';
import { isAlive } from '../effects/combatant';
import {
  countBlowDealt,
  countBlowTaken,
  countCard,
  countKill,
  emptyDeedTally,
  type DeedTally,
} from '../heroes/deedTally';
import type { Figures } from '../heroes/renown';
import { applyCommand, createDuel } from './duel';
import { HERO_ID, type Duel, type DuelEvent } from './state';

function count(tally: DeedTally, { catalogue, state }: Duel, event: DuelEvent): void {
  if (event.type === 'turnStarted') tally.cardsThisTurn = 0;
  if (event.type === 'cardPlayed') countCard(tally, event.card.card_id);
  if (event.type !== 'damaged') return;
  const foe = state.foes.find(({ id }) => id === event.targetId);
  if (event.sourceId !== HERO_ID) return foe ? undefined : countBlowTaken(tally, state.hero, event);
  if (!foe) return;
  countBlowDealt(tally, event);
  if (!isAlive(foe)) countKill(tally, event, lookup(catalogue.duelFoes, foe.enemyId).boss === true);
}

/** What the hero has done so far. The duel is played again to count it, so searches pay nothing. */
export function deedsOfDuel({
  catalogue,
  setup,
  log,
}: Pick<Duel, 'catalogue' | 'setup'> & { readonly log: Readonly<Duel['log']> }): Figures {
  const tally = emptyDeedTally();
  const again = createDuel(catalogue, setup);
  for (const { command } of log) applyCommand(again, command, (each) => count(tally, again, each));
  return tally.figures;
}
