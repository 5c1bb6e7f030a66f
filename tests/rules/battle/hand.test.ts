import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { applyCommand, refusalOf } from '../../../src/rules/battle/simulation';
import { summaryOf } from '../../../src/rules/battle/summary';
import { idOfPick } from '../../../src/rules/battle/events';
import { placeAt } from '../../../src/rules/battle/units';
import { centreOf } from '../../../src/rules/core/geometry';
import { hashOf } from '../../../src/rules/core/hash';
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

const CARDS = { tactics: [], relicPool: ['powder_keg', 'war_drum'] };
const copies = (count: number, id: string) => Array<string>(count).fill(id);

function holding(
  deck: string[],
  own: Partial<BattleSetup> = {},
  enemy = dummy({ detectRange: 0 }),
) {
  const heroes = [
    heroEntry('dwarf:magician', tile(10, 11), deck),
    heroEntry('dwarf:warrior', tile(30, 3)),
  ];
  return battleOf(
    { heroes, cards: CARDS, waves: [wave([{ enemyId: 'dummy' }])], ...own },
    { enemies: [enemy] },
  );
}

function play(battle: Battle, aiming = {}) {
  return { type: 'playCard', pileCardId: battle.state.piles.hand[0]!.id, ...aiming } as const;
}

test('a turn is 21 seconds of wave time; it refills energy, draws to five and ends block', () => {
  const battle = holding(copies(8, 'MagicGuard'));
  const { piles, heroes } = battle.state;
  const kept = piles.hand.slice(2);
  order(battle, play(battle));
  order(battle, { type: 'discard', pileCardId: piles.hand[0]!.id });
  run(battle, 900);
  engage(battle);
  run(battle, 628);
  expect([piles.energy, piles.hand.length, heroes[0]!.block > 0]).toEqual([2, 3, true]);
  expect(only(run(battle, 1), 'turnStarted')).toMatchObject([{ turn: 2 }]);
  expect([piles.energy, piles.hand.length, heroes[0]!.block]).toEqual([3, 5, 0]);
  expect(piles.hand.slice(0, 3)).toEqual(kept);
});

test('block goes to the owner, or to the hero it is dragged onto', () => {
  const battle = holding(copies(5, 'MagicGuard'));
  const [owner, friend] = battle.state.heroes;
  placeAt(friend!, centreOf(tile(16, 11)));
  expect(only(order(battle, play(battle)), 'blockGained')).toMatchObject([{ targetId: owner!.id }]);
  expect(only(order(battle, play(battle, { targetId: friend!.id })), 'blockGained')).toMatchObject([
    { targetId: friend!.id },
  ]);
});

test('poison acts once a second, scales with its owner, and its kill is the owner’s', () => {
  const battle = holding(['PoisonBreath'], {}, dummy({ hp: 1000, exp: 10 }));
  const owner = battle.state.heroes[0]!;
  // The stacks that have acted so far: 4, then 3, 2 and 1 more. No fraction is lost on the way.
  const totals = [4, 7, 9, 10].map((stacks) => Math.floor((stacks * owner.stats.cardPower) / 100));
  const [enemy] = engage(battle, tile(6, 11));
  enemy!.hp = totals.at(-1)!;
  order(battle, play(battle));
  const doses = only(run(battle, 200), 'damaged');
  expect(doses.map(({ amount }) => amount)).toEqual(
    totals.map((total, index) => total - (totals[index - 1] ?? 0)),
  );
  expect(doses.map(({ tick }) => tick - doses[0]!.tick)).toEqual([0, 30, 60, 90]);
  expect(owner.hero.current_exp).toBe(10);
});

test('strength shows as a STR buff', () => {
  const battle = holding(['Bless']);
  const owner = battle.state.heroes[0]!;
  const { str } = owner.stats;
  order(battle, play(battle));
  expect(owner.stats.str).toBe(str + 1);
});

test.each([
  ['EnergyBolt', {}, 'nobodyInShape'],
  ['MagicGuard', { targetId: 999 }, 'badTarget'],
  ['MagicGuard', { pileCardId: -1 }, 'notInHand'],
])('%s aimed at %o is refused as %s and costs nothing', (cardId, aiming, reason) => {
  const battle = holding([cardId]);
  const before = hashOf(battle.state);
  expect(applyCommand(battle, play(battle, aiming))).toEqual({ ok: false, reason });
  expect(hashOf(battle.state)).toBe(before);
});

test('a fourth card is refused for want of energy', () => {
  const battle = holding(copies(5, 'MagicGuard'));
  for (let played = 0; played < 3; played += 1) order(battle, play(battle));
  expect(refusalOf(battle, play(battle))).toBe('notEnoughEnergy');
});

