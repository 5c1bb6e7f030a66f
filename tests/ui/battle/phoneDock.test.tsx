import { screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createItem } from '../../../src/rules/heroes/equipment';
import { heroEntry, LANES, tile } from '../../support/battle';
import { button, renderBattle, renderSelected } from '../../support/hud';

const shop = () => screen.queryByRole('group', { name: 'Equipment for sale' });

describe('on a phone', () => {
  beforeEach(() => {
    vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(667);
    vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockReturnValue(375);
  });
  afterEach(() => void vi.restoreAllMocks());

  it('the shop starts folded, and the next battle remembers that it was opened', async () => {
    const { user, storage, unmount } = renderSelected();
    expect(shop()).toBeNull();
    await user.click(screen.getByText('Shop'));
    unmount();
    renderSelected({}, { storage });
    expect(shop()).toBeVisible();
  });

  it('a panel without a shop starts unfolded', () => {
    renderSelected({ ...LANES });
    expect(button('Fold the panel')).toHaveTextContent('Fold');
  });

  it('an offer says what it would change against what is worn', async () => {
    const { user, state, select } = renderBattle({
      heroes: [heroEntry('human:warrior', tile(23, 14))],
    });
    const unitId = state.heroes[0]!.id;
    state.shop!.offers.WEAPON = 'iron_sword';
    select({ kind: 'hero', unitId });
    await user.click(button('Unfold the panel'));
    expect(button(/^Iron Sword/)).toHaveTextContent(/Atk [\d.]+▲/);

    select(null);
    state.heroes[0]!.hero.equipment.WEAPON = createItem('iron_sword');
    state.shop!.offers.WEAPON = 'oak_staff';
    select({ kind: 'hero', unitId });
    expect(button(/^Oak Staff/)).toHaveTextContent(/Atk [\d.]+▼/);

    select(null);
    state.heroes[0]!.hero.equipment.WEAPON = createItem('plague_censer');
    select({ kind: 'hero', unitId });
    expect(button(/^Oak Staff/)).toHaveTextContent(/Atk [\d.]+▼Cards 50%▼/);
  });
});
