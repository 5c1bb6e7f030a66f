import { describe, expect, it } from 'vitest';
import { make } from '../../../src/content/cards/pileOperations';
import { DUOS } from '../../../src/content/cards/duos';
import { CATALOGUE } from '../../../src/content/catalogue';
import { handView } from '../../../src/play/battle/views/cardViews';
import type { Battle } from '../../../src/rules/battle/battle';
import { refusalOf } from '../../../src/rules/battle/simulation';
import { summaryOf as battleSummaryOf } from '../../../src/rules/battle/summary';
import { canUpgrade, cardsOfferedTo, faceOf, plainCard } from '../../../src/rules/cards/card';
import { MOST_BURDENS } from '../../../src/rules/cards/making';
import type { PileCard } from '../../../src/rules/cards/piles';
import { applyCommand, legalPlays, summaryOf } from '../../../src/rules/duel/duel';
import { applyCommand as applyToRun } from '../../../src/rules/trials/run';
import {
  battleOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  run,
  tile,
  wave,
} from '../../support/battle';
import { command, duelOf, endTurn, foe, foeHp, held, play, trialsRun } from '../../support/duel';
import { after, battleEnd, reach } from '../../support/expedition';

const ids = (cards: readonly PileCard[]) => cards.map(({ card_id }) => card_id).sort();
const guards = (count: number) => Array<string>(count).fill('MagicGuard');

function fieldWith(deck: string[], classIds = ['warrior', 'magician'], enemy = dummy()) {
  const heroes = classIds.map((id, place) =>
    heroEntry(`human:${id}`, tile(10, 7 + place), place === 0 ? deck : [], 10),
  );
  const battle = battleOf(
    { heroes, waves: [wave([{ enemyId: enemy.id }])], cards: { tactics: [], relicPool: [] } },
    { enemies: [enemy] },
  );
  const [target] = engage(battle, tile(6, 7));
  return { battle, piles: battle.state.piles, target: target! };
}

function nextTurn(battle: Battle) {
  const { turn } = battle.state;
  return run(battle, 2000, () => battle.state.turn > turn);
}

describe('in a duel', () => {
  it('an innate card starts in the hand, is retained, and grows until it is paid off', () => {
    const duel = duelOf([...guards(30), 'Debt']);
    const hp = [endTurn, endTurn, endTurn].map((end) => end(duel) && duel.state.hero.hp);
    expect(hp).toEqual([69, 67, 64]);
    play(duel, 'Debt');
    endTurn(duel);
    expect([duel.state.hero.hp, ids(duel.state.piles.exhausted)]).toEqual([64, ['Debt']]);
  });

  it('a curse bites as it is drawn, and cannot be played', () => {
    const duel = duelOf(['Dread', ...guards(4)]);
    expect(duel.state.piles.energy).toBe(2);
    const outcome = applyCommand(duel, { type: 'play', cardId: held(duel, 'Dread').id });
    expect(outcome).toEqual({ ok: false, reason: 'unplayable' });
  });

  it('a card that costs X spends everything, and a lone hero plays both parts of a duo', () => {
    const duel = duelOf(['HoldThisRod', 'MagicGuard'], [foe(100), foe(100)]);
    play(duel, 'MagicGuard');
    play(duel, 'HoldThisRod');
    expect([duel.state.piles.energy, ...foeHp(duel)]).toEqual([0, 84, 84]);
  });

  it('only the copy that killed grows', () => {
    const hero = { name: null, race_id: 'human', class_id: 'warrior', job_id: null };
    const duel = duelOf(['FriendlyWager', 'FriendlyWager'], [foe(10), foe(100)], { hero });
    play(duel, 'FriendlyWager', 1);
    play(duel, 'FriendlyWager', 2);
    expect(foeHp(duel)).toEqual([0, 90]);
    endTurn(duel);
    play(duel, 'FriendlyWager', 2);
    play(duel, 'FriendlyWager', 2);
    expect(foeHp(duel)).toEqual([0, 90 - 10 - 14]);
  });

  it('a choice holds the duel, and what it fetches is free once', () => {
    const duel = duelOf([...guards(4), 'IsThisYourCard', 'EnergyBolt', 'MagicClaw']);
    const { piles } = duel.state;
    const all = [...piles.hand, ...piles.draw].sort((a, b) => a.id - b.id);
    Object.assign(piles, { hand: all.slice(0, 5), draw: all.slice(5) });
    play(duel, 'IsThisYourCard');
    expect(legalPlays(duel)).toEqual([5, 6].map((cardId) => ({ type: 'choose', cardId })));
    expect(applyCommand(duel, { type: 'endTurn' })).toMatchObject({ reason: 'choiceOpen' });
    expect(applyCommand(duel, { type: 'choose', cardId: 0 })).toMatchObject({
      reason: 'notOffered',
    });
    command(duel, { type: 'choose', cardId: 6 });
    play(duel, 'MagicClaw');
    expect([piles.energy, faceOf(CATALOGUE.cards, piles.spent.at(-1)!).cost]).toEqual([1, 1]);
  });

  it('enemies add only so many wounds', () => {
    const duel = duelOf(guards(5), [foe(100, [make('Gash', 20, 'discard')])]);
    expect(only(endTurn(duel), 'cardNews')).toHaveLength(MOST_BURDENS);
  });

  it('a curse stays in the deck, and a wound does not', () => {
    const duel = duelOf(['EnergyBolt'], [foe(1, [make('Gash'), make('Dread', 1, 'discard')])]);
    endTurn(duel);
    play(duel, 'EnergyBolt');
    const before = trialsRun({ pending: 'duel' });
    const outcome = applyToRun(CATALOGUE, before, { type: 'finishDuel', summary: summaryOf(duel) });
    expect(outcome).toMatchObject({ state: { deck: [...before.deck, plainCard('Dread')] } });
  });
});

