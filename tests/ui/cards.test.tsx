import { screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { noStatuses } from '../../src/rules/effects/statuses';
import { Card, CardButton } from '../../src/ui/cards/Card';
import { CardBrowser } from '../../src/ui/cards/CardBrowser';
import { RelicBar, RelicOffer } from '../../src/ui/cards/Relics';
import { StatusLine } from '../../src/ui/cards/StatusLine';
import { deckOf } from '../support/battle';
import { renderInShell } from '../support/render';

const card = (id: string) => deckOf([id])[0]!;

describe('a card', () => {
  it('shows its cost, kind, name and generated text', () => {
    const { container } = renderInShell(<Card card={card('ThunderBolt')} />, { language: 'ko' });
    expect(container).toHaveTextContent(
      /^썬더 볼트\d명까지 이어집니다\. 피해를 6 줍니다\.무리 상대 0\/5공격2$/,
    );
  });

  it('is marked when upgraded, and explains its keywords on focus', async () => {
    const { user } = renderInShell(<CardButton card={card('ColdBeam+')} />);
    await user.tab();
    expect(screen.getByRole('button')).toHaveAccessibleName(
      /^Cold Beam\+, 1 energy\. Deal \d+ damage\. Apply 2 Weak\./,
    );
    expect(await screen.findByRole('tooltip')).toHaveTextContent('Attacks deal 25% less.');
  });
});

it('browses a pile by name, and reports a pick by its place in the pile', async () => {
  const onPick = vi.fn();
  const cards = deckOf(['Slow', 'Heal', 'Bless+']);
  const { user } = renderInShell(
    <CardBrowser
      title="Deck"
      cards={cards}
      onClose={() => {}}
      onPick={onPick}
      canPick={({ upgraded }) => !upgraded}
    />,
  );
  const buttons = within(screen.getByRole('dialog', { name: 'Deck (3)' })).getAllByRole('button', {
    name: /energy/,
  });
  expect(buttons.map((button) => button.dataset.card)).toEqual(['Bless', 'Heal', 'Slow']);
  await user.click(buttons[0]!);
  await user.click(buttons[2]!);
  expect(onPick.mock.calls).toEqual([[cards[0], 0]]);
});

it('explains a relic, and flashes it when it fires', async () => {
  const { user, rerender } = renderInShell(<RelicBar relics={['venom_vial']} />);
  const icon = () => screen.getByRole('img', { name: 'Venom Vial' }).firstElementChild;
  await user.tab();
  expect(await screen.findByRole('tooltip')).toHaveTextContent(
    'On playing an Attack, apply 1 Poison.',
  );
  expect(icon()).toHaveAttribute('data-fired', 'false');
  rerender(<RelicBar relics={['venom_vial']} fired={{ venom_vial: 1 }} />);
  expect(icon()).toHaveAttribute('data-fired', 'true');
});

it('names poison in the buff line, however crowded it is', () => {
  const statuses = { ...noStatuses(), poison: 4, weak: 1, strength: 2 };
  renderInShell(<StatusLine statuses={statuses} />, { language: 'ko' });
  expect(screen.getAllByRole('img', { name: /\d/ }).map((chip) => chip.textContent)).toEqual([
    '독4',
    '1',
    '2',
  ]);
});

it('sets the longest relic’s text smaller, and does not call a glowing offer pressed', () => {
  renderInShell(
    <>
      {Object.keys(CATALOGUE.relics).map((id) => (
        <RelicOffer key={id} relicId={id} glowing />
      ))}
    </>,
  );
  const texts = [...document.querySelectorAll('.card-text')];
  const [longest] = texts.toSorted((a, b) => b.textContent.length - a.textContent.length);
  expect(longest).toHaveAttribute('data-length', 'long');
  expect(document.querySelector('[aria-pressed]')).toBeNull();
});
