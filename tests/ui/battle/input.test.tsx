import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { stageSetupOf } from '../../../src/rules/frontier/stageBattle';
import * as english from '../../../src/text/en/words';
import * as korean from '../../../src/text/ko/words';
import { attemptAt, progressWith } from '../../support/frontier';
import { button, group, inGroup, renderBattle } from '../../support/hud';

function renderStage() {
  const hud = renderBattle(stageSetupOf(CATALOGUE, progressWith(), attemptAt('meadow_road')));
  hud.give({ type: 'callWave' });
  return hud;
}

const cursor = () => screen.getByRole('application');

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a spell aimed by key', () => {
  it('lends the focus to the cursor until it is cast or put down', async () => {
    const { user, session } = renderStage();
    const spell = button('Rain of Fire');
    act(() => spell.focus());
    await user.keyboard('{Enter}');
    expect(cursor()).toHaveFocus();
    await user.keyboard('{Escape}');
    expect(spell).toHaveFocus();
    await user.keyboard('{Enter}{ArrowUp}{Enter}');
    expect(session.commands.at(-1)?.command).toMatchObject({ skillId: 'rain_of_fire' });
    expect(spell).toHaveFocus();
  });

  it('is left to the mouse once that moves, and one aimed by mouse never takes the focus', async () => {
    const { user, session } = renderStage();
    await user.keyboard('1');
    expect(cursor()).toHaveFocus();
    await user.hover(group('Gold'));
    expect(cursor()).not.toHaveFocus();
    expect(session.controls.get().aim).not.toBeNull();
    await user.click(button('Rain of Fire'));
    expect(cursor()).not.toHaveFocus();
  });
});

describe('by touch', () => {
  it('a held tower shows its figures and is not built', () => {
    vi.useFakeTimers();
    const { select, state } = renderStage();
    select({ kind: 'slot', slot: 0 });
    const [barracks, finger] = [button(/^Build Barracks/), { pointerType: 'touch' }];
    fireEvent.pointerOver(barracks, finger);
    fireEvent.pointerDown(barracks, finger);
    act(() => void vi.advanceTimersByTime(1000));
    fireEvent.pointerUp(barracks, finger);
    fireEvent.pointerOut(barracks, finger);
    fireEvent.click(barracks, { detail: 1 });
    expect(state.towers).toEqual([]);
    expect(group('Tower menu')).toHaveTextContent('Soldier HP');
  });

  it('an aim is explained without a mouse or keys, and has a button to cancel it', async () => {
    const { matchMedia } = window;
    vi.spyOn(window, 'matchMedia').mockImplementation((media) =>
      Object.assign(matchMedia(media), { matches: media === '(pointer: coarse)' }),
    );
    const { user, session } = renderStage();
    await user.pointer({ keys: '[TouchA]', target: button('Rain of Fire') });
    expect(screen.getByRole('note')).toHaveTextContent('Tap the ground to cast it.');
    await user.click(button('Cancel'));
    expect(session.controls.get().aim).toBeNull();
  });

  it.each([english, korean])('no instruction speaks of a mouse or a key', ({ hud, duel }) => {
    function readByTouch(words: object): string[] {
      return Object.entries(words)
        .filter(([key]) => !(`${key}ByTouch` in words))
        .flatMap(([, value]) => (typeof value === 'string' ? value : readByTouch(value)));
    }
    const unfit = /click|point at|\bEsc|클릭|가리키|{{(key|pause|next)}}/i;
    expect(readByTouch({ hud, duel }).filter((words) => unfit.test(words))).toEqual([]);
  });
});

it('a hero’s skills stay in reach while a tower’s menu is open', async () => {
  const { user, select, session } = renderStage();
  select({ kind: 'slot', slot: 0 });
  await user.click(inGroup('Skills').getByRole('button', { name: 'Last Bastion' }));
  expect(session.commands.at(-1)?.command).toMatchObject({ skillId: 'last_bastion' });
});