describe('in the field', () => {
  it('a wound cannot be thrown away, and leaves by itself as the turn ends', () => {
    const { battle, piles } = fieldWith(['Scorch', 'Splinter']);
    const { id } = piles.hand[0]!;
    expect(refusalOf(battle, { type: 'discard', pileCardId: id })).toBe('cardClings');
    const news = only(nextTurn(battle), 'cardNews').map(
      (each) => `${each.card.card_id} ${each.news}`,
    );
    expect(news.sort()).toEqual(['Scorch bitten', 'Splinter retained']);
    expect(piles.hand.map((card) => card.discount)).toEqual([undefined, undefined]);
  });

  it('a duo acts from both heroes, and waits while the partner is down', () => {
    const { battle, piles } = fieldWith(['HoldThisRod', 'HoldThisRod']);
    const [warrior, magician] = battle.state.heroes;
    const events = order(battle, { type: 'playCard', pileCardId: piles.hand[0]!.id });
    expect(only(events, 'damaged').map(({ sourceId }) => sourceId)).toEqual(
      [magician, magician, magician, warrior].map((hero) => hero!.id),
    );
    magician!.hp = 0;
    expect(refusalOf(battle, { type: 'playCard', pileCardId: piles.hand[0]!.id })).toBe(
      'partnerDown',
    );
    expect(handView(battle)).toMatchObject([{ affordable: false, isPartnerDown: true }]);
  });

  it.each(DUOS)('$id can be played, and both heroes take part', ({ id, owner, partner }) => {
    const { battle, piles, target } = fieldWith([id, 'Gash'], [owner!, partner!]);
    const card = piles.hand.find(({ card_id }) => card_id === id)!;
    const events = order(battle, { type: 'playCard', pileCardId: card.id, targetId: target.id });
    expect(only(events, 'partnerJoined')).toMatchObject([{ unitId: battle.state.heroes[1]!.id }]);
    expect(target.hp).toBeLessThan(target.maxHp);
  });

  it('a curse that an enemy adds goes to its victim’s deck on the road', () => {
    const triggers = [{ on: 'second', cooldown: 99, effects: [make('Dread', 1, 'draw')] }] as const;
    const { battle } = fieldWith([], undefined, dummy({ id: 'hag', perks: { triggers } }));
    run(battle, 60);
    order(battle, { type: 'giveUp' });
    const [curse] = battleSummaryOf(battle).curses!;
    expect(curse).toEqual({
      kind: 'card',
      card_id: 'Dread',
      hero_id: battle.state.heroes[0]!.hero.hero_id,
    });

    const road = reach('battle');
    const { hero_id, deck } = road.run_state.party_state.heroes[0]!;
    const ended = after(
      road,
      battleEnd(road, { potions: [], curses: [{ kind: 'card', card_id: 'Dread', hero_id }] }),
    );
    expect(ended.run_state.party_state.heroes[0]!.deck).toEqual([...deck, plainCard('Dread')]);
  });
});

it('offers each pair of classes its two duos, and nobody else', () => {
  const party = Object.keys(CATALOGUE.classes).map((class_id) => ({ class_id, job_id: null }));
  const duosFor = (heroes: typeof party) =>
    heroes
      .flatMap((hero) => cardsOfferedTo(CATALOGUE, hero, heroes))
      .filter((card) => card.partner);
  party.forEach((one, place) => {
    expect(duosFor([one])).toEqual([]);
    for (const other of party.slice(place + 1)) expect(duosFor([one, other])).toHaveLength(2);
  });
});

it('has no upgrade for a curse', () => {
  expect(canUpgrade(CATALOGUE.cards, plainCard('Dread'))).toBe(false);
});
