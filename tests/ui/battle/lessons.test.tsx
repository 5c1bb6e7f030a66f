import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CUES } from '../../../src/play/battle/lessons/cues';
import { isUnderWarning } from '../../../src/play/battle/lessons/places';
import type { BattleSession } from '../../../src/play/battle/session';
import { tileAt } from '../../../src/rules/core/geometry';
import { duelOf } from '../../../src/rules/showdown/showdown';
import { FILES } from '../../../src/save/files';
import { HINTS_FORMAT, LESSONS, lessonsLeft, type LessonId } from '../../../src/save/hints';
import { openSlot } from '../../../src/save/slot';
import { noteDevice } from '../../../src/ui/kit/input/device';
import storedHints from '../../fixtures/hints_v1.json?raw';
import { LANES, tile, wave } from '../../support/battle';
import { button, renderBattle } from '../../support/hud';
import { bossSetup, fightToReel, starter } from '../../support/showdown';
import { memoryStorage } from '../../support/storage';

const FIRST_BATTLE = {
  heroes: [starter('human:warrior', tile(23, 11))],
  cards: { tactics: [], relicPool: [] },
  waves: [wave([{ enemyId: 'orc', count: 6 }])],
  gold: 500,
};

const lesson = () => screen.queryByRole('note', { name: 'Lesson' });
const dimmed = () => document.querySelector<HTMLElement>('[data-untaught]')!.dataset.untaught;

/** Storage of a player who has only these to learn. */
function knowingAllBut(...left: LessonId[]) {
  const storage = memoryStorage();
  const seen = ['erasure', ...LESSONS.filter((id) => !left.includes(id))];
  openSlot(storage, HINTS_FORMAT).write({ seen });
  return { storage };
}

function runToCue(session: BattleSession, id: LessonId) {
  const { battle, controls } = session;
  const cue = () => CUES[id](battle, controls.get());
  act(() => {
    while (!cue() && battle.state.tick < 3000 && !battle.state.result) {
      session.runTo(battle.state.tick + 5);
    }
  });
  return cue()!;
}

