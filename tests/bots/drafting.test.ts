import { describe, expect, it } from 'vitest';
import { holdingsOnRoad, type Holdings } from '../../src/bots/drafting/company';
import { needsOf } from '../../src/bots/drafting/needs';
import { pickAppraiser } from '../../src/bots/drafting/pickWorth';
import { traitAppraiser } from '../../src/bots/drafting/traitWorth';
import { CATALOGUE } from '../../src/content/catalogue';
import { cardsOfferedTo, faceOf, fieldCardsOfferedTo } from '../../src/rules/cards/card';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../src/rules/expedition/party';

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

  it('wants block less once its deck is full of it', () => {
    const needing = (holdings: Holdings) => ({ ...holdings, needs: needsOf(holdings.deck, [], 1) });
    const guarded = withCards('IronBody', 'Parry', 'Sidestep', 'MagicGuard', 'Bulwark');
    expect(card(needing(guarded), 'ShieldWall')).toBeLessThan(card(needing(fresh), 'ShieldWall'));
  });

  it('wants a heavy blow more against a boss, and a wide shape less', () => {
    const [boss, crowd] = [0.7, 0.15].map((bossShare) => ({ ...fresh, bossShare }));
    expect(card(boss!, 'AppleTrick')).toBeGreaterThan(card(crowd!, 'AppleTrick'));
    expect(card(boss!, 'StormKite')).toBeLessThan(card(crowd!, 'StormKite'));
  });

  it('wants a trait that answers hits more on a hero who hits often', () => {
    const run = createExpedition(CATALOGUE, 'drafting');
    const hero = heroesOf(run)[0]!;
    const worth = () => traitAppraiser(CATALOGUE, run, hero)('viper');
    const before = worth();
    hero.bonus_growth = { ...hero.bonus_growth, agi: 30 };
    expect(worth()).toBeGreaterThan(before);
  });

  it('is not offered in the field what is only for Trials', () => {
    const hero = { class_id: 'assassin', job_id: null };
    expect(cardsOfferedTo(CATALOGUE, hero)).toContain(CATALOGUE.cards.SmokeBomb);
    expect(fieldCardsOfferedTo(CATALOGUE, hero)).not.toContain(CATALOGUE.cards.SmokeBomb);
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
