import { readFileSync } from 'node:fs';
import { fireEvent, screen, within } from '@testing-library/react';
import type { ReactElement } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { trial } from '../../src/cli/players';
import { replayText } from '../../src/save/replayFile';
import { Contents } from '../../src/ui/replay/Contents';
import { isFight } from '../../src/ui/replay/fights';
import { Opener } from '../../src/ui/replay/Opener';
import { Practice } from '../../src/ui/replay/Practice';
import { RunReplayButtons } from '../../src/ui/replay/ReplayButtons';
import { Viewer } from '../../src/ui/replay/Viewer';
import { WatchContext } from '../../src/ui/replay/watch';
import { renderInShell } from '../support/render';
import { readText, SHORT_REPLAYS, stepsOf } from '../support/replays';

const CLIMB = trial({
  seed: '<i>oak</i>',
  classId: 'warrior',
  bot: 'random',
  isRecorded: true,
}).replay!;
const CLIMB_STEPS = await stepsOf(CLIMB);
const button = (name: string | RegExp) => screen.getByRole('button', { name });

function renderWatching(ui: ReactElement, options = {}) {
  const watch = vi.fn();
  return { ...renderInShell(<WatchContext value={watch}>{ui}</WatchContext>, options), watch };
}

describe('opening a file', () => {
  it('hands a sound replay to the viewer', async () => {
    const { user, watch } = renderWatching(<Opener />);
    await user.upload(
      screen.getByLabelText('Open a replay'),
      new File([replayText(CLIMB)], 'a.json'),
    );
    await vi.waitFor(() => expect(watch).toHaveBeenCalledWith(CLIMB));
  });

  it.each([
    ['en', 'cut short'],
    ['ko', '잘려'],
  ])('names a dropped file and its fault in %s', async (language, cause) => {
    const { watch, text } = renderWatching(<Opener />, { language });
    const files = [new File([replayText(CLIMB).slice(0, 200)], '<b>mine</b>.json')];
    fireEvent.drop(button(text.t('replay.open')), { dataTransfer: { files } });
    const alert = await screen.findByRole('alert');
    expect(alert).toHaveTextContent('<b>mine</b>.json');
    expect(alert).toHaveTextContent(cause);
    expect(watch).not.toHaveBeenCalled();
  });
});

describe('a result’s buttons', () => {
  it('save and watch a run', async () => {
    const { user, watch } = renderWatching(<RunReplayButtons run={CLIMB} />);
    const createObjectURL = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#file');
    const follow = vi.spyOn(HTMLAnchorElement.prototype, 'click');
    await user.click(button('Save replay'));
    expect(follow.mock.contexts[0]).toHaveAttribute(
      'download',
      expect.stringMatching(/trials.*\.json$/),
    );
    expect(await (createObjectURL.mock.calls[0]![0] as Blob).text()).toBe(replayText(CLIMB));
    await user.click(button('Watch'));
    expect(watch).toHaveBeenCalledWith(CLIMB);
  });

  it('say why a run cannot be saved, and still offer its last battle', async () => {
    const { user, watch } = renderWatching(<RunReplayButtons run="other_rules" battle={CLIMB} />);
    await user.click(button('Save replay'));
    expect(screen.getByRole('group', { name: 'The whole run' })).toHaveTextContent('rules changed');
    const battle = within(screen.getByRole('group', { name: 'The last battle' }));
    await user.click(battle.getByRole('button', { name: 'Watch' }));
    expect(watch).toHaveBeenCalledWith(CLIMB);
  });
});