describe('lessons', () => {
  it('come one at a time, end when done, and light their panels', () => {
    const { give, session, state, storage } = renderBattle(FIRST_BATTLE);
    expect(lesson()).toHaveTextContent(/Drag .+ to the ring/);
    expect(dimmed()).toMatch(/cards.*shop.*start.*extras/);
    expect(session.controls.get().holdsBackSigns).toBe(true);
    const ring = runToCue(session, 'move').ground!;
    give({ type: 'move', unitId: state.heroes[0]!.id, tile: tileAt(ring) });
    expect(lesson()).toHaveTextContent('Click to start');
    give({ type: 'callWave' });
    expect(lesson()).toBeNull();

    act(() => session.runTo(130));
    const { place } = runToCue(session, 'cards');
    expect(lesson()).toHaveTextContent('Drag this card');
    expect(dimmed()).not.toContain('cards');
    expect(session.battle.catalogue.cards[state.piles.hand[place!]!.card_id]!.kind).toBe('attack');
    give({ type: 'playCard', pileCardId: state.piles.hand[place!]!.id });
    expect(lesson()).toBeNull();
    expect(session.controls.get().holdsBackSigns).toBe(false);
    expect(lessonsLeft(storage).join()).not.toMatch(/move|start|cards/);
  });

  it('teach the rift, a tower and the shop, each by doing it', async () => {
    const heroes = [starter('human:warrior', tile(26, 14))];
    const left = knowingAllBut('rift', 'towers', 'shop');
    const { give, select, session, state, user } = renderBattle({ ...FIRST_BATTLE, heroes }, left);
    const unitId = state.heroes[0]!.id;
    give({ type: 'move', unitId, tile: tile(27, 14) });
    expect(lesson()).toHaveTextContent('The rift is open');
    give({ type: 'move', unitId, tile: tileAt(runToCue(session, 'rift').ground!) });

    expect(lesson()).toHaveTextContent('Click this plot');
    select({ kind: 'slot', slot: 0 });
    expect(lesson()).toHaveTextContent('Click a tower');
    await user.click(document.querySelector('[data-lesson="towers"] button')!);

    expect(lesson()).toHaveTextContent('Click a portrait');
    select({ kind: 'hero', unitId });
    await user.click(screen.getByRole('button', { name: 'Fold the panel' }));
    expect(lesson()).toHaveTextContent('Click Shop');
    await user.click(screen.getByText('Shop'));
    expect(lesson()).toHaveTextContent('Click an item');
    give({ type: 'buy', unitId, itemType: 'WEAPON' });
    // With a weapon worn, the second offer is the first for an empty slot.
    state.gold = 5000;
    expect(runToCue(session, 'shop').place).toBe(1);
    expect([lesson(), dimmed(), lessonsLeft(left.storage)]).toEqual([null, '', []]);
  });

  it('hold the clock over a first warning, until the hero is sent clear', () => {
    const left = knowingAllBut('dodge');
    const { give, session, state } = renderBattle(bossSetup(), left);
    give({ type: 'callWave' });
    const { ground } = runToCue(session, 'dodge');
    const { tick } = state;
    act(() => session.advance(100));
    expect(state.tick).toBe(tick);
    expect(lesson()).toHaveTextContent('off the marked ground');

    const hero = state.heroes.find((each) => isUnderWarning(session.battle, each))!;
    give({ type: 'move', unitId: hero.id, tile: tileAt(ground!) });
    act(() => session.advance(100));
    expect(state.tick).toBeGreaterThan(tick);
    expect(lessonsLeft(left.storage)).toEqual([]);
  });

  it('lead from a boss’s guard to the goal of a showdown', () => {
    const left = knowingAllBut('guard', 'challenge', 'showdown');
    const { give, session, state } = renderBattle(bossSetup(), left);
    give({ type: 'callWave' });
    runToCue(session, 'guard');
    expect(lesson()).toHaveTextContent('Break its guard');
    act(() => fightToReel(session));
    expect(lesson()).toHaveTextContent('one on one');
    give({ type: 'challenge', unitId: state.heroes[0]!.id });
    runToCue(session, 'showdown');
    expect(lesson()).toHaveTextContent('Fill this bar');
    const [card] = duelOf(session.battle, state.showdown!).state.piles.hand;
    give({ type: 'showdownMove', move: { type: 'play', cardId: card!.id } });
    expect(lessonsLeft(left.storage)).toEqual([]);
  });

  it('give way when ignored, are not counted as seen, and follow the device', () => {
    const { run, storage } = renderBattle(FIRST_BATTLE);
    run(15 * 30);
    act(() => noteDevice('gamepad'));
    expect(lesson()).toHaveTextContent('Press Y to start');
    act(() => noteDevice('touch'));
    expect(lesson()).toHaveTextContent('Tap to start');
    expect(lessonsLeft(storage)).toContain('move');
  });

  it('can be skipped, and had again from Settings', async () => {
    const left = knowingAllBut('cards', 'start');
    const { user, session } = renderBattle(FIRST_BATTLE, left);
    await user.click(button('Skip lessons'));
    expect([lesson(), dimmed()]).toEqual([null, '']);
    await user.click(button('Menu'));
    await user.click(button('Settings'));
    await user.click(button('Teach me again'));
    await user.keyboard('{Escape}{Escape}');
    expect(lesson()).toHaveTextContent('to the ring');
    expect(openSlot(left.storage, HINTS_FORMAT).read()).toMatchObject({
      value: { seen: ['erasure'] },
    });
    expect(session.commands).toEqual([]);
  });

  it('go on from a stored record of version 1, on Frontier’s lanes too', () => {
    const storage = memoryStorage();
    storage.write(FILES.hints, storedHints);
    const { run } = renderBattle({ ...LANES, gold: 500 }, { storage });
    expect(lesson()).toHaveTextContent('Click this plot');
    run(15 * 30);
    expect(lesson()).toHaveTextContent('Click to start');
    expect(storage.read(FILES.hints)).toBe(storedHints);
  });
});
