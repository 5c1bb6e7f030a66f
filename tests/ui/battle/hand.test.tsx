import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { toScreen, pixelOf } from '../../../src/play/battle/camera';
import { deckOf, heroEntry, tile, wave } from '../../support/battle';
import { button, group, notice, renderBattle } from '../../support/hud';

function renderHand(tactics: string[], deck: string[] = []) {
  return renderBattle({
    heroes: [
      heroEntry('human:magician', tile(23, 14), deck),
      heroEntry('elf:archer', tile(17, 14)),
    ],
    cards: { tactics: deckOf(tactics), relicPool: [] },
    waves: [wave([{ enemyId: 'orc' }]), wave([{}], { mutations: ['swift'] })],
  });
}

type Hud = ReturnType<typeof renderHand>;

/** jsdom lays nothing out, so the test says what is under the pointer and where the frame is. */
async function drag({ user }: Hud, card: HTMLElement, onto: Element, to = { x: 300, y: 300 }) {
  document.querySelector('[data-frame]')!.getBoundingClientRect = () =>
    new DOMRect(0, 0, 1280, 720);
  document.elementFromPoint = () => onto;
  await user.pointer([
    { keys: '[MouseLeft>]', target: card, coords: { clientX: 640, clientY: 480 } },
    { target: card, coords: { clientX: to.x, clientY: to.y } },
    { keys: '[/MouseLeft]', target: card, coords: { clientX: to.x, clientY: to.y } },
  ]);
}

describe('the hand', () => {
  it('shows the card that a pick pushes out of it', () => {
    const { give, state } = renderHand([], Array(6).fill('MagicGuard'));
    state.pick = { waveIndex: 1, offers: [{ kind: 'card', card_id: 'Barrage', hero_id: null }] };
    give({ type: 'pick', offer: 0 });
    expect(screen.getByText('Hand full: Magic Guard goes on top of the draw pile.')).toBeVisible();
  });

  it('shows the number that a card then deals', async () => {
    const { user, give, run, state } = renderHand([], ['MagicGuard']);
    give({ type: 'callWave' });
    run(1);
    const card = button(/^Magic Guard/);
    const shown = Number(within(card).getByText('Block').previousElementSibling?.textContent);
    await user.click(card);
    expect(shown).toBeGreaterThan(5);
    expect(state.heroes[0]!.block).toBe(shown);
    expect(group('Energy')).toHaveTextContent('2/3');
  });

  it('heads a card with its damage, how long it lasts, or else its kind', () => {
    renderHand(['TarPit', 'FocusFire'], ['EnergyBolt']);
    expect(button(/^Energy Bolt/)).toHaveTextContent(/Energy Bolt\d+ Damage/);
    expect(button(/^Tar Pit/)).toHaveTextContent(/Tar Pit\d+s Duration/);
    expect(button(/^Focus Fire/)).toHaveTextContent('Focus FireStance');
  });

  it('gives a stance played by key to the selected hero, and shows it', async () => {
    const { user, state } = renderHand(['FocusFire']);
    await user.keyboard('ee1');
    expect(state.heroes.map(({ stance }) => stance?.cardId)).toEqual([undefined, 'FocusFire']);
    const panel = within(screen.getByRole('region'));
    expect(panel.getByRole('img', { name: 'Stance: Focus Fire' })).toBeVisible();
  });

  it('says why a card cannot be played, and it costs nothing', async () => {
    const { user } = renderHand([], ['EnergyBolt']);
    await user.click(button(/^Energy Bolt/));
    expect(notice()).toHaveTextContent('That would touch no enemy');
    expect(group('Energy')).toHaveTextContent('3/3');
  });

  it('takes the Ctrl+click of macOS as a right click, and does not also play the card', () => {
    const { session } = renderHand(['FocusFire', 'Escort']);
    const send = vi.spyOn(session, 'send');
    const card = button(/^Escort/);
    const press = { button: 0, ctrlKey: true, detail: 1 };
    fireEvent.click(button(/^Focus Fire/), press);
    fireEvent.contextMenu(card, press);
    expect(send.mock.calls.map(([{ type }]) => type)).toEqual(['discard']);
    expect(session.controls.get().aim).toBeNull();
  });

  it('discards by button or right click, and browses a pile with the clock held', async () => {
    const { user, session } = renderHand(['FocusFire', 'Escort']);
    await user.click(button('Discard a card'));
    await user.click(button('Discard Focus Fire'));
    await user.pointer({ keys: '[MouseRight]', target: button(/^Escort/) });
    expect(group('Energy')).toHaveTextContent('3/3');
    await user.click(button('Discards (2)'));
    expect(
      within(screen.getByRole('dialog')).getByRole('button', { name: /^Escort/ }),
    ).toBeVisible();
    expect(session.isPaused).toBe(true);
    await user.keyboard('{Escape}');
    expect(session.isPaused).toBe(false);
  });

  it('plays a dragged card where it is dropped on the field', async () => {
    const hud = renderHand(['TarPit']);
    await drag(hud, button(/^Tar Pit/), document.body, { x: 300, y: 280 });
    const { camera, aim } = hud.session.controls.get();
    expect(toScreen(camera, pixelOf(hud.state.areas[0]!.start))).toEqual({
      x: expect.closeTo(300, 1),
      y: expect.closeTo(280, 1),
    });
    expect(aim).toBeNull();
    expect(hud.session.commands).toHaveLength(1);
  });

  it('takes a portrait for its hero, and the rest of the dock for a change of mind', async () => {
    const hud = renderHand(['Escort']);
    await drag(hud, button(/^Escort/), group('Energy'));
    expect(hud.state.piles.hand).toHaveLength(1);
    await drag(hud, button(/^Escort/), button('elf:archer'));
    expect(hud.state.heroes[1]!.stance?.cardId).toBe('Escort');
  });

  it('sweeps the turn ring', () => {
    const { give, run } = renderHand([]);
    give({ type: 'callWave' });
    run(315);
    expect(group('Turn 1')).toHaveTextContent('11s');
    expect(group('Turn 1').style.getPropertyValue('--share')).toBe('0.5');
  });
});

describe('the pick between waves', () => {
  function renderPick() {
    const hud = renderHand([]);
    hud.give({ type: 'callWave' });
    hud.run(2);
    hud.give({ type: 'callWave' });
    return hud;
  }

  it('shows the mutation, leaves its answer unmarked and deals the card that is picked', async () => {
    const { user, state } = renderPick();
    expect(screen.getByRole('dialog')).toHaveTextContent('Wave 2 bringsSwift');
    await user.keyboard(' {Enter}{Escape}');
    expect(state.pick).not.toBeNull();
    expect(screen.queryByText('Answers Swift')).toBeNull();
    await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: /^Tar Pit/ }));
    expect(screen.getByRole('list', { name: 'Hand' })).toHaveTextContent('Tar Pit');
  });

  it('can be skipped', async () => {
    const { user, state } = renderPick();
    await user.click(button('Skip'));
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(state.picksTaken).toEqual([]);
  });
});
