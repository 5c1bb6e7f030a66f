import { describe, expect, it } from 'vitest';
import { attack } from '../../../src/content/cards/operations';
import { CATALOGUE } from '../../../src/content/catalogue';
import { cardsOfferedTo, plainCard, type DeckCard } from '../../../src/rules/cards/card';
import { waysOf } from '../../../src/rules/cards/forging';
import { progressOf } from '../../../src/rules/cards/tempering';
import { legalPlays, summaryOf } from '../../../src/rules/duel/duel';
import type { Duel } from '../../../src/rules/duel/state';
import { wound } from '../../../src/rules/effects/hits';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { jobTrialSetupOf } from '../../../src/rules/expedition/jobs';
import { legalCommands } from '../../../src/rules/expedition/legalCommands';
import { heroesOf } from '../../../src/rules/expedition/party';
import type { Expedition } from '../../../src/rules/expedition/state';
import { duelOf as showdownDuelOf, endShowdown } from '../../../src/rules/showdown/showdown';
import type { TrialsRun } from '../../../src/rules/trials/definitions';
import { applyCommand, type TrialsCommand } from '../../../src/rules/trials/run';
import { RUN_FORMAT } from '../../../src/save/run';
import { openSlot } from '../../../src/save/slot';
import { battleOf, engage, heroEntry, only, order, tile, wave } from '../../support/battle';
import { duelOf, endTurn, foe, play, trialsRun } from '../../support/duel';
import { after, battleEnd, edited, reach } from '../../support/expedition';
import { atAnvil, nearly } from '../../support/forging';
import { bossSetup } from '../../support/showdown';
import { memoryStorage } from '../../support/storage';

const { cards, classes, duelTuning } = CATALOGUE;
const progressIn = (duel: Duel) => summaryOf(duel).forging;
const firstDeck = (run: Expedition) => heroesOf(run)[0]!.deck;

describe('the ways', () => {
  const forged = Object.values(cards).filter(({ forgedFrom }) => forgedFrom);

  it('are two or three for each starting card, by different feats', () => {
    const starters = Object.values(classes).flatMap(({ startingDeck }) => startingDeck);
    for (const id of new Set([...starters, ...forged.map((card) => card.forgedFrom!.cardId)])) {
      const feats = waysOf(cards, id).map(({ feat }) => feat);
      expect([2, 3], id).toContain(feats.length);
      expect(new Set(feats).size, id).toBe(feats.length);
    }
  });

  it('lead to cards of the same owner that no reward offers', () => {
    const offered = Object.values(CATALOGUE.jobs).flatMap(({ id, classId }) =>
      cardsOfferedTo(CATALOGUE, { class_id: classId, job_id: id }),
    );
    for (const card of forged) {
      expect(card.owner).toBe(cards[card.forgedFrom!.cardId]!.owner);
      expect(offered).not.toContain(card);
    }
  });
});

describe('in a duel', () => {
  it('counts a kill for the copy that made it, and says so', () => {
    const duel = duelOf(['EnergyBolt', 'EnergyBolt'], [foe(3), foe(100)]);
    const events = only(play(duel, 'EnergyBolt'), 'cardTempered');
    expect(events).toMatchObject([{ intoId: 'PerpetualMotion', value: duelTuning.killCounts }]);
    expect(progressIn(duel)).toContainEqual({ kills: duelTuning.killCounts });
    expect(progressIn(duel)).toContainEqual({});
  });

  it.each([
    [5, { blocks: 1 }],
    [6, {}],
  ])('counts a guard against blows of %i once, and only if one is fully blocked', (blow, count) => {
    const duel = duelOf(['MagicGuard'], [foe(100, [attack(blow)]), foe(100, [attack(blow)])]);
    play(duel, 'MagicGuard');
    endTurn(duel);
    expect(progressIn(duel)).toEqual([count]);
  });

  it('counts the first play, the last energy and a card left in hand', () => {
    const duel = duelOf(['MagicClaw', 'Slow', 'EnergyBolt', 'MagicGuard']);
    for (const id of ['MagicClaw', 'Slow', 'EnergyBolt']) play(duel, id);
    endTurn(duel);
    expect(progressIn(duel)).toEqual([{ opener: 1 }, {}, { closer: 1 }, { idle: 1 }]);
  });

  it('keeps the count of a Power, which leaves the piles', () => {
    const duel = duelOf(['ElementAmp']);
    play(duel, 'ElementAmp');
    expect(progressIn(duel)).toEqual([{ opener: 1 }]);
  });

  it('stops at the goal, and counts nothing on a closed way or a spare card', () => {
    const closed = { ...plainCard('MagicGuard'), forging: { idle: null } };
    const deck = [nearly('Bookmark', 0), closed, plainCard('MagicGuard')];
    const duel = duelOf([], [foe(100)], { deck, ownCards: 2 });
    expect(only(endTurn(duel), 'cardTempered')).toEqual([]);
    expect(progressIn(duel)).toEqual([deck[0]!.forging, closed.forging]);
  });
});

