import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { cardPicture } from '../../src/art/cards/cardPicture';
import { unfitPictures } from '../../src/checks/pictures';
import { CARDS } from '../../src/content/cards/cards';
import { CATALOGUE } from '../../src/content/catalogue';
import { paint } from '../../src/content/pictures/paint';
import { plainCard } from '../../src/rules/cards/card';
import { phrase } from '../../src/rules/core/phrase';
import { Card, CardButton } from '../../src/ui/cards/Card';
import { Codex } from '../../src/ui/codex/Codex';
import { renderInShell } from '../support/render';

const BOLT = plainCard('EnergyBolt');

it('frames a starter, a duo and a curse apart, and prints X or no cost', () => {
  const duoWithX = CARDS.find(({ partner, costsX }) => partner && costsX)!;
  const ids = ['EnergyBolt', duoWithX.id, 'Dread'];
  renderInShell(
    <>
      {ids.map((id) => (
        <Card key={id} card={plainCard(id)} />
      ))}
    </>,
  );
  const faces = [...document.querySelectorAll<HTMLElement>('.card')].map((card) => [
    card.dataset.finish,
    card.querySelector('.card-cost')?.textContent,
    card.querySelectorAll('.card-holders img').length,
  ]);
  expect(faces).toEqual([
    ['starter', '1', 1],
    ['duo', 'X', 2],
    ['curse', undefined, 0],
  ]);
});

it('shows the way of forging that is nearest to complete', () => {
  const forging = { kills: 1, overflow: 3 };
  renderInShell(<Card card={{ ...BOLT, forging }} />);
  expect(screen.getByText(/^Overflows 3\//)).toBeVisible();
  expect(screen.queryByText(/Kills/)).toBeNull();
});

it('labels its figures for the field and for a duel', async () => {
  renderInShell(<CardButton card={BOLT} effects={[phrase('op.attack', { amount: 25 })]} />);
  await userEvent.tab();
  expect(await screen.findByRole('tooltip')).toHaveTextContent(
    /In the field Deal 25 damage\.\s*In a duel Deal 6 damage\./,
  );
});

it('draws a picture again for a holder who looks different, and for no other', () => {
  const { id } = CARDS.find(({ art }) =>
    art.picture.some((layer) => 'part' in layer && layer.part === 'hero' && !layer.who),
  )!;
  const dwarf = { race_id: 'dwarf', class_id: 'warrior' };
  const [first, same, elf] = [dwarf, { ...dwarf }, { ...dwarf, race_id: 'elf' }].map(
    (look) => cardPicture(id, look).window,
  );
  expect(same!.key).toBe(first!.key);
  expect(elf!.key).not.toBe(first!.key);
  expect(elf!.draw().markup).not.toBe(first!.draw().markup);
});

it('refuses a picture that is another over a new backdrop', () => {
  const bolt = CARDS.find(({ id }) => id === 'EnergyBolt')!;
  const [, ...layers] = bolt.art.picture;
  const copy = {
    ...bolt,
    id: 'Copy',
    art: { ...bolt.art, picture: [paint.sky('swamp'), ...layers] },
  };
  expect(unfitPictures({ ...CATALOGUE, cards: { EnergyBolt: bolt, Copy: copy } })).toEqual([
    'EnergyBolt, Copy have nearly the same picture',
  ]);
});

it('filters the Codex’s cards', async () => {
  renderInShell(<Codex />);
  await userEvent.click(screen.getByLabelText('Filter'));
  await userEvent.click(screen.getByText('Duo', { selector: '[role="dialog"] *' }));
  const listed = [...document.querySelectorAll<HTMLElement>('[data-entry]')].map(
    ({ dataset }) => dataset.entry,
  );
  expect(listed).toEqual(CARDS.filter(({ partner }) => partner).map(({ id }) => `card.${id}`));
});
