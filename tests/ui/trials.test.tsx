import { screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { screenOf } from '../../src/flow/screens';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import type { TrialsRun } from '../../src/rules/trials/definitions';
import { openSlot } from '../../src/save/slot';
import { TRIALS_FORMAT } from '../../src/save/trials';
import { mode } from '../../src/ui/trials/mode';
import { trialsRun } from '../support/duel';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';
import { modeInput } from '../support/modes';

const button = (name: string | RegExp) => screen.getByRole('button', { name });

/** Shows whichever screen a save opens on. */
function show(own?: Partial<TrialsRun>) {
  const storage = memoryStorage();
  if (own) openSlot(storage, TRIALS_FORMAT).write({ run: trialsRun(own) });
  const snapshot = createActor(trialsMachine, {
    input: modeInput(storage, { seed: null, resume: false }),
  })
    .start()
    .getSnapshot();
  const send = vi.fn();
  const { user } = renderInShell(mode.show(screenOf(snapshot)!, snapshot, send));
  return { user, sent: () => send.mock.calls.map(([event]) => event.command ?? event) };
}

describe('Trials', () => {
  it('highlights the chosen class and shows its HP and starting deck', async () => {
    const { user, sent } = show();
    await user.click(button(/^Magician/));
    expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName('Magician HP 70');
    expect(button(/^Energy Bolt/).parentElement).toHaveTextContent('×5');
    await user.click(button('Begin'));
    expect(sent()).toEqual([{ type: 'begin', classId: 'magician', raceId: 'dwarf', oaths: [] }]);
  });

  it('marks the rungs won and the next one, and asks before giving up', async () => {
    const { user, sent } = show({ duels_won: 3 });
    expect(screen.getAllByRole('img', { name: /\(won\)/ })).toHaveLength(3);
    expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName(/^4\./);
    await user.click(button('Give up'));
    expect(sent()).toEqual([]);
    await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Give up' }));
    expect(sent()).toEqual([{ type: 'abandon' }]);
  });

  it('fights on the way that is chosen', async () => {
    const { user, sent } = show({});
    await user.click(screen.getAllByRole('button', { name: /^1\./ })[1]!);
    await user.click(button('Fight'));
    expect(sent()).toEqual([{ type: 'chooseWay', lane: 1 }, { type: 'fight' }]);
  });

  it('takes a card only once one is chosen, or none', async () => {
    const { user, sent } = show({ pending: 'card', duels_won: 1 });
    const offer = screen.getAllByRole('button', { name: /energy/ })[1]!;
    for (const each of [button('Take'), offer, button('Take'), button('Skip')])
      await user.click(each);
    const question = within(screen.getByRole('dialog', { name: 'Take no card?' }));
    await user.click(question.getByRole('button', { name: 'Skip' }));
    expect(sent()).toEqual([
      { type: 'takeCard', cardId: offer.dataset.card },
      { type: 'skipCard' },
    ]);
  });

  it('takes one of three relics', async () => {
    const { user, sent } = show({ pending: 'relic', duels_won: 5 });
    const offers = screen.getAllByRole('button', { pressed: false });
    expect(offers).toHaveLength(3);
    await user.click(offers[0]!);
    await user.click(button('Take'));
    expect(sent()).toEqual([{ type: 'takeRelic', relicId: expect.any(String) }]);
  });

  it('offers to press on, and no sleep, at full HP', async () => {
    const { user, sent } = show({ pending: 'rest', duels_won: 5, hp: 70, max_hp: 70 });
    expect(screen.queryByRole('button', { name: /^Sleep/ })).toBeNull();
    await user.click(button(/^Press on/));
    expect(sent()).toEqual([{ type: 'skipRest' }]);
  });

  it('shows what a rest would really heal, and an upgrade before it is made', async () => {
    const { user, sent } = show({ pending: 'rest', duels_won: 5, hp: 62 });
    expect(button(/^Sleep/)).toHaveTextContent('Heal 8 HP.');
    await user.click(button(/^Upgrade/));
    await user.click(button(/^Magic Claw/));
    expect(screen.getByRole('dialog')).toHaveTextContent(/3 damage twice.*7 damage twice/);
    await user.click(button('Confirm'));
    expect(sent()).toEqual([{ type: 'upgradeCard', index: 9 }]);
  });

  it.each([
    [{ pending: 'won', duels_won: 10 }, /^Conquered: The /],
    [{ pending: 'lost', duels_won: 9, hp: 0 }, /^Fell at: The /],
  ] as const)('tells how the run ended', (own, ending) => {
    show(own);
    expect(screen.getByText(ending)).toBeVisible();
    expect(screen.getByText('Seed: acorn')).toBeVisible();
  });
});
