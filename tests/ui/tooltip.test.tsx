import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { BackButton } from '../../src/ui/kit/BackButton';
import { Button, type ButtonProps } from '../../src/ui/kit/Button';
import { Dialog } from '../../src/ui/kit/Dialog';
import { Tooltip } from '../../src/ui/kit/Tooltip';
import { renderInShell } from '../support/render';

function Buy(props: ButtonProps) {
  return (
    <Tooltip content="Costs 60 gold">
      <Button {...props}>Buy</Button>
    </Tooltip>
  );
}

describe('a finger', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
  afterEach(() => void vi.useRealTimers());

  const finger = { pointerType: 'touch', clientX: 0, clientY: 0 };
  const button = () => screen.getByText('Buy');
  const rest = () => act(() => void vi.runOnlyPendingTimers());
  function lift() {
    fireEvent.pointerUp(button(), finger);
    fireEvent.focus(button());
    fireEvent.click(button(), { detail: 1 });
  }

  it('that is held opens the tooltip, and neither presses nor opens a context menu', () => {
    const [onClick, onContextMenu] = [vi.fn(), vi.fn()];
    renderInShell(<Buy onClick={onClick} onContextMenu={onContextMenu} />);
    fireEvent.pointerDown(button(), finger);
    rest();
    expect(screen.getByRole('tooltip')).toHaveTextContent('Costs 60 gold');
    expect(fireEvent.contextMenu(button())).toBe(false);
    lift();
    expect(screen.queryByRole('tooltip')).toBeNull();
    expect(onClick).not.toHaveBeenCalled();
    expect(onContextMenu).not.toHaveBeenCalled();

    fireEvent.pointerDown(button(), finger);
    lift();
    rest();
    expect(onClick).toHaveBeenCalledOnce();
    expect(screen.queryByRole('tooltip')).toBeNull();
  });

  it('that drags opens nothing', () => {
    renderInShell(<Buy />);
    fireEvent.pointerDown(button(), finger);
    fireEvent.pointerMove(button(), { ...finger, clientX: 40 });
    rest();
    expect(screen.queryByRole('tooltip')).toBeNull();
  });

  it('is not a mouse, whose slow click still counts', () => {
    const onClick = vi.fn();
    renderInShell(<Buy onClick={onClick} />);
    fireEvent.pointerDown(button(), { pointerType: 'mouse' });
    rest();
    lift();
    expect(onClick).toHaveBeenCalledOnce();
  });
});

describe('focus that a dialog hands back', () => {
  function Shop() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Buy onClick={() => setOpen(true)} />
        {isOpen && (
          <Dialog title="Shop" onClose={() => setOpen(false)}>
            <Button>Wares</Button>
          </Dialog>
        )}
      </>
    );
  }

  it('opens no tooltip for one who clicks, but does for one who tabs', async () => {
    const { user } = renderInShell(<Shop />);
    const buy = screen.getByText('Buy');
    await user.click(buy);
    await user.keyboard('[Escape]');
    await waitFor(() => expect(buy).toHaveFocus());
    expect(screen.queryByRole('tooltip')).toBeNull();

    await user.keyboard('[Enter]');
    await user.tab();
    await user.keyboard('[Escape]');
    expect(await screen.findByRole('tooltip')).toHaveTextContent('Costs 60 gold');
  });
});

describe('Esc with a tooltip open', () => {
  it('still reaches the screen', async () => {
    const onBack = vi.fn();
    const { user } = renderInShell(
      <>
        <Buy />
        <BackButton onClick={onBack} />
      </>,
    );
    await user.tab();
    expect(screen.getByRole('tooltip')).toBeInTheDocument();
    await user.keyboard('[Escape]');
    expect(onBack).toHaveBeenCalledOnce();
    expect(screen.queryByRole('tooltip')).toBeNull();
  });

  it('still closes a dialog, and nothing behind it', async () => {
    const [onBack, onClose] = [vi.fn(), vi.fn()];
    const { user } = renderInShell(
      <>
        <BackButton onClick={onBack} />
        <Dialog title="Shop" onClose={onClose}>
          <Buy />
        </Dialog>
      </>,
    );
    await screen.findByRole('tooltip');
    await user.keyboard('[Escape]');
    expect(onClose).toHaveBeenCalledOnce();
    expect(onBack).not.toHaveBeenCalled();
  });
});
