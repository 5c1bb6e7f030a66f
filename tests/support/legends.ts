import { CATALOGUE } from '../../src/content/catalogue';
import { cardsOfferedTo, plainCard } from '../../src/rules/cards/card';
import type { Legend } from '../../src/rules/expedition/legends/legend';
import { legendsOf } from '../../src/rules/expedition/legends/remembering';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../src/rules/expedition/party';
import type { Expedition } from '../../src/rules/expedition/state';
import { gainExp } from '../../src/rules/heroes/hero';
import { after, battleEnd, edited, reach, wander, withStories } from './expedition';

/** The three heroes of a lost run, each with deeds, scars and cards of its own. */
export function fallenLegends(): Legend[] {
  const battle = reach('battle');
  const lost = after(battle, battleEnd(battle, { victory: false, reason: 'party_wiped' }));
  const storied = edited(withStories(lost), (copy) => {
    for (const hero of heroesOf(copy)) {
      gainExp(CATALOGUE, hero, 2500);
      const gained = cardsOfferedTo(CATALOGUE, hero).slice(3, 8);
      hero.deck.push(...gained.map(({ id }) => plainCard(id)));
    }
  });
  return legendsOf(CATALOGUE, storied);
}

export const withLegends = (legends: Legend[], seed = 'elm') =>
  createExpedition(CATALOGUE, seed, 'fresh', legends);

export const isAtShade = ({ run_state: { pending } }: Expedition) =>
  pending.kind === 'event' && pending.event_id === 'shade';

const isAtRecruit = ({ run_state }: Expedition) => run_state.pending.kind === 'recruit';

/** The first state that passes the test, on whichever way from `start` leads to one. */
export function walkUntil(start: Expedition, test: (run: Expedition) => boolean): Expedition {
  for (let way = 0; way < 50; way += 1) {
    for (const { next } of wander(`way ${way}`, start)) if (test(next)) return next;
  }
  throw new Error('No way leads there');
}

/** A party with the levels to pay for all that a legend brings, at its choice of a fourth hero. */
export function atLegendRecruit(legends: Legend[]): Expedition {
  return edited(walkUntil(withLegends(legends), isAtRecruit), (copy) => {
    for (const hero of heroesOf(copy)) gainExp(CATALOGUE, hero, 1000);
  });
}
