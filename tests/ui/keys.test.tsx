import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { rebind } from '../../src/save/keyBindings';
import { Button } from '../../src/ui/kit/Button';
import { isHeld, useActions } from '../../src/ui/kit/input/actions';
import { TextField } from '../../src/ui/kit/TextField';
import { renderInShell } from '../support/render';

function renderKeys() {
  const handlers = { pause: vi.fn(), nextHero: vi.fn() };
  const onAsk = vi.fn();
  function Keys() {
    useActions(handlers);
    return (
      <>
        <TextField label="Name" value="" onChange={() => {}} />
        <Button onClick={() => onAsk(isHeld('panUp'))}>Ask</Button>
      </>
    );
  }
  return { ...renderInShell(<Keys />), ...handlers, onAsk };
}

it('reads a key by its place, whatever letter it types', () => {
  const { nextHero } = renderKeys();
  fireEvent.keyDown(document.body, { code: 'KeyE', key: 'ㄷ' });
  fireEvent.keyDown(document.body, { code: 'KeyE', key: 'ㄷ', repeat: true });
  expect(nextHero).toHaveBeenCalledOnce();
});

it('follows a rebinding', async () => {
  const { user, settings, pause } = renderKeys();
  act(() => settings.change({ keys: rebind(settings.get().keys, 'pause', 'KeyP') }));
  await user.keyboard('[Space][KeyP]');
  expect(pause).toHaveBeenCalledOnce();
});

it('ignores typing and the browser’s shortcuts', async () => {
  const { user, nextHero } = renderKeys();
  await user.keyboard('{Control>}e{/Control}');
  await user.type(screen.getByRole('textbox'), 'eee');
  expect(nextHero).not.toHaveBeenCalled();
});

it('keeps a bound key from pressing the focused button', () => {
  renderKeys();
  const goesOn = fireEvent.keyDown(screen.getByRole('button'), { code: 'Space', key: ' ' });
  expect(goesOn).toBe(false);
});

it('releases held keys when the window loses focus', async () => {
  const { user, onAsk } = renderKeys();
  await user.keyboard('[KeyW>]');
  await user.click(screen.getByRole('button'));
  fireEvent.blur(window);
  await user.click(screen.getByRole('button'));
  expect(onAsk.mock.calls).toEqual([[true], [false]]);
});
