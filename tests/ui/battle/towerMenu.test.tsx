import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { abilityArt } from '../../../src/art/towers/abilityArt';
import { CATALOGUE } from '../../../src/content/catalogue';
import { sellRefund } from '../../../src/rules/battle/actors/towers';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { fromPixels } from '../../../src/rules/core/geometry';
import { button, group, inGroup, notice, renderBattle, renderSelected } from '../../support/hud';

const cost = (id: string) => CATALOGUE.towers[id]!.cost;
const menu = () => group('Tower menu');

function renderSlot(own: Partial<BattleSetup>, ...[first, ...upgrades]: string[]) {
  const hud = renderBattle(own);
  if (first) hud.give({ type: 'build', slot: 0, towerId: first });
  for (const towerId of upgrades) hud.give({ type: 'upgrade', slot: 0, towerId });
  hud.select({ kind: 'slot', slot: 0 });
  return hud;
}

describe('an empty slot', () => {
  it('gives the selection back to the hero once it is built on', async () => {
    const { user, session, state, select } = renderSelected({ gold: 1000 });
    select({ kind: 'slot', slot: 0 });
    await user.click(button(/^Build Mage/));
    expect(session.controls.get().selection).toEqual({ kind: 'hero', unitId: state.heroes[0]!.id });
  });

  it('offers four towers, and lights one up when its gold arrives', async () => {
    const { user, state, run } = renderSlot({ gold: cost('mage_1') - 1 });
    const mage = button(/^Build Mage/);
    expect(inGroup('Tower menu').getAllByRole('button')).toHaveLength(4);
    expect(mage).toHaveAttribute('aria-disabled', 'true');
    await user.click(mage);
    expect(notice()).toHaveTextContent('Not enough gold.');
    state.gold += 1;
    run(1);
    expect(mage).toHaveAttribute('aria-disabled', 'false');
    await user.click(mage);
    expect(state.towers.map(({ defId }) => defId)).toEqual(['mage_1']);
  });

  it('previews the range and figures of the one pointed at, until Esc closes it', async () => {
    const { user, session } = renderSlot({});
    await user.hover(button(/^Build Barracks/));
    expect(session.controls.get().towerPreview).toEqual({ slot: 0, towerId: 'barracks_1' });
    expect(menu()).toHaveTextContent('Soldiers 3');
    await user.keyboard('{Escape}');
    expect(session.controls.get()).toMatchObject({
      selection: null,
      towerPreview: null,
    });
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('stays on screen when its slot is not', () => {
    const { session } = renderSlot({});
    act(() =>
      session.controls.set({
        camera: { ...session.controls.get().camera, x: 352, y: 400, zoom: 0.75 },
      }),
    );
    expect(parseFloat(menu().style.left)).toBeGreaterThan(100);
    expect(parseFloat(menu().style.top)).toBeGreaterThan(100);
  });
});

describe('a built tower', () => {
  it('shows its figures and what an upgrade changes', async () => {
    const { user, state } = renderSlot({ gold: 5000 }, 'archer_1');
    const [before, after] = ['archer_1', 'archer_2'].map(
      (id) => CATALOGUE.towers[id]!.weapon!.damage,
    );
    expect(menu()).toHaveTextContent(`Damage ${before}`);
    await user.hover(button(/^Upgrade/));
    expect(menu()).toHaveTextContent(`Damage ${after}(${after! - before!}▲)`);
    await user.click(button(/^Upgrade/));
    expect(state.towers[0]!.defId).toBe('archer_2');
  });

  it('branches at level 3, then sells two abilities', async () => {
    const { user, state } = renderSlot({ gold: 5000 }, 'archer_1', 'archer_2', 'archer_3');
    expect(screen.getAllByRole('button', { name: /^Upgrade/ })).toHaveLength(2);
    await user.click(button(/^Upgrade to Thornwood/));
    expect(screen.getAllByRole('button', { name: /^Buy/ })).toHaveLength(2);
    await user.click(button(/^Buy Venom Tips/));
    expect(menu()).toHaveTextContent(/\d Poison/);
    expect(button('Venom Tips, owned')).toHaveAttribute('aria-disabled', 'true');
    expect(state.towers[0]!.abilities).toEqual(['venom_tips']);
  });

  it('locks the levels that the battle has not opened', async () => {
    const towers = { maxLevel: 1, victoryRefund: 0 };
    const { user } = renderSlot({ gold: 5000, towers }, 'archer_1');
    await user.click(button(/^Upgrade/));
    expect(notice()).toHaveTextContent('opens in a later stage');
  });

  it('changes its target and sells for the refund that it shows', async () => {
    const { user, state, session } = renderSlot({ gold: cost('mage_1') }, 'mage_1');
    await user.click(button('Target: First'));
    expect(state.towers[0]!.priority).toBe('nearest');
    const refund = sellRefund(session.battle, state.towers[0]!);
    await user.click(button(`Sell for ${refund} gold`));
    expect([state.towers, state.gold]).toEqual([[], refund]);
  });

  it('says that selling returns everything, with a relic that makes it so', async () => {
    const { user } = renderSlot({ gold: 5000, relics: ['masons_trowel'] }, 'mage_1');
    await user.hover(button(/^Sell/));
    expect(menu()).toHaveTextContent('Returns 100%');
  });

  it('steps aside while a rally point is aimed', async () => {
    const { user, session } = renderSlot({ gold: 5000 }, 'barracks_1');
    await user.click(button('Rally point'));
    expect(session.controls.get().aim).toEqual({ kind: 'rally', slot: 0 });
    expect(screen.queryByRole('group', { name: 'Tower menu' })).toBeNull();
    await user.keyboard('{Escape}');
    expect(menu()).toBeVisible();
  });

  it('moves Sell out of the way of the rally flag', () => {
    const { state, run } = renderSlot({ gold: 5000 }, 'barracks_1');
    const tower = state.towers[0]!;
    function sellLeftWithFlagAt(pixelsBelow: number) {
      tower.rally = { x: tower.x, y: tower.y + fromPixels(pixelsBelow) };
      run(1);
      return parseFloat(button(/^Sell/).style.left);
    }
    expect(sellLeftWithFlagAt(128)).toBeCloseTo(0);
    expect(sellLeftWithFlagAt(72)).toBeLessThan(-60);
  });

  it('has a drawing of its own for every ability', () => {
    const ids = Object.values(CATALOGUE.towers).flatMap((def) => def.abilities.map(({ id }) => id));
    expect(new Set(ids.map((id) => abilityArt(id).markup)).size).toBe(ids.length);
  });
});
