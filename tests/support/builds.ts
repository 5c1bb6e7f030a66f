import { CATALOGUE } from '../../src/content/catalogue';
import { lookup } from '../../src/rules/core/table';
import type { DuelFoeDef } from '../../src/rules/duel/definitions';
import type { Duel } from '../../src/rules/duel/state';
import { HAND_LIMIT } from '../../src/rules/cards/piles';
import { command, duelOf, endTurn, foe, play } from './duel';

/** Card ids in the order played. An id that ends in `+` is upgraded; one that starts with `*` adds no copy to the deck; one that starts with `?` answers a choice. */
type Turn = readonly string[];

/** Puts a card in the hand, as if it had been drawn. One that a card made is there already. */
function bringToHand({ state: { piles } }: Duel, cardId: string): void {
  if (piles.hand.some(({ card_id }) => card_id === cardId)) return;
  for (const pile of [piles.draw, piles.discard]) {
    const index = pile.findIndex(({ card_id }) => card_id === cardId);
    if (index < 0) continue;
    const drawn = pile.splice(index, 1);
    if (piles.hand.length >= HAND_LIMIT) piles.draw.unshift(...piles.hand.splice(0, 1));
    piles.hand.push(...drawn);
    return;
  }
  throw new Error(`${cardId} cannot be drawn this turn`);
}

/** The player is not asked when all the answers are alike. */
function choose(duel: Duel, cardId: string): void {
  const { choice } = duel.state.piles;
  if (!choice) return;
  const card = choice.cards.find(({ card_id }) => card_id === cardId);
  if (!card) throw new Error(`${cardId} is not on offer`);
  command(duel, { type: 'choose', cardId: card.id });
}

function lostHp({ state }: Duel): number {
  return state.foes.reduce((total, { hp, maxHp }) => total + maxHp - hp, 0);
}

/**
 * Plays a combination by commands, as a hero of this job or class, ending each turn but the last.
 * Only the luck of the draw is arranged: energy and everything else are paid for. `dealt` is the HP
 * that the enemies lost in each turn, their own part of it included.
 */
export function playBuild(
  callingId: string,
  turns: readonly Turn[],
  foes: Omit<DuelFoeDef, 'id'>[] = [foe(999)],
  deck: readonly string[] = turns.flat().filter((id) => !/^[*?]/.test(id)),
): { duel: Duel; dealt: number[] } {
  const job = CATALOGUE.jobs[callingId];
  const { id: class_id, startingHp: hp } = lookup(CATALOGUE.classes, job?.classId ?? callingId);
  const hero = { name: null, race_id: 'human', class_id, job_id: job?.id ?? null };
  const duel = duelOf([...deck], foes, { hero, hp, maxHp: hp });
  const dealt = turns.map((turn, index) => {
    const before = lostHp(duel);
    for (const cardId of turn.map((id) => id.replace(/[*+]/g, ''))) {
      if (cardId.startsWith('?')) {
        choose(duel, cardId.slice(1));
        continue;
      }
      bringToHand(duel, cardId);
      play(duel, cardId);
    }
    if (index < turns.length - 1) endTurn(duel);
    return lostHp(duel) - before;
  });
  return { duel, dealt };
}
