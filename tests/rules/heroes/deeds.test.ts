import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { loadRun, saveRun } from '../../../src/flow/expedition/saves';
import { TICKS_PER_SECOND } from '../../../src/rules/battle/clock';
import { summaryOf } from '../../../src/rules/battle/summary';
import { deedsOfDuel } from '../../../src/rules/duel/deeds';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { heroesOf } from '../../../src/rules/expedition/party';
import { pendingOf } from '../../../src/rules/expedition/position';
import type { Expedition } from '../../../src/rules/expedition/state';
import { honour } from '../../../src/rules/heroes/deeds';
import type { Figures } from '../../../src/rules/heroes/renown';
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
import { duelOf, endTurn, foe } from '../../support/duel';
import { after, atDeed, battleEnd, edited, reach } from '../../support/expedition';
import { modeInput } from '../../support/modes';
import { memoryStorage } from '../../support/storage';

describe('a battle', () => {
  function fought(seconds: number, hp: number, ...others: ReturnType<typeof heroEntry>[]) {
    const battle = battleOf(
      {
        countsDeeds: true,
        heroes: [heroEntry('human:warrior', tile(22, 11)), ...others],
        waves: [wave([{ enemyId: 'dummy', count: 3, interval: 0 }])],
      },
      { enemies: [dummy({ hp })] },
    );
    engage(battle, tile(23, 10), tile(23, 11), tile(23, 12));
    battle.state.rifts = ['east'];
    const events = run(battle, seconds * TICKS_PER_SECOND);
    if (!battle.state.result) order(battle, { type: 'giveUp' });
    return { events, figures: summaryOf(battle).deeds![0] };
  }

  it('counts the seconds that a hero holds the rift alone, and calls the deed out once', () => {
    const { events, figures } = fought(30, 100_000, heroEntry('elf:archer', tile(5, 5)));
    expect(figures.secondsAtRift).toBe(30);
    expect(only(events, 'deedReached').filter(({ deedId }) => deedId === 'rift_held')).toHaveLength(
      1,
    );
  });

  it('counts none of them in company', () => {
    expect(
      fought(3, 100_000, heroEntry('elf:archer', tile(22, 12))).figures.secondsAtRift,
    ).toBeUndefined();
  });

  it('counts kills and the heaviest blow', () => {
    const { events, figures } = fought(6, 1);
    const heaviestBlow = Math.max(...only(events, 'damaged').map(({ amount }) => amount));
    expect(figures).toMatchObject({ slain: 3, heaviestBlow });
  });
});

it('counts the blows that a duellist takes on a sliver', () => {
  const duel = duelOf([], [foe(50, [{ op: 'attack', amount: 3, hits: 3 }])], { hp: 27 });
  endTurn(duel);
  expect(deedsOfDuel(duel)).toEqual({ blowsOnSliver: 2 });
});

describe('a victory', () => {
  const battle = reach('battle');
  const won = (start: Expedition, ...deeds: Figures[]) => after(start, battleEnd(start, { deeds }));
  const decorated = edited(battle, (copy) =>
    honour(CATALOGUE, heroesOf(copy)[0], { deed_id: 'slaughter', figure: 40 }, 'reaper'),
  );

  it('keeps progress toward a deed that fell short', () => {
    const next = won(battle, { slain: 3, cardsPlayed: 2 });
    expect(next.run_state.pending.kind).toBe('reward');
    expect(heroesOf(next)[0].deed_progress).toEqual({ slaughter: 3, cards_played: 2 });
  });

  it('honours the least honoured hero, however rare another’s deed', () => {
    expect(pendingOf(won(decorated, { bossBlow: 9 }, { tilesWalked: 500 }), 'deed')).toMatchObject({
      hero_id: 'hero_2',
      deed: { deed_id: 'long_march', figure: 500 },
    });
  });

  it('owes a deed that was passed over, with its figure, until it is honoured or declined', () => {
    const passedOver = won(battle, { tilesWalked: 120 }, { bossBlow: 9 });
    expect(pendingOf(passedOver, 'deed').hero_id).toBe('hero_2');
    const storage = memoryStorage();
    saveRun(storage, passedOver);
    const { owed_deeds } = heroesOf(loadRun(modeInput(storage))!)[0];
    const later = won(edited(battle, (copy) => Object.assign(heroesOf(copy)[0], { owed_deeds })));
    expect(pendingOf(later, 'deed')).toMatchObject({
      hero_id: 'hero_1',
      deed: { deed_id: 'long_march', figure: 120 },
    });
    for (const traitId of ['fleet', null]) {
      expect(heroesOf(after(later, { type: 'chooseTrait', traitId }))[0].owed_deeds).toEqual([]);
    }
  });

  it('honours no deed twice in a party, and no hero with four traits', () => {
    const full = edited(decorated, (copy) =>
      heroesOf(copy)[0].traits.push('viper', 'wall', 'anvil'),
    );
    expect(won(full, { bossBlow: 9 }, { slain: 500 }).run_state.pending.kind).toBe('reward');
  });

  it('gives only a trait of the deed, or none, and then the rewards', () => {
    const deed = atDeed(battle);
    expect(refusalOf(CATALOGUE, deed, { type: 'chooseTrait', traitId: 'viper' })).toBe(
      'noSuchChoice',
    );
    const chosen = after(deed, { type: 'chooseTrait', traitId: 'riftbane' });
    expect(chosen.run_state.pending.kind).toBe('reward');
    expect(heroesOf(chosen)[0]).toMatchObject({
      traits: ['riftbane'],
      deeds: [{ deed_id: 'rift_held', figure: 60, trait_id: 'riftbane' }],
    });
    expect(heroesOf(after(deed, { type: 'chooseTrait', traitId: null }))[0].traits).toEqual([]);
  });

  it('keeps the choice over a reload, and drops one that the catalogue has lost', () => {
    const storage = memoryStorage();
    const deed = atDeed(battle);
    saveRun(storage, deed);
    expect(loadRun(modeInput(storage))).toEqual(deed);
    saveRun(
      storage,
      edited(deed, (copy) => Object.assign(pendingOf(copy, 'deed').deed, { deed_id: 'gone' })),
    );
    expect(loadRun(modeInput(storage))?.run_state.pending.kind).toBe('reward');
  });

  it('scars a hero who fell in it', () => {
    const heroes = battleEnd(battle).summary.heroes.map((hero, index) =>
      index === 1 ? { ...hero, is_dead: true, current_health: 0 } : hero,
    );
    const next = after(battle, battleEnd(battle, { heroes }));
    expect(heroesOf(next).map(({ scars }) => scars.length)).toEqual([0, 1, 0]);
  });
});