test('a downed hero’s cards are set aside', () => {
  const battle = holding(copies(8, 'EnergyBolt'), {}, dummy({ damage: 999 }));
  engage(battle, tile(9, 11));
  run(battle, 400);
  expect(battle.state.piles).toMatchObject({ hand: [], draw: [], aside: { length: 8 } });
});

function beforeSecondWave(mutation: string, own: Partial<BattleSetup> = {}) {
  const waves = [
    wave([{ enemyId: 'dummy' }]),
    wave([{ enemyId: 'dummy' }], { index: 1, mutations: [mutation] }),
  ];
  const battle = holding(copies(8, 'EnergyBolt'), { waves, ...own }, dummy({ hp: 1 }));
  engage(battle, tile(9, 11));
  return battle;
}

test.each(Object.values(CATALOGUE.mutations))(
  'time stops for a pick that answers $id, and the card is in the hand',
  ({ id, answer }) => {
    const battle = beforeSecondWave(id);
    run(battle, 300);
    const { tick, pick, piles } = battle.state;
    run(battle, 300);
    expect([battle.state.tick, pick!.offers.length]).toEqual([tick, 3]);
    expect(refusalOf(battle, { type: 'callWave' })).toBe('pickOpen');
    order(battle, { type: 'pick', offer: pick!.offers.map(idOfPick).indexOf(answer) });
    expect(piles.hand.map(({ card_id }) => card_id)).toEqual([...copies(4, 'EnergyBolt'), answer]);
    expect(only(order(battle, { type: 'callWave' }), 'pickOpened')).toEqual([]);
    run(battle, 1);
    expect(battle.state.enemies.at(-1)!.mutations).toEqual([id]);
  },
);

test('an early call opens the pick, and a relic taken works at once and is reported', () => {
  const calls = Array.from({ length: 20 }, (_, seed) => {
    const battle = beforeSecondWave('swift', { seed: String(seed) });
    return { battle, opened: only(order(battle, { type: 'callWave' }), 'pickOpened')[0] };
  });
  const withRelic = calls.filter((call) =>
    call.opened!.offers.some(({ kind }) => kind === 'relic'),
  );
  expect(withRelic.length).toBeLessThan(calls.length);
  const { battle, opened } = withRelic[0]!;
  const offer = opened!.offers.findIndex(({ kind }) => kind === 'relic');
  order(battle, { type: 'pick', offer });
  expect(battle.party.holdings.map(({ origin }) => origin.id)).toEqual([
    idOfPick(opened!.offers[offer]!),
  ]);
  expect(only(run(battle, 300), 'pickOpened')).toEqual([]);
  order(battle, { type: 'giveUp' });
  expect(summaryOf(battle).picks).toEqual([opened!.offers[offer]]);
});

test('a hero’s card for all allies covers the whole party', () => {
  const heroes = [
    heroEntry('human:warrior', tile(30, 3), ['WarCry']),
    heroEntry('elf:archer', tile(8, 20)),
  ];
  const battle = battleOf({ heroes, cards: CARDS, waves: [wave([{ enemyId: 'dummy' }])] });
  engage(battle, tile(30, 4));
  order(battle, { type: 'playCard', pileCardId: battle.state.piles.hand[0]!.id });
  const [warrior, archer] = battle.state.heroes;
  expect(archer!.block).toBeGreaterThan(0);
  expect(archer!.block).toBe(warrior!.block);
});

test('a relic that acts as a fight starts does so when it is picked', () => {
  const battle = beforeSecondWave('swift');
  order(battle, { type: 'callWave' });
  battle.state.pick = { waveIndex: 1, offers: [{ kind: 'relic', relic_id: 'bramble_crown' }] };
  const events = order(battle, { type: 'pick', offer: 0 });
  expect(battle.state.heroes[0]!.statuses.thorns).toBe(3);
  expect(only(events, 'triggered')).toMatchObject([{ origin: { id: 'bramble_crown' } }]);
});

test('a pick offers a hero only its own class’s cards, and humans sometimes a fourth offer', () => {
  const offersTo = (kind: string) =>
    Array.from({ length: 30 }, (_, seed) => {
      const battle = beforeSecondWave('swift', {
        seed: String(seed),
        heroes: [heroEntry(kind, tile(30, 3))],
      });
      return only(order(battle, { type: 'callWave' }), 'pickOpened')[0]!.offers;
    });
  const human = offersTo('human:archer');
  const owners = human
    .flat()
    .flatMap((offer) => (offer.kind === 'card' ? [CATALOGUE.cards[offer.card_id]!.owner] : []));
  expect(new Set(owners)).toEqual(new Set(['archer', null]));
  expect(new Set(human.map(({ length }) => length))).toEqual(new Set([3, 4]));
  expect(new Set(offersTo('elf:archer').map(({ length }) => length))).toEqual(new Set([3]));
});
