import { screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, it, vi } from 'vitest';
import { BackButton } from '../../src/ui/kit/BackButton';
import { Button } from '../../src/ui/kit/Button';
import { Dialog } from '../../src/ui/kit/Dialog';
import { FitText } from '../../src/ui/kit/FitText';
import { Gauge } from '../../src/ui/kit/Gauge';
import { Tooltip } from '../../src/ui/kit/Tooltip';
import { renderInShell } from '../support/render';

it('a disabled button does nothing, but can be focused to learn why', async () => {
  const onClick = vi.fn();
  const { user } = renderInShell(
    <Tooltip content="Not enough gold">
      <Button disabled onClick={onClick}>
        Buy
      </Button>
    </Tooltip>,
  );
  await user.tab();
  expect(screen.getByRole('tooltip')).toHaveTextContent('Not enough gold');
  await user.keyboard('[Enter]');
  expect(onClick).not.toHaveBeenCalled();
});

it('Esc closes a dialog before it goes back, and focus returns to the opener', async () => {
  const onBack = vi.fn();
  function Page() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <BackButton onClick={onBack} />
        <Button onClick={() => setOpen(true)}>Open</Button>
        {isOpen && (
          <Dialog title="Deck" onClose={() => setOpen(false)}>
            Cards
          </Dialog>
        )}
      </>
    );
  }
  const { user } = renderInShell(<Page />);
  await user.click(screen.getByRole('button', { name: 'Open' }));
  expect(screen.getByRole('dialog', { name: 'Deck' })).toBeVisible();
  await user.keyboard('[Escape]');
  expect(onBack).not.toHaveBeenCalled();
  expect(await screen.findByRole('button', { name: 'Open' })).toHaveFocus();
  await user.keyboard('[Escape]');
  expect(onBack).toHaveBeenCalledOnce();
});

it.each([
  [30, 120, 0.25],
  [150, 120, 1],
  [0, 0, 0],
])('a gauge at %i of %i is filled to %s', (value, max, share) => {
  renderInShell(<Gauge label="Health" value={value} max={max} />);
  const fill = screen.getByRole('meter', { name: 'Health' }).firstChild as HTMLElement;
  expect(fill.style.scale).toBe(`${share} 1`);
});

it('a line that is cut gives its whole text to the pointer, and one that fits does not', async () => {
  const { user } = renderInShell(<FitText>Wilhelmina</FitText>);
  const words = screen.getByText('Wilhelmina');
  await user.hover(words);
  expect(words.title).toBe('');
  await user.unhover(words);
  vi.spyOn(words, 'scrollWidth', 'get').mockReturnValue(300);
  await user.hover(words);
  expect(words.title).toBe('Wilhelmina');
});
