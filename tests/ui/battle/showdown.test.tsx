import { act, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { perform } from '../../../src/ui/kit/input/actions';
import { button, renderBattle } from '../../support/hud';
import { bossSetup, decideShowdown, fightToReel, fightToShowdown } from '../../support/showdown';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** Lets the entrance, and every beat that is waiting, be shown. */
function watch() {
  for (let beat = 0; beat < 20; beat += 1) act(() => void vi.advanceTimersByTime(2000));
}

const click = (name: string | RegExp) => act(() => button(name).click());

describe('a showdown on the battle screen', () => {
  it('is offered to the selected hero once the guard is broken, and taken by one action', () => {
    const { session, state, select } = renderBattle(bossSetup());
    act(() => fightToReel(session));
    expect(screen.getByRole('meter', { name: 'Reeling!' })).toHaveAttribute('aria-valuenow', '0');
    const archer = state.heroes[1]!;
    select({ kind: 'hero', unitId: archer.id });
    expect(screen.getByText('elf:archer, challenge!')).toBeVisible();
    act(() => void perform('challenge'));
    expect(session.commands.at(-1)?.command).toEqual({ type: 'challenge', unitId: archer.id });
  });

  it('takes no card during its entrance, and then fills the goal with each blow', () => {
    const { session, state } = renderBattle(bossSetup());
    act(() => fightToShowdown(session));
    act(() => void perform('slot1'));
    expect(state.showdown?.moves).toEqual([]);
    watch();
    const showdown = within(screen.getByRole('dialog', { name: 'Showdown!' }));
    expect(showdown.getByText('Block 10 more to parry')).toBeVisible();
    act(() => showdown.getAllByRole('button', { name: /^Power Strike/ })[0]!.click());
    watch();
    expect(showdown.getByText(/^6 \/ \d+ to break$/)).toBeVisible();
  });

  it('lets a winner shatter the power that it chooses', () => {
    const { session, state } = renderBattle(bossSetup());
    act(() => fightToShowdown(session));
    state.enemies[0]!.hp = state.enemies[0]!.maxHp;
    act(() => decideShowdown(session, 'well'));
    watch();
    expect(screen.getByText(/gains \+2 STR, AGI and INT for the rest of the run/)).toBeVisible();
    click(/^Royal Stomp/);
    watch();
    expect(state.enemies[0]?.brokenPowers).toEqual(['royal_stomp']);
    expect(screen.queryByRole('dialog', { name: 'Showdown!' })).toBeNull();
  });

  it('asks for no power when the prize kills the boss', () => {
    const { session, state } = renderBattle(bossSetup());
    act(() => fightToShowdown(session));
    state.enemies[0]!.hp = 1;
    act(() => decideShowdown(session, 'well'));
    watch();
    expect(screen.queryByRole('button', { name: /^Royal Stomp/ })).toBeNull();
    click('Back to the battle');
    expect(state.showdown).toBeNull();
  });

  it('tells a loser what it costs, and goes back to the battle', () => {
    const { session, state } = renderBattle(bossSetup());
    act(() => fightToShowdown(session));
    act(() => decideShowdown(session, 'idly'));
    watch();
    expect(screen.getByText(/is stunned for 5 seconds/)).toBeVisible();
    click('Back to the battle');
    expect(state.showdown).toBeNull();
  });
});