describe('in the field', () => {
  it('counts three enemies in a shape, and each that it kills', () => {
    const battle = battleOf({
      heroes: [heroEntry('human:warrior', tile(20, 11), ['PowerStrike'])],
      cards: { tactics: [], relicPool: [] },
      waves: [wave([{}, {}, {}])],
    });
    for (const enemy of engage(battle, tile(21, 11), tile(21, 11), tile(21, 11))) enemy.hp = 1;
    const { piles, heroes } = battle.state;
    order(battle, { type: 'playCard', pileCardId: piles.hand[0]!.id });
    expect(progressOf(piles, heroes[0]!.id)).toEqual([{ crowd: 1, kills: 3 }]);
  });

  it('takes over what a showdown counted', () => {
    const heroes = [heroEntry('human:assassin', tile(17, 11), ['Stab', 'Parry'], 8)];
    const battle = battleOf(bossSetup({ heroes }));
    const boss = engage(battle, tile(16, 11))[0]!;
    const hero = battle.state.heroes[0]!;
    const hit = { source: hero, target: boss, origin: { kind: 'card', id: '' }, base: 0 } as const;
    wound(
      battle,
      { ...hit, percents: [], kind: 'effect', type: 'true' },
      Math.floor(boss.maxHp / 2),
    );
    order(battle, { type: 'challenge', unitId: hero.id });
    const showdown = battle.state.showdown!;
    expect(legalPlays(showdownDuelOf(battle, showdown))).not.toEqual([]);
    order(battle, { type: 'showdownMove', move: { type: 'play', cardId: 0 } });
    order(battle, { type: 'showdownMove', move: { type: 'endTurn' } });
    endShowdown(battle, battle.state.showdown!, null);
    expect(progressOf(battle.state.piles, hero.id)).toEqual([{ boss: 1 }, { idle: 1 }]);
  });
});

describe('an Expedition’s anvil', () => {
  const battle = reach('battle');
  const anvil = atAnvil(battle);
  const place = { heroId: 'hero_1', index: 0 };
  const forge = { type: 'forgeCard', place, into: 'Headcount' } as const;

  function onTheMap(start: Expedition): Expedition {
    let run = start;
    while (run.run_state.pending.kind !== 'route') {
      run = after(run, legalCommands(CATALOGUE, run)[0]!);
    }
    return run;
  }

  it('opens only for a complete way, and is saved with the progress', () => {
    const short = battleEnd(battle, { forging: [[nearly('Headcount').forging!]] });
    expect(after(battle, short).run_state.pending.kind).toBe('reward');
    expect(anvil.run_state.pending.kind).toBe('anvil');
    const slot = openSlot(memoryStorage(), RUN_FORMAT);
    const forged = after(anvil, forge);
    slot.write(forged);
    expect(slot.read()).toMatchObject({ status: 'ok', value: forged });
  });

  it('turns that copy, keeps its upgrade, and closes the way for the others', () => {
    const honed = edited(anvil, (run) => {
      Object.assign(firstDeck(run)[0]!, { upgraded: true });
      firstDeck(run)[1] = plainCard('PowerStrike');
    });
    expect(firstDeck(after(honed, forge)).slice(0, 2)).toEqual([
      { card_id: 'Headcount', upgraded: true },
      { ...plainCard('PowerStrike'), forging: { kills: null } },
    ]);
  });

  it('refuses an unfinished way, another card’s way and a missing card', () => {
    const refusal = (changes: object) => refusalOf(CATALOGUE, anvil, { ...forge, ...changes });
    expect(refusal({ into: 'CrowdControl' })).toBe('noSuchChoice');
    expect(refusal({ into: 'SameArrow' })).toBe('noSuchChoice');
    expect(refusal({ place: { ...place, index: 99 } })).toBe('noSuchCard');
  });

  it('can be put off until the map, and asks again only when another way is complete', () => {
    const map = onTheMap(anvil);
    expect(firstDeck(after(map, forge))[0]!.card_id).toBe('Headcount');
    const next = edited(battle, (run) => (heroesOf(run)[0]!.deck = firstDeck(map)));
    const { forging } = firstDeck(map)[0]!;
    const pendingAfter = (more: object) =>
      after(next, battleEnd(next, { forging: [[{ ...forging, ...more }]] })).run_state.pending.kind;
    expect(pendingAfter({ crowd: 1 })).toBe('reward');
    expect(pendingAfter(nearly('CrowdControl', 0).forging!)).toBe('anvil');
  });

  it('keeps what a job trial counted, won or lost', () => {
    const trial = edited(onTheMap(anvil), (run) => {
      run.run_state.pending = { kind: 'trial', hero_id: 'hero_1' };
    });
    expect(jobTrialSetupOf(CATALOGUE, trial).ownCards).toBe(firstDeck(trial).length);
    const forging = [{}, { kills: 5 }];
    const lost = after(trial, { type: 'finishJobTrial', victory: false, forging });
    expect(firstDeck(lost)[1]!.forging).toEqual({ kills: 5 });
  });
});

describe('the anvil in Trials', () => {
  function answered(run: TrialsRun, command: TrialsCommand): TrialsRun {
    const outcome = applyCommand(CATALOGUE, run, command);
    if (!outcome.ok) throw new Error(outcome.reason);
    return outcome.state;
  }

  it('follows the duel that completes a way, and can wait for the ladder', () => {
    const deck: DeckCard[] = [nearly('PerpetualMotion')];
    const duel = duelOf([], [foe(3)], { deck });
    play(duel, 'EnergyBolt');
    const anvil = answered(trialsRun({ deck }), { type: 'finishDuel', summary: summaryOf(duel) });
    expect(anvil.pending).toBe('anvil');
    const left = answered(anvil, { type: 'leaveAnvil' });
    expect(left.pending).toBe('card');
    const forge = { type: 'forgeCard', index: 0, into: 'PerpetualMotion' } as const;
    for (const run of [anvil, { ...left, pending: 'duel' as const }]) {
      expect(answered(run, forge)).toMatchObject({
        pending: run.pending,
        deck: [plainCard('PerpetualMotion')],
      });
    }
  });
});
