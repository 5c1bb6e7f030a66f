import { button, inside, renderRun } from './renderRun';
import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { choicesOf } from '../../../src/rules/expedition/eventScenes';
import { offersOf } from '../../../src/rules/expedition/offers';
import { heroesOf } from '../../../src/rules/expedition/party';
import { pendingOf } from '../../../src/rules/expedition/position';
import { candidatesOf } from '../../../src/rules/expedition/recruit';
import { EventScreen } from '../../../src/ui/expedition/event/EventScreen';
import { RecruitScreen } from '../../../src/ui/expedition/reward/RecruitScreen';
import { RewardScreen } from '../../../src/ui/expedition/reward/RewardScreen';
import { edited, knockDown, reach } from '../../support/expedition';

describe('a reward', () => {
  const victory = reach('reward');

  it('gives nothing until it is confirmed, and then only the last choice', async () => {
    const treasure = reach('item');
    const { user, played } = renderRun(RewardScreen, treasure);
    await user.click(button('Take'));
    await user.click(inside('group', 'Equipment').getByRole('button'));
    await user.click(inside('group', 'A relic').getByRole('button'));
    expect(played.orders).toEqual([]);
    await user.click(button('Take'));
    expect(pendingOf(played.run, 'node_result').result.granted_rewards).toEqual(
      offersOf(CATALOGUE, treasure)[2].options,
    );
  });

  it('offers to revive a fallen hero', async () => {
    const costly = edited(victory, (copy) => knockDown(copy, 1));
    const { user, played } = renderRun(RewardScreen, costly);
    await user.click(button(/Sylvie stands again/));
    await user.click(button('Take'));
    expect(heroesOf(played.run)[1].is_dead).toBe(false);
  });

  it('says when equipment can be changed', async () => {
    const { user } = renderRun(RewardScreen, victory);
    await user.click(button('Equipment'));
    expect(screen.getByText('Equipment can be changed on the map and in villages.')).toBeVisible();
  });
});

describe('the fourth hero', () => {
  const run = reach('recruit');

  it('joins once picked and confirmed', async () => {
    const candidate = candidatesOf(CATALOGUE, run)[1];
    const { user, played } = renderRun(RecruitScreen, run);
    await user.click(button('Recruit'));
    await user.click(button(new RegExp(`^${candidate.hero_display_name}`)));
    await user.click(button('Recruit'));
    expect(heroesOf(played.run)[3]).toEqual(candidate);
  });

  it('can be turned down, after a question', async () => {
    const { user, played } = renderRun(RecruitScreen, run);
    await user.click(button('Travel on without them'));
    expect(played.orders).toEqual([]);
    await user.click(button('Travel on'));
    expect(played.orders).toEqual([{ type: 'recruit', candidate: null }]);
  });
});

describe('an event', () => {
  const meeting = reach('event');
  const penniless = (eventId: string) =>
    edited(meeting, (copy) => {
      copy.run_state.gold = 0;
      copy.run_state.pending = { ...pendingOf(copy, 'event'), event_id: eventId };
    });

  it.each(Object.keys(CATALOGUE.events))('%s shows its costs, odds and refusals', (eventId) => {
    const run = penniless(eventId);
    const { text } = renderRun(EventScreen, run, 'ko');
    const options = screen.getByLabelText('선택지').children;
    for (const [index, { cost, outcomes, refusal, duel, keys }] of choicesOf(
      CATALOGUE,
      run,
    ).entries()) {
      const terms = [
        ...(cost > 0 ? [`-${cost}`] : []),
        ...(refusal && refusal !== 'lacksKey' ? [text.t(`runRefusal.${refusal}`)] : []),
        ...(refusal === 'lacksKey' ? (keys ?? []).map(({ kind, id }) => text.name(kind, id)) : []),
        ...outcomes.flatMap(({ chance }) => (chance < 100 && !duel ? `${chance}%` : [])),
        ...outcomes.flatMap(({ effects }) => effects.map((effect) => text.phrase(effect.text))),
      ];
      for (const term of terms) expect(options[index]).toHaveTextContent(term);
      expect(options[index].hasAttribute('aria-disabled')).toBe(refusal !== null);
    }
  });

  it('names the hero who opens a choice, and sends the one who is put forward', async () => {
    const { user, played } = renderRun(EventScreen, penniless('lost_property'));
    expect(button(/^Gossip/)).toHaveTextContent('Sylvie: Elf');
    await user.click(button(/^Ask for the manager/));
    await user.click(within(screen.getByLabelText('Who steps forward?')).getByLabelText('Orin'));
    await user.click(button('Confirm'));
    expect(pendingOf(played.run, 'event_duel').hero_id).toBe('hero_3');
  });

  it('plays out once a choice is confirmed', async () => {
    const { user, played } = renderRun(EventScreen, penniless('old_shrine'));
    await user.click(button(/^Borrow from the box/));
    expect(played.orders).toEqual([]);
    await user.click(button('Confirm'));
    expect(pendingOf(played.run, 'node_result').result.scene?.choice_id).toBe('borrow');
  });
});
