import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { openDuelSession } from '../../src/play/duel/duelSession';
import type { DuelSetup } from '../../src/rules/duel/definitions';
import { DuelScreen } from '../../src/ui/duel/DuelScreen';
import { JobScreen } from '../../src/ui/duel/JobScreen';
import { duelSetup } from '../support/duel';
import { CONTENT } from '../support/modes';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';

const PATIENTLY = { timeout: 20_000 };
const button = (name: string | RegExp) => screen.getByRole('button', { name });
const hp = () =>
  screen.getAllByRole('meter').map((meter) => Number(meter.getAttribute('aria-valuenow')));

function show(deck: string[], own: Partial<DuelSetup> = {}, wasRestarted = false) {
  const options = { ...CONTENT, setup: duelSetup(deck, own), storage: memoryStorage() };
  const session = { ...openDuelSession({ ...options, store: 'jobDuel' }), wasRestarted };
  const onDone = vi.fn();
  return {
    onDone,
    session,
    ...renderInShell(
      <DuelScreen session={session} title="Trial" onDone={onDone} onLeave={() => {}} />,
    ),
  };
}

describe('the duel screen', () => {
  it('plays a clicked card at the chosen enemy', async () => {
    const { user } = show(['EnergyBolt']);
    await user.click(screen.getAllByRole('button', { name: 'Target Goblin' })[1]!);
    await user.click(button(/^Energy Bolt/));
    await waitFor(() => expect(hp()).toEqual([70, 14, 8]), PATIENTLY);
  });

  it('plays by key, lowers an intent with weak, and ends the turn by key', async () => {
    const { user } = show(['Slow']);
    expect(screen.getByRole('img', { name: 'Intent: Deal 4 damage.' })).toBeVisible();
    await user.keyboard('[Digit1]');
    await screen.findByRole('img', { name: 'Intent: Deal 3 damage.' }, PATIENTLY);
    await user.keyboard('[KeyT]');
    await screen.findByText('Turn 2', {}, PATIENTLY);
    expect(hp()[0]).toBe(64);
  });

  it('says why a card cannot be played, and keeps it', async () => {
    const { user, session } = show(['ThunderBolt', 'ThunderBolt']);
    await user.keyboard('[Digit1][Digit1]');
    expect(screen.getByText('Not enough energy.')).toBeVisible();
    expect(session.view()).toMatchObject({ energy: 1, hand: [{ affordable: false }] });
  });

  it('opens both piles', async () => {
    const { user } = show(Array(7).fill('MagicGuard'));
    await user.keyboard('[Digit1]');
    for (const [pile, count] of [
      ['Draw pile (2)', 2],
      ['Discards (1)', 1],
    ] as const) {
      await user.click(button(pile));
      expect(
        within(screen.getByRole('dialog')).getAllByRole('button', { name: /^Magic Guard/ }),
      ).toHaveLength(count);
      await user.click(button('Close'));
    }
  });

  it('asks before conceding, then shows the defeat', async () => {
    const { user, onDone, session } = show([]);
    await user.keyboard('[Escape]');
    await user.click(button('Concede'));
    expect(session.summary()).toBeNull();
    await user.click(button('Concede'));
    await screen.findByRole('heading', { name: 'Defeat' }, PATIENTLY);
    await user.click(button('Continue'));
    expect(onDone).toHaveBeenCalledOnce();
  });

  it('says when a duel had to start again, and shows a name as text', () => {
    show([], { hero: { ...duelSetup([]).hero, name: '<b>{{x}}</b>' } }, true);
    expect(screen.getByText(/starts again/)).toBeVisible();
    expect(screen.getByText('<b>{{x}}</b>')).toBeVisible();
  });
});

it.each(Object.keys(CATALOGUE.classes))(
  'offers the %s its three jobs, and waits for a choice',
  async (class_id) => {
    const onChoose = vi.fn();
    const { user, text } = renderInShell(
      <JobScreen hero={{ ...duelSetup([]).hero, class_id }} onChoose={onChoose} />,
    );
    const jobs = Object.values(CATALOGUE.jobs).filter(({ classId }) => classId === class_id);
    for (const { id, signatureCard } of jobs) {
      const slot = screen.getByRole('group', { name: text.name('job', id) });
      expect(slot).toHaveTextContent(text.description('job', id));
      expect(slot).toHaveTextContent(text.name('card', signatureCard));
    }
    await user.click(button('Pick a job'));
    await user.click(button(text.name('job', jobs[2]!.id)));
    await user.click(button(/^Become/));
    expect(onChoose.mock.calls).toEqual([[jobs[2]!.id]]);
  },
);

it('spells a drawn name in the player’s language when a job is chosen', () => {
  const hero = { ...duelSetup([]).hero, name: 'Bram' };
  renderInShell(<JobScreen hero={hero} onChoose={() => {}} />, { language: 'ko' });
  expect(screen.getByText(/^브람은 /)).toBeVisible();
});
