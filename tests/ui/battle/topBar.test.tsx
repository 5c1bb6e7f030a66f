import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { earlyCallOf } from '../../../src/rules/battle/orders/waveOrders';
import { LANES, wave } from '../../support/battle';
import { button, group, inGroup, notice, renderBattle } from '../../support/hud';

const WAVES = [
  wave([{ count: 3 }, { enemyId: 'orc', lane: 1 }], { mutations: ['swift'] }),
  wave([{ enemyId: 'bat', count: 4 }], { mutations: ['ironclad'] }),
];
const PACING = { breakSeconds: 15, enrageSeconds: 2, bossEnrageSeconds: 60 };

describe('the top bar', () => {
  it('shows gold and the wave, and lives only where there are lives', () => {
    const { unmount } = renderBattle({ gold: 245, waves: WAVES });
    expect(group('Gold')).toHaveTextContent('245');
    expect(screen.getByText('Wave 0/2')).toBeVisible();
    expect(screen.queryByRole('group', { name: 'Lives' })).toBeNull();
    unmount();
    renderBattle(LANES);
    expect(group('Lives')).toHaveTextContent('20');
  });

  it('pauses and changes speed, by button and by key', async () => {
    const { user, session } = renderBattle();
    expect(button('1x')).toHaveAttribute('aria-pressed', 'true');
    await user.click(button('2x'));
    await user.click(button('Pause'));
    expect([session.speed, session.isPaused]).toEqual([2, true]);
    expect(screen.getByRole('timer')).toHaveTextContent('Paused');
    await user.keyboard(' f');
    expect([session.speed, session.isPaused]).toEqual([1, false]);
  });

  it.each([1, 2])('runs a paused battle at %ix, with one of the three lit', async (speed) => {
    const { user, session } = renderBattle();
    const lit = () => ['Pause', '1x', '2x'].filter((name) => button(name).ariaPressed === 'true');
    await user.click(button('Pause'));
    expect(lit()).toEqual(['Pause']);
    await user.click(button(`${speed}x`));
    expect([session.speed, session.isPaused, lit()]).toEqual([speed, false, [`${speed}x`]]);
    await user.keyboard(' f');
    expect(session.isPaused).toBe(false);
  });

  it('counts the round down to the enrage, and announces both', async () => {
    const { user, run } = renderBattle({ waves: WAVES, pacing: PACING });
    await user.click(button('Start the wave'));
    expect(screen.getByRole('timer')).toHaveTextContent('00:04');
    expect(screen.getByRole('heading', { name: 'Wave 1' })).toBeVisible();
    run(125);
    expect(screen.getByRole('timer')).toHaveTextContent('Enraged!');
    expect(screen.getByRole('heading', { name: 'The enemies are enraged!' })).toBeVisible();
  });

  it('refuses an early call in words, and later pays what it shows', async () => {
    const { user, run, session } = renderBattle({ waves: WAVES });
    await user.keyboard('n');
    await user.click(button(/Call early/));
    expect(notice()).toHaveTextContent('Enemies are still coming');
    run(65);
    const { gold } = earlyCallOf(session.battle);
    await user.click(button(new RegExp(`Call early.*${gold}$`)));
    expect(group('Gold')).toHaveTextContent(String(gold));
    expect(screen.queryByRole('button', { name: /Call early/ })).toBeNull();
  });

  it('previews the next wave at its portals, with the mutations now and to come', () => {
    const { give, run } = renderBattle({ waves: WAVES });
    const previews = () => screen.getAllByRole('group', { name: 'Next wave' });
    expect(previews()).toHaveLength(2);
    expect(screen.getByRole('img', { name: 'Goblin, 3' })).toBeVisible();
    give({ type: 'callWave' });
    run(65);
    expect(previews()).toHaveLength(1);
    expect(inGroup('Next wave').getByRole('img', { name: 'Bat, 4' })).toBeVisible();
    expect(group('Now')).toHaveTextContent('Swift');
    expect(group('Next')).toHaveTextContent('Ironclad');
  });

  it('names the packs of the next wave', () => {
    const place = { packId: 'longbows', serial: 0, rank: 0, file: 0 };
    renderBattle({ waves: [wave([{ place }, { place: { ...place, serial: 1 }, delay: 5 }])] });
    expect(inGroup('Next wave').getByText('Longbows ×2')).toBeVisible();
  });

  it('names a boss as it arrives', () => {
    const { give, run } = renderBattle({
      waves: [wave([{ enemyId: 'ogre_king' }], { boss: true })],
    });
    give({ type: 'callWave' });
    run(1);
    expect(screen.getByRole('heading', { name: /Ogre King approaches/ })).toBeVisible();
  });

  it('flashes a relic when it fires', () => {
    const { give, run } = renderBattle({ waves: WAVES, relics: ['herald_horn'] });
    const fired = () => group('Relics').querySelector('[data-fired="true"]');
    give({ type: 'callWave' });
    run(65);
    expect(fired()).toBeNull();
    give({ type: 'callWave' });
    expect(fired()).not.toBeNull();
  });
});

describe('the menu', () => {
  it('holds the clock while it is open, and suspends', async () => {
    const { user, session, onSuspend } = renderBattle();
    await user.keyboard('{Escape}');
    expect(session.isPaused).toBe(true);
    await user.click(button('Settings'));
    expect(screen.getByRole('dialog', { name: 'Settings' })).toBeVisible();
    await user.keyboard('{Escape}');
    await user.click(button('Resume'));
    expect(session.isPaused).toBe(false);
    await user.click(button('Menu'));
    await user.click(button('Save and quit'));
    expect(onSuspend).toHaveBeenCalledOnce();
  });

  it('asks before giving up, then shows the defeat and leaves', async () => {
    const { user, session, state } = renderBattle();
    const left = vi.fn();
    session.onLeave(left);
    await user.keyboard('{Escape}');
    await user.click(button('Give up'));
    expect(state.result).toBeNull();
    await user.click(button('Give up'));
    expect(screen.getByRole('alert')).toHaveTextContent('DefeatYou gave up the battle.');
    await waitFor(() => expect(left).toHaveBeenCalledOnce(), { timeout: 20_000 });
  });
});

describe('rendering', () => {
  it('commits nothing for ticks that change no figure', () => {
    const cards = { tactics: [], relicPool: [] };
    const { give, run, onCommit } = renderBattle({ waves: WAVES, cards });
    give({ type: 'callWave' });
    run(1);
    onCommit.mockClear();
    for (let tick = 0; tick < 25; tick += 1) run(1);
    expect(onCommit).not.toHaveBeenCalled();
    run(10);
    expect(onCommit).toHaveBeenCalledOnce();
  });
});
