import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { rootMachine } from '../../src/flow/rootMachine';
import { LANGUAGES } from '../../src/text/language';
import { loadTitleTranslator } from '../../src/text/translator';
import { useHoldFade } from '../../src/ui/kit/frame';
import { useActions } from '../../src/ui/kit/input/actions';
import { defineMode, type ScreenProps } from '../../src/ui/kit/modeScreens';
import { CrashBoundary } from '../../src/ui/shell/CrashBoundary';
import { Fader } from '../../src/ui/shell/Fader';
import { fitFrame, isUpright } from '../../src/ui/shell/fitFrame';
import { Screens } from '../../src/ui/shell/Screens';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';
import { TINY_FORMAT, tinyMachine } from '../support/tinyMode';
import { loadContent } from '../support/modes';

function Camp({ snapshot, send }: ScreenProps<typeof tinyMachine>) {
  return <button onClick={() => send({ type: 'quit' })}>Leave {String(snapshot.value)}</button>;
}

const tiny = defineMode({ machine: tinyMachine, screens: { camp: Camp }, saves: [TINY_FORMAT] });
const modes = { expedition: async () => tiny };
const main = () => document.querySelector('main')!;
const showing = () => `${main().dataset.screen} ${main().dataset.fade}`;

function startFlow(storage = memoryStorage()) {
  return createActor(rootMachine, { input: { loadContent, modes, storage, seed: null } }).start();
}

afterEach(() => vi.useRealTimers());

describe('before every word has arrived', () => {
  const titleOf = (options: Parameters<typeof renderInShell>[1]) => {
    const view = renderInShell(<Screens flow={startFlow()} modes={modes} />, options);
    const labels = [...main().querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
    const words = [main().textContent, ...labels];
    view.unmount();
    return words;
  };

  it.each(LANGUAGES)('the title reads the same in %s', async (language) => {
    const text = await loadTitleTranslator(language);
    expect(text?.has('enemy.goblin.name')).toBe(false);
    expect(titleOf({ language, text })).toEqual(titleOf({ language }));
  });

  it('another screen asks for them, and waits', async () => {
    const flow = startFlow();
    const wantAll = vi.fn();
    const screens = (hasAll: boolean) => (
      <Screens flow={flow} modes={modes} words={{ hasAll, wantAll }} />
    );
    const { rerender } = renderInShell(screens(false));
    act(() => flow.send({ type: 'credits' }));
    expect(wantAll).toHaveBeenCalled();
    expect(showing()).toBe('main_menu none');

    rerender(screens(true));
    await waitFor(() => expect(showing()).toBe('credits none'));
  });
});

describe('the screens', () => {
  it('follow the flow into a mode and back, each fading out as it last was', async () => {
    const { user } = renderInShell(<Screens flow={startFlow()} modes={modes} />);
    expect(showing()).toBe('main_menu none');
    await user.click(screen.getByRole('button', { name: 'New Expedition' }));
    await waitFor(() => expect(showing()).toBe('camp none'), { timeout: 20_000 });

    fireEvent.click(screen.getByRole('button'));
    expect(showing()).toBe('camp out');
    expect(main()).toHaveTextContent('Leave camp');
    await waitFor(() => expect(showing()).toBe('main_menu none'), { timeout: 20_000 });
  });

  it('say so when the game cannot save', () => {
    const { storage, settings } = renderInShell(<Screens flow={startFlow()} modes={{}} />);
    storage.disk.full = true;
    act(() => settings.change({ resolution: '1280x720' }));
    expect(screen.getByRole('status')).toHaveTextContent('Cannot save');
  });
});

it('a fade drops keys, and stays dark while the new screen bakes', () => {
  vi.useFakeTimers();
  const pause = vi.fn();
  function Page({ baking = false }) {
    useHoldFade(baking);
    useActions({ pause });
    return null;
  }
  const fader = (name: string, baking?: boolean) => (
    <Fader scene={{ screen: name, view: <Page baking={baking} /> }} onShown={() => {}} />
  );
  const wait = () => {
    fireEvent.keyDown(document.body, { code: 'Space' });
    act(() => void vi.runOnlyPendingTimers());
    return showing();
  };

  const { rerender } = renderInShell(fader('map'));
  rerender(fader('battle', true));
  expect([showing(), wait(), wait()]).toEqual(['map out', 'battle dark', 'battle dark']);
  rerender(fader('battle', false));
  expect([wait(), wait()]).toEqual(['battle in', 'battle none']);
  expect(pause).not.toHaveBeenCalled();
  wait();
  expect(pause).toHaveBeenCalledOnce();
});

it.each([
  [[667, 375], { isTouch: true }, { width: 667, height: 375, scale: 1, isCompact: true }],
  [[844, 390], { isTouch: true }, { width: 844, height: 390, scale: 1, isCompact: true }],
  [[1024, 768], {}, { width: 819, height: 614, scale: 1.25, isCompact: true }],
  [[1366, 648], {}, { width: 1518, height: 720, scale: 0.9, isCompact: false }],
  [[1180, 820], { isTouch: true }, { width: 944, height: 656, isCompact: true }],
  [[2560, 1080], {}, { width: 1707, height: 720, scale: 1.5, isCompact: false }],
  [[3840, 2160], {}, { width: 1280, height: 720, scale: 3 }],
  [[5120, 1440], {}, { width: 1720, height: 720, scale: 2 }],
  [[2560, 1440], { resolution: '1600x900' }, { width: 1280, height: 720, scale: 1.25 }],
  [[2560, 1440], { resolution: '1280x720', isFullscreen: true }, { scale: 2 }],
] as const)('a room of %j with %j has the frame %j', ([width, height], own, frame) => {
  const display = { resolution: 'window', isFullscreen: false, isTouch: false, ...own } as const;
  expect(fitFrame({ width, height }, display)).toMatchObject(frame);
});

it('asks to turn a phone, and not a tablet', () => {
  expect(isUpright({ width: 390, height: 844 })).toBe(true);
  expect(isUpright({ width: 844, height: 390 })).toBe(false);
  expect(isUpright({ width: 768, height: 1024 })).toBe(false);
});

it('a crash offers a reload and the save', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  function Broken(): never {
    throw new Error('No such goblin');
  }
  renderInShell(
    <CrashBoundary>
      <Broken />
    </CrashBoundary>,
  );
  expect(screen.getByRole('alert')).toHaveTextContent('No such goblin');
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual([
    'Download save',
    'Reload',
  ]);
});
