import { act, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { onInterrupt } from '../../src/play/interruptions';
import { useFullscreen } from '../../src/ui/kit/fullscreen';
import { SettingsPanel } from '../../src/ui/settings/SettingsPanel';
import { renderInShell } from '../support/render';

const theSwitch = () => screen.queryByRole('switch', { name: 'Fullscreen' });

// Files share the document.
afterEach(() => {
  Reflect.deleteProperty(document, 'fullscreenEnabled');
  Reflect.deleteProperty(document.documentElement, 'requestFullscreen');
});

it('has no switch where the browser has no fullscreen', () => {
  Object.assign(document, { fullscreenEnabled: false });
  renderInShell(<SettingsPanel />);
  expect(theSwitch()).toBeNull();
});

it('says so when the browser refuses, and saves no choice', async () => {
  Object.assign(document, { fullscreenEnabled: true });
  document.documentElement.requestFullscreen = () => Promise.reject(new TypeError('Refused'));
  const { user, settings } = renderInShell(<SettingsPanel />);
  await user.click(theSwitch()!);
  expect(screen.getByRole('status')).toHaveTextContent('did not allow fullscreen');
  expect(theSwitch()).not.toBeChecked();
  expect(settings.get().fullscreen).toBe(false);
});

it('counts F11 as fullscreen, and leaving it as an interruption', () => {
  const displayMode = matchMedia('(display-mode: fullscreen)');
  const { matchMedia: others } = window;
  vi.spyOn(window, 'matchMedia').mockImplementation((media) =>
    media === displayMode.media ? displayMode : others(media),
  );
  function pressF11() {
    Object.assign(displayMode, { matches: !displayMode.matches });
    act(() => void displayMode.dispatchEvent(new Event('change')));
  }
  const Kind = () => <h1>{useFullscreen() ? 'whole screen' : 'window'}</h1>;
  const onInterrupted = vi.fn();
  const stop = onInterrupt(onInterrupted);
  renderInShell(<Kind />);

  pressF11();
  expect(screen.getByRole('heading')).toHaveTextContent('whole screen');
  expect(onInterrupted).not.toHaveBeenCalled();
  pressF11();
  expect(screen.getByRole('heading')).toHaveTextContent('window');
  expect(onInterrupted).toHaveBeenCalledOnce();
  stop();
});
