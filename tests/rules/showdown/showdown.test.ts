import { describe, expect, it } from 'vitest';
import { fightShowdown } from '../../../src/bots/battle/showdowns';
import { CATALOGUE } from '../../../src/content/catalogue';
import { guardView, showdownView } from '../../../src/play/battle/views/showdownViews';
import type { Battle } from '../../../src/rules/battle/battle';
import { ticksOf } from '../../../src/rules/battle/clock';
import { isStunned } from '../../../src/rules/battle/combat/qualities';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { summaryOf } from '../../../src/rules/battle/summary';
import { placeAt } from '../../../src/rules/battle/units';
import { centreOf } from '../../../src/rules/core/geometry';
import { hashOf } from '../../../src/rules/core/hash';
import { percentOf } from '../../../src/rules/core/numbers';
import { legalPlays } from '../../../src/rules/duel/duel';
import { wound } from '../../../src/rules/effects/hits';
import type { Origin } from '../../../src/rules/effects/vocabulary';
import { applyFieldCommand, type FieldCommand } from '../../../src/rules/showdown/commands';
import { duelOf, goalOf, prizeOf } from '../../../src/rules/showdown/showdown';
import { battleOf, engage, heroEntry, only, order, run, tile } from '../../support/battle';
import { openSession } from '../../support/battleSession';
import { bossSetup, decideShowdown, fightToShowdown, starter } from '../../support/showdown';
import { memoryStorage } from '../../support/storage';

const TUNING = CATALOGUE.showdownTuning;
const END_TURN: FieldCommand = { type: 'showdownMove', move: { type: 'endTurn' } };

/** The boss stands beside the first hero. */
function facing(own: Partial<BattleSetup> = {}, bossId?: string) {
  const battle = battleOf(bossSetup(own, bossId));
  const boss = engage(battle, tile(15, 11))[0]!;
  const [hero, other] = battle.state.heroes;
  function hurt(percent: number, kind: Origin['kind'] = 'card') {
    const hit = { source: hero!, target: boss, origin: { kind, id: '' }, base: 0, percents: [] };
    wound(
      battle,
      { ...hit, kind: 'effect', type: 'true' },
      Math.ceil((boss.maxHp * percent) / 100),
    );
  }
  return { battle, boss, hero: hero!, other: other!, hurt };
}

function reeling(...given: Parameters<typeof facing>) {
  const scene = facing(...given);
  scene.hurt(TUNING.guardPercent / TUNING.cardWear);
  return {
    ...scene,
    challenge: () => order(scene.battle, { type: 'challenge', unitId: scene.hero.id }),
  };
}

const duelIn = (battle: Battle) => duelOf(battle, battle.state.showdown!);

function refusal(battle: Battle, command: FieldCommand) {
  const outcome = applyFieldCommand(battle, command);
  return outcome.ok ? undefined : outcome.reason;
}

function playOut(battle: Battle, choose: () => FieldCommand) {
  while (!duelIn(battle).state.result) order(battle, choose());
  return duelIn(battle).state.result;
}

function leftmost(battle: Battle): FieldCommand {
  const [play] = legalPlays(duelIn(battle));
  return play?.type === 'play'
    ? { type: 'showdownMove', move: { type: 'play', cardId: play.cardId } }
    : END_TURN;
}

describe('a boss’s guard', () => {
  it('breaks soonest to cards, and leaves the boss reeling for a while', () => {
    const share = TUNING.guardPercent / TUNING.cardWear;
    const byBlows = facing();
    byBlows.hurt(share, 'hero');
    expect(guardView(byBlows.battle)).toMatchObject({ left: 75, isReeling: false });

    const { battle, boss, hero } = reeling();
    expect(guardView(battle)).toMatchObject({ left: 0, isReeling: true });
    expect(isStunned(battle, boss)).toBe(true);
    run(battle, ticksOf(TUNING.reelSeconds) + 2);
    expect(isStunned(battle, boss)).toBe(false);
    expect(refusal(battle, { type: 'challenge', unitId: hero.id })).toBe('notReeling');
  });

  it('breaks once in each phase, and each hero challenges once', () => {
    const { battle, boss, hero, other, hurt, challenge } = reeling();
    challenge();
    playOut(battle, () => END_TURN);
    order(battle, { type: 'endShowdown', powerId: null });
    hurt(10);
    run(battle, 1);
    expect(refusal(battle, { type: 'challenge', unitId: other.id })).toBe('notReeling');

    hurt(12, 'hero');
    run(battle, 1);
    expect([boss.phase, guardView(battle)?.left]).toEqual([1, 100]);
    hurt(10);
    expect(refusal(battle, { type: 'challenge', unitId: hero.id })).toBe('hasChallenged');
    expect(refusal(battle, { type: 'challenge', unitId: other.id })).toBeUndefined();
  });

  it('is not there in a battle without cards', () => {
    const { battle, hero } = reeling({ cards: null });
    expect(guardView(battle)).toBeNull();
    expect(refusal(battle, { type: 'challenge', unitId: hero.id })).toBe('notReeling');
  });
});

