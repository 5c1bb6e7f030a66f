import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { createSettingsStore } from '../../src/save/settings';
import { SettingsDialog } from '../../src/ui/settings/SettingsDialog';
import { SettingsPanel } from '../../src/ui/settings/SettingsPanel';
import { renderInShell } from '../support/render';

describe('general settings', () => {
  it('save each change at once', async () => {
    const { user, storage } = renderInShell(<SettingsPanel />);
    await user.click(screen.getByRole('radio', { name: '1600x900' }));
    await user.click(screen.getByRole('button', { name: 'Mute Music' }));
    fireEvent.keyDown(screen.getByRole('slider', { name: 'Effects' }), { key: 'ArrowLeft' });
    await user.click(screen.getByRole('radio', { name: '한국어' }));
    await user.click(screen.getByRole('switch', { name: 'Reduced motion' }));

    expect(createSettingsStore(storage).get()).toMatchObject({
      resolution: '1600x900',
      music: { muted: true },
      effects: { volume: 0.75 },
      language: 'ko',
      reduced_motion: true,
    });
    expect(document.querySelector('[data-reduced-motion=true] [data-frame]')).toBeInTheDocument();
  });
});

describe('rebinding a key', () => {
  async function listenForPause() {
    const onClose = vi.fn();
    const view = renderInShell(<SettingsDialog onClose={onClose} />);
    await view.user.click(screen.getByRole('radio', { name: 'Keys' }));
    await view.user.click(screen.getByRole('button', { name: 'Pause: Space' }));
    return { ...view, onClose };
  }

  it('swaps with the action that had it, until the keys are reset', async () => {
    const { user, settings } = await listenForPause();
    await user.keyboard('[KeyW]');
    expect(settings.get().keys).toMatchObject({ pause: 'KeyW', panUp: 'Space' });
    expect(screen.getByText('“Pan up” had that key, and now uses Space.')).toBeVisible();
    await user.click(screen.getByRole('button', { name: 'Reset keys' }));
    expect(settings.get().keys.pause).toBe('Space');
  });

  it('refuses a menu key, and Esc cancels without closing the dialog', async () => {
    const { user, settings, onClose } = await listenForPause();
    await user.keyboard('[Tab]');
    expect(screen.getByText(/Tab is kept for the menus/)).toBeVisible();
    await user.keyboard('[Escape][KeyP]');
    expect(settings.get().keys.pause).toBe('Space');
    expect(onClose).not.toHaveBeenCalled();
    await user.keyboard('[Escape]');
    expect(onClose).toHaveBeenCalledOnce();
  });
});
