import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { tileAt } from '../../../src/rules/core/geometry';
import { heroEntry, LANES, tile, wave } from '../../support/battle';
import { onScreen, SKIRMISH } from '../../support/battleSession';
import { button, group, inGroup, notice, renderBattle, renderSelected } from '../../support/hud';

const party = () => [
  heroEntry('human:warrior', tile(23, 14)),
  heroEntry('elf:archer', tile(17, 9)),
  heroEntry('demon:magician', tile(17, 13)),
];
const panel = () => screen.getByRole('region');

describe('the hero panel', () => {
  it('starts closed, follows the selection and closes at a second press of the portrait', async () => {
    const { user } = renderBattle({ heroes: party() });
    expect(screen.queryByRole('region')).toBeNull();
    await user.click(button('demon:magician'));
    expect(within(panel()).getByRole('meter', { name: 'HP' })).toHaveTextContent('70/70');
    await user.keyboard('e');
    expect(panel()).toHaveAccessibleName('human:warrior');
    await user.keyboard('q');
    expect(panel()).toHaveAccessibleName('demon:magician');
    await user.click(button('demon:magician'));
    expect(screen.queryByRole('region')).toBeNull();
  });

  it('pans a hero clear if it opens over it, and otherwise leaves the camera alone', () => {
    const { select, state, session } = renderBattle({ heroes: party() });
    const [low, high] = state.heroes;
    const { camera } = session.controls.get();
    Object.defineProperty(document.querySelector('[data-dock]'), 'offsetHeight', { value: 400 });
    select({ kind: 'hero', unitId: high!.id });
    expect(session.controls.get().camera).toEqual(camera);
    select({ kind: 'hero', unitId: low!.id });
    expect(onScreen(session, low!).y).toBeLessThan(720 - 400);
  });

  it('folds to a strip by its button, for every hero, until its key unfolds it', async () => {
    const { user } = renderSelected({ heroes: party() });
    await user.click(button('Fold the panel'));
    await user.keyboard('e');
    expect(panel()).toHaveAccessibleName('elf:archer');
    expect(within(panel()).getByRole('meter', { name: 'HP' })).toBeVisible();
    expect(screen.queryByRole('group', { name: 'Equipment for sale' })).toBeNull();
    await user.keyboard('h');
    expect(group('Equipment for sale')).toBeVisible();
  });

  it.each(['nothing', 'hero', 'enemy'] as const)(
    'keeps %s selected through a building and a pick',
    async (kind) => {
      const { user, give, run, select, state, session } = renderBattle({ ...SKIRMISH, gold: 1000 });
      give({ type: 'callWave' });
      run(1);
      const [unit] = kind === 'hero' ? state.heroes : state.enemies;
      const selection = kind === 'nothing' ? null : { kind, unitId: unit!.id };
      select(selection);
      select({ kind: 'slot', slot: 0 });
      await user.click(button(/^Build Archer/));
      state.pick = { waveIndex: 1, offers: [] };
      give({ type: 'pick', offer: null });
      expect(state.towers).toHaveLength(1);
      expect(session.controls.get().selection).toEqual(selection);
    },
  );

  it('shows the range square only while Range is pointed at', async () => {
    const { user, session, select } = renderSelected();
    expect(session.controls.get().showsRange).toBe(false);
    await user.hover(screen.getByText(/^Range:/));
    expect(session.controls.get().showsRange).toBe(true);
    select(null);
    expect(session.controls.get().showsRange).toBe(false);
  });

  it('buys for the selected hero and refills the slot', async () => {
    const { user, state, text } = renderSelected({ gold: 1000, heroes: party() });
    const { id, price } = CATALOGUE.items[state.shop!.offers.WEAPON]!;
    await user.keyboard('e');
    await user.click(button(`${text.name('item', id)}, ${price} gold`));
    expect(state.heroes.map(({ hero }) => hero.equipment.WEAPON?.item_id)[1]).toBe(id);
    expect(screen.getByRole('list', { name: 'Equipment' })).toHaveTextContent(
      text.name('item', id),
    );
    expect(group('Gold')).toHaveTextContent(String(1000 - price));
    expect(group('Equipment for sale')).not.toHaveTextContent(text.name('item', id));
  });

  it('says why an item cannot be bought', async () => {
    const { user } = renderSelected({ gold: 0 });
    await user.click(inGroup('Equipment for sale').getAllByRole('button')[0]!);
    expect(notice()).toHaveTextContent('Not enough gold.');
  });

  it('counts free rerolls down, then shows a rising price', async () => {
    const { user } = renderSelected({ gold: 10 });
    for (const free of [5, 4, 3, 2, 1]) await user.click(button(new RegExp(`${free} free`)));
    await user.click(button(/^Reroll.*10$/));
    await user.click(button(/^Reroll.*20$/));
    expect(notice()).toHaveTextContent('Not enough gold.');
    for (const card of inGroup('Equipment for sale').getAllByRole('button')) {
      expect(card).toHaveAttribute('aria-disabled', 'true');
    }
  });
});

