import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { sharedRunOf } from '../../src/replay/sharedRun';
import { scoreOf } from '../../src/rules/hall/score';
import { readScoreToBeat } from '../../src/save/scoresToBeat';
import { writeLink } from '../../src/save/sharedLink';
import { SharedRoad } from '../../src/ui/oaths/SharedRoad';
import { linkTo } from '../../src/ui/oaths/shareText';
import { AgainstLink } from '../../src/ui/score/AgainstLink';
import { endedClimb } from '../support/hall';
import { renderInShell } from '../support/render';

const climb = endedClimb({ duels_won: 4, turns_taken: 21, origin: 'link' });
const { total } = scoreOf(CATALOGUE, climb);

it('is in the link of a run that has ended, and of no other', () => {
  const beatOf = (run) => new URL(linkTo(CATALOGUE, run, 'http://game/')).searchParams.get('beat');
  expect(beatOf(climb.run)).toBe(String(total));
  expect(beatOf({ ...climb.run, pending: 'duel' })).toBeNull();
});

it('is a plain whole number, or else is left out', () => {
  expect(['4321', '4321).'].map(readScoreToBeat)).toEqual([4321, 4321]);
  const wrong = [null, '', '0', '-5', '1.5', '1e9', '12345678', '<b>1'];
  expect(wrong.filter((text) => readScoreToBeat(text) !== null)).toEqual([]);
});

it.each([
  [-7, /^You beat the link’s [\d,]+ by 7\./],
  [0, /^You matched the link’s/],
  [9, /stands, by 9\./],
])('is shown on the link and judged at the result, when %i above it', async (gap, verdict) => {
  const link = writeLink(sharedRunOf(CATALOGUE, climb.run));
  const { rerender } = renderInShell(
    <SharedRoad link={link} beat={String(total + gap)} onDepart={vi.fn()} onDecline={vi.fn()} />,
  );
  expect(await screen.findByText(/^Score to beat: /)).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Set out' }));
  rerender(<AgainstLink finished={climb} />);
  expect(screen.getByText(verdict)).toBeVisible();
});
