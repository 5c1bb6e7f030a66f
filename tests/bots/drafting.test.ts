import { describe, expect, it } from 'vitest';
import { holdingsOnRoad, type Holdings } from '../../src/bots/drafting/company';
import { pickAppraiser } from '../../src/bots/drafting/pickWorth';
import { CATALOGUE } from '../../src/content/catalogue';
import { faceOf } from '../../src/rules/cards/card';
import { createExpedition } from '../../src/rules/expedition/newExpedition';

const fresh = holdingsOnRoad(CATALOGUE, createExpedition(CATALOGUE, 'drafting'));

function withCards(...ids: string[]): Holdings {
  const added = ids.map((card_id) => faceOf(CATALOGUE.cards, { card_id, upgraded: false }));
  return { ...fresh, deck: [...fresh.deck, ...added] };
}

const relic = (holdings: Holdings, relic_id: string) =>
  pickAppraiser(CATALOGUE, holdings)({ kind: 'relic', relic_id });
const card = (holdings: Holdings, card_id: string) =>
  pickAppraiser(CATALOGUE, holdings)({ kind: 'card', card_id, hero_id: null });

describe('drafting toward a build', () => {
  it('wants what feeds on poison once the deck poisons', () => {
    const poisoners = withCards('PoisonBreath', 'PoisonedBlade', 'ToxicCloud');
    expect(relic(poisoners, 'spider_silk')).toBeGreaterThan(relic(fresh, 'spider_silk'));
  });

  it('wants poison more once it holds something that feeds on it', () => {
    const feeding = { ...fresh, perks: [...fresh.perks, CATALOGUE.relics.spider_silk!.perks] };
    expect(card(feeding, 'PoisonBreath')).toBeGreaterThan(card(fresh, 'PoisonBreath'));
  });

  it('wants tower cards more with more towers, and areas more against a crowd', () => {
    expect(card({ ...fresh, towers: 6 }, 'Overclock')).toBeGreaterThan(card(fresh, 'Overclock'));
    expect(card({ ...fresh, crowd: 4 }, 'Barrage')).toBeGreaterThan(card(fresh, 'Barrage'));
  });

  it('wants a second copy less than the first', () => {
    expect(card(withCards('BuriedCharge'), 'BuriedCharge')).toBeLessThan(
      card(fresh, 'BuriedCharge'),
    );
  });

  it('puts a finite worth on every card and relic', () => {
    const worths = [
      ...Object.keys(CATALOGUE.cards).map((id) => card(fresh, id)),
      ...Object.keys(CATALOGUE.relics).map((id) => relic(fresh, id)),
    ];
    expect(worths.filter((worth) => !Number.isFinite(worth))).toEqual([]);
  });
});