describe('a challenge', () => {
  it('walks a far hero over, and is not missed for being made late', () => {
    const { battle, hero, challenge } = reeling();
    placeAt(hero, centreOf(tile(28, 5)));
    run(battle, ticksOf(TUNING.reelSeconds) - 5);
    challenge();
    expect(battle.state.showdown).toBeNull();
    const events = run(battle, ticksOf(TUNING.graceSeconds));
    expect(only(events, 'showdownOpened')).toMatchObject([{ unitId: hero.id }]);
  });

  it('is called off by sending the hero elsewhere', () => {
    const { battle, hero, challenge } = reeling();
    placeAt(hero, centreOf(tile(28, 5)));
    challenge();
    order(battle, { type: 'move', unitId: hero.id, tile: tile(30, 5) });
    expect(only(run(battle, ticksOf(TUNING.reelSeconds)), 'showdownOpened')).toEqual([]);
  });
});

describe('a showdown', () => {
  it('stops the field, and takes the hero’s share of HP and what the boss carries', () => {
    const { battle, boss, hero, challenge } = reeling();
    hero.hp = hero.maxHp / 2;
    Object.assign(boss.statuses, { poison: 7, vulnerable: 2, weak: 3 });
    challenge();
    const { tick } = battle.state;
    run(battle, 10);
    expect(battle.state.tick).toBe(tick);
    expect(refusal(battle, { type: 'reroll' })).toBe('showdownOpen');
    expect(refusal(battle, { type: 'endShowdown', powerId: null })).toBe('showdownOpen');
    const { hero: duellist, foes } = duelIn(battle).state;
    expect([duellist.hp, duellist.maxHp]).toEqual([40, 80]);
    expect(foes[0]!.statuses).toMatchObject({ poison: 7, vulnerable: 2, weak: 0 });
  });

  it('when won, breaks the chosen power and a share of the boss’s HP', () => {
    const { battle, boss, challenge } = reeling();
    boss.statuses.poison = 40;
    challenge();
    const prize = percentOf(boss.maxHp, prizeOf(battle, battle.state.showdown!));
    const { hp } = boss;
    expect(playOut(battle, () => END_TURN)).toBe('won');
    expect(refusal(battle, { type: 'endShowdown', powerId: null })).toBe('notOffered');
    expect(refusal(battle, { type: 'endShowdown', powerId: 'hellfire' })).toBe('notOffered');
    order(battle, { type: 'endShowdown', powerId: 'royal_stomp' });
    expect([boss.brokenPowers, boss.hp]).toEqual([['royal_stomp'], hp - prize]);
    order(battle, { type: 'giveUp' });
    expect(summaryOf(battle).showdowns).toBe(1);
  });

  it.each([
    ['won', 40, 'royal_stomp', TUNING.glory],
    ['lost', 0, null, 0],
  ])('when %s, leaves the hero as much stronger as it earned', (result, poison, powerId, gain) => {
    const { battle, boss, hero, challenge } = reeling();
    const { str, agi, int } = hero.stats;
    boss.statuses.poison = poison;
    challenge();
    expect(playOut(battle, () => END_TURN)).toBe(result);
    order(battle, { type: 'endShowdown', powerId });
    expect(hero.stats).toMatchObject({ str: str + gain, agi: agi + gain, int: int + gain });
    order(battle, { type: 'giveUp' });
    const [challenger, other] = summaryOf(battle).heroes.map((each) => each.bonus_growth);
    expect(challenger).toEqual({ str: gain, agi: gain, int: gain, range: 0 });
    expect(other).toEqual({ str: 0, agi: 0, int: 0, range: 0 });
  });

  it('offers no power to break when its prize kills the boss', () => {
    const { battle, boss, challenge } = reeling();
    boss.statuses.poison = 40;
    challenge();
    expect(playOut(battle, () => END_TURN)).toBe('won');
    boss.hp = 1;
    expect(refusal(battle, { type: 'endShowdown', powerId: 'royal_stomp' })).toBe('notOffered');
    order(battle, { type: 'endShowdown', powerId: null });
    expect(boss.hp).toBe(0);
  });

  it('is lost after three turns, which stuns the hero and leaves its wounds', () => {
    const { battle, boss, hero, challenge } = reeling();
    challenge();
    for (let turn = 0; turn < TUNING.turns; turn += 1) order(battle, END_TURN);
    expect(refusal(battle, END_TURN)).toBe('showdownDecided');
    expect(refusal(battle, { type: 'endShowdown', powerId: 'rockfall' })).toBe('notOffered');
    const left = duelIn(battle).state.hero;
    order(battle, { type: 'endShowdown', powerId: null });
    expect(left.hp).toBeLessThan(left.maxHp);
    expect(hero.hp / hero.maxHp).toBeCloseTo(left.hp / left.maxHp, 1);
    expect([isStunned(battle, hero), isStunned(battle, boss)]).toEqual([true, false]);
  });

  it('fells a hero who falls in it', () => {
    const { battle, hero, challenge } = reeling();
    hero.hp = 1;
    challenge();
    order(battle, END_TURN);
    expect(only(order(battle, { type: 'endShowdown', powerId: null }), 'heroDown')).toHaveLength(1);
  });

  it('answers an attack that is wholly blocked with a parry, and one that is not with nothing', () => {
    const afterGuards = (count: number) => {
      const heroes = [heroEntry('human:warrior', tile(17, 11), Array<string>(5).fill('IronBody'))];
      const { battle, challenge } = reeling({ heroes });
      challenge();
      for (let played = 0; played < count; played += 1) order(battle, leftmost(battle));
      order(battle, END_TURN);
      const { hp, maxHp, statuses } = duelIn(battle).state.foes[0]!;
      return [maxHp - hp, statuses.vulnerable];
    };
    expect(afterGuards(1)).toEqual([0, 0]);
    expect(afterGuards(2)).toEqual([6, 1]);
  });

  it('has only a flail for a power that is broken', () => {
    const { battle, boss, challenge } = reeling();
    boss.brokenPowers = ['tower_toss'];
    challenge();
    expect(showdownView(battle)?.plan.at(-1)).toMatchObject({
      powerId: 'tower_toss',
      isBroken: true,
    });
    expect(
      battle.state.showdown && duelIn(battle).catalogue.duelFoes.ogre_king!.pattern[2],
    ).toEqual(TUNING.flail);
  });

  it('asks no more of a hero for what the boss carries', () => {
    const goals = [0, 9].map((stacks) => {
      const { battle, boss, challenge } = reeling();
      Object.assign(boss.statuses, { poison: stacks, vulnerable: stacks });
      challenge();
      return goalOf(battle, battle.state.showdown!);
    });
    expect(goals[1]).toBe(goals[0]);
  });

  it.each(Object.keys(CATALOGUE.classes))(
    'is mostly won with a %s deck by thinking, and not by the leftmost card',
    (classId) => {
      const winsBy = (choose: (battle: Battle) => FieldCommand) =>
        ['alpha_wolf', 'elder_treant', 'lich_queen', 'demon_king'].filter((bossId) => {
          const { battle, challenge } = reeling(
            { seed: bossId, heroes: [starter(`human:${classId}`)] },
            bossId,
          );
          challenge();
          return playOut(battle, () => choose(battle)) === 'won';
        }).length;
      expect(winsBy((battle) => fightShowdown()(battle)!)).toBeGreaterThanOrEqual(3);
      expect(winsBy(leftmost)).toBe(0);
    },
  );

  it('is resumed in its middle, and the battle ends as it would have', () => {
    const storage = memoryStorage();
    const first = openSession(bossSetup(), storage);
    fightToShowdown(first);
    first.send(leftmost(first.battle));
    const resumed = openSession(bossSetup(), storage);
    expect(resumed.opening).toBe('resumed');
    expect(showdownView(resumed.battle)).toEqual(showdownView(first.battle));
    for (const session of [first, resumed]) {
      decideShowdown(session, 'well');
      session.send(fightShowdown()(session.battle)!);
      session.runTo(Infinity);
    }
    expect(resumed.battle.state.result).not.toBeNull();
    expect(hashOf(resumed.battle.state)).toBe(hashOf(first.battle.state));
  });
});

it('gives every boss a move for each of its powers, one for each turn', () => {
  for (const { id, powers } of Object.values(CATALOGUE.enemies).filter(({ boss }) => boss)) {
    const { moves } = CATALOGUE.showdowns[id]!;
    expect(moves.map(({ powerId }) => powerId).sort()).toEqual(
      powers.map((each) => each.id).sort(),
    );
    expect(moves).toHaveLength(TUNING.turns);
  }
});