describe('the viewer', { timeout: 30_000 }, () => {
  const fights = CLIMB_STEPS.filter(isFight);
  const patiently = { timeout: 20_000 };

  it('refuses a replay that does not reach its hash', async () => {
    renderInShell(
      <Viewer onTakeOver={vi.fn()} replay={{ ...CLIMB, hash: 'another' }} onBack={vi.fn()} />,
    );
    expect(await screen.findByRole('alert', {}, patiently)).toHaveTextContent('diverges');
  });

  it('plays, pauses, seeks and jumps between duels, and stores nothing', async () => {
    const onBack = vi.fn();
    const { user, storage, text } = renderInShell(
      <Viewer onTakeOver={vi.fn()} replay={CLIMB} onBack={onBack} />,
    );
    const slider = await screen.findByRole('slider', {}, patiently);
    await user.click(screen.getByRole('radio', { name: '8x' }));
    await vi.waitFor(() => expect(slider).not.toHaveAttribute('aria-valuenow', '0'), patiently);
    await user.keyboard(' ');
    expect(button('Play')).toBeInTheDocument();
    await user.click(screen.getByRole('radio', { name: '8x', checked: false }));
    await user.click(button('Pause'));

    await user.click(button('Contents'));
    expect(screen.getByRole('dialog')).toHaveTextContent('Seed: <i>oak</i>');
    await user.click(within(screen.getByRole('list')).getAllByRole('button').at(-1)!);
    expect(screen.getByText(text.phrase(fights.at(-1).title), { selector: 'h1' })).toBeVisible();
    expect(button('Next fight')).toHaveAttribute('aria-disabled', 'true');
    fireEvent.keyDown(slider, { key: 'End' });
    expect(slider).toHaveAttribute('aria-valuenow', `${fights.at(-1).moves.length}`);
    await user.click(button('Watch again'));
    expect(button('Previous fight')).toHaveAttribute('aria-disabled', 'true');

    await user.click(button('Back'));
    expect(onBack).toHaveBeenCalled();
    expect(storage.readAll()).toEqual({});
  });

  it('opens a defeat before it turned, and hands that moment over', async () => {
    const onTakeOver = vi.fn();
    const props = { replay: CLIMB, opening: 'turningPoint', onTakeOver, onBack: vi.fn() } as const;
    const { user } = renderInShell(<Viewer {...props} />);
    expect(await screen.findByText(/about to go wrong/, {}, patiently)).toBeVisible();
    const slider = screen.getByRole('slider');
    await user.click(button('Take over'));
    const given = Number(slider.getAttribute('aria-valuenow'));
    expect(onTakeOver).toHaveBeenCalledWith({ fight: fights.length - 1, tick: 0, given });
    fireEvent.keyDown(slider, { key: 'End' });
    expect(button('Take over')).toHaveAttribute('aria-disabled', 'true');
  });

  it('says why an earlier release’s fight cannot be taken over', async () => {
    const file = readFileSync('tests/fixtures/releases/0.1.0/replays/trials.replay', 'utf8');
    const { saved } = (await readText(file)).replay;
    renderInShell(<Viewer replay={saved} onTakeOver={vi.fn()} onBack={vi.fn()} />);
    await screen.findByRole('slider', {}, patiently);
    expect(button('Take over')).toHaveAttribute('aria-disabled', 'true');
    expect(button('Take over')).toHaveAccessibleDescription(/earlier release/);
  });

  it('lets a duel be practised and tried again, and stores nothing', async () => {
    const onBack = vi.fn();
    const bookmark = { fight: 0, tick: 0, given: 1 };
    const { user, storage } = renderInShell(<Practice {...{ replay: CLIMB, bookmark, onBack }} />);
    await screen.findByRole('heading', { name: 'Practice duel' }, patiently);
    await user.keyboard('{Escape}');
    await user.click(button('Concede'));
    await user.click(button('Concede'));
    await user.click(await screen.findByRole('button', { name: 'Continue' }, patiently));
    expect(screen.getByRole('row', { name: /Ending/ })).toHaveTextContent('WonLost');
    await user.click(button('Try again from there'));
    await user.keyboard('{Escape}');
    await user.click(button('Back to the replay'));
    expect(onBack).toHaveBeenCalled();
    expect(storage.readAll()).toEqual({});
  });

  it.each(['en', 'ko'] as const)('lists an Expedition’s steps in %s', async (language) => {
    const steps = await stepsOf(SHORT_REPLAYS.expedition());
    const props = {
      steps,
      seed: 'oak',
      shown: steps.find(isFight),
      onShow: vi.fn(),
      onClose: vi.fn(),
    };
    renderInShell(<Contents {...props} />, { language });
    const rows = screen.getAllByRole('listitem').map((row) => row.textContent);
    expect(rows).toHaveLength(steps.length);
    expect(rows.filter((row) => row === '' || /[a-z]\.[a-z]/.test(row))).toEqual([]);
  });
});