describe('the enemy panel', () => {
  it('shows stats, perks and mutations', () => {
    const waves = [wave([{ enemyId: 'slime' }], { mutations: ['ironclad'] })];
    const { give, run, select, state } = renderBattle({ waves });
    give({ type: 'callWave' });
    run(1);
    const [slime] = state.enemies;
    select({ kind: 'enemy', unitId: slime!.id });
    const { armour = 0 } = slime!.modifiers;
    expect(panel()).toHaveAccessibleName('Slime');
    expect(panel()).toHaveTextContent(`Armour: ${CATALOGUE.enemies.slime!.armour + armour}%`);
    expect(panel()).toHaveTextContent(`${slime!.hp}/${slime!.maxHp}`);
    expect(group('Tricks')).toHaveTextContent('Leaves Slimelet');
    expect(panel()).toHaveTextContent('Ironclad');
  });

  it('gives way to the last hero when its enemy dies', async () => {
    const { user, give, run, select, state } = renderSelected({
      heroes: party(),
      waves: [wave([{}]), wave([{}])],
    });
    await user.keyboard('e');
    give({ type: 'callWave' });
    run(1);
    select({ kind: 'enemy', unitId: state.enemies[0]!.id });
    state.enemies[0]!.hp = 0;
    run(1);
    expect(panel()).toHaveAccessibleName('elf:archer');
  });
});

describe('the keyboard pointer', () => {
  it('moves the selected hero to the tile under it', async () => {
    const { user, state, run } = renderSelected();
    await user.tab();
    await user.keyboard('{ArrowRight}{ArrowRight}{Shift>}{Enter}{/Shift}');
    run(60);
    expect(tileAt(state.heroes[0]!)).toEqual(tile(22, 11));
  });
});

describe('skills and spells', () => {
  const { passive, active, ultimate } = CATALOGUE.skillSets.warrior!;
  const frontier = () => ({
    ...LANES,
    boons: [{ origin: { kind: 'skill' as const, id: passive.id }, perks: passive.perks }],
    skills: [
      ...[active, ultimate].map((skillId) => ({ skillId, heroId: 'human:warrior' })),
      ...['reinforcements', 'rain_of_fire'].map((skillId) => ({ skillId, heroId: null })),
    ],
  });

  it('stand in for the shop and the hand', () => {
    const { text } = renderSelected(frontier());
    expect(inGroup('Skills').getAllByRole('button')).toHaveLength(2);
    expect(group(text.name('skill', passive.id))).toHaveTextContent(/armour/);
    expect(inGroup('Spells').getAllByRole('button')).toHaveLength(2);
    expect(screen.queryByRole('list', { name: 'Hand' })).toBeNull();
    expect(screen.queryByRole('button', { name: /Reroll/ })).toBeNull();
  });

  it('take a spell in hand to aim, and Esc puts it down', async () => {
    const { user, give, session } = renderSelected(frontier());
    await user.click(button('Rain of Fire'));
    expect(notice()).toHaveTextContent('no enemy');
    give({ type: 'callWave' });
    await user.keyboard('2');
    expect(session.controls.get().aim).toEqual({ kind: 'skill', skillId: 'rain_of_fire' });
    await user.keyboard('{Escape}');
    expect(session.controls.get().aim).toBeNull();
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('cast a skill at once and count its cooldown', async () => {
    const { user, give, run, text } = renderSelected(frontier());
    const { cooldown } = CATALOGUE.skills[ultimate]!;
    give({ type: 'callWave' });
    await user.keyboard('4');
    run(30);
    expect(button(text.name('skill', ultimate))).toHaveTextContent(`${cooldown - 1}s`);
    await user.keyboard('4');
    expect(notice()).toHaveTextContent('still recharging');
  });

  it('count down to a fallen hero’s return', () => {
    const { state, run } = renderSelected(frontier());
    Object.assign(state.heroes[0]!, { hp: 0, diedAt: 0 });
    run(90);
    expect(panel()).toHaveTextContent('Back in 7s');
  });
});
