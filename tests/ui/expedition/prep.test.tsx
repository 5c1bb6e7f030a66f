import { button, inside, radio, renderRun } from './renderRun';
import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { createExpedition } from '../../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../../src/rules/expedition/party';
import { PrepScreen } from '../../../src/ui/expedition/prep/PrepScreen';
import { reach } from '../../support/expedition';

const fresh = createExpedition(CATALOGUE, 'prep');

describe('the preparation', () => {
  it('tells the opening story and marches at once', async () => {
    const { user, played, text } = renderRun(PrepScreen, fresh);
    expect(screen.getByText(text.word('chapter', 'chapter_1', 'opening'))).toBeVisible();
    await user.click(button('March'));
    expect(played.run.run_state.pending.kind).toBe('route');
  });

  it('makes a hero over, and shows the new passive, growth and cards', async () => {
    const { user, played } = renderRun(PrepScreen, fresh);
    await user.click(radio(/Sylvie/));
    await user.click(radio('Dwarf'));
    await user.click(radio('Magician'));
    expect(heroesOf(played.run)[1]).toMatchObject({ race_id: 'dwarf', class_id: 'magician' });
    expect(screen.getByText(/damage to bosses/)).toBeVisible();
    expect(screen.getByText('+2 STR, +2 INT')).toBeVisible();
    expect(button(/^Energy Bolt/)).toBeVisible();
  });

  it('keeps a name as text, and says why one is refused', async () => {
    const { user, played } = renderRun(PrepScreen, fresh);
    const field = screen.getByRole('textbox', { name: 'Name' });
    await user.clear(field);
    expect(field).toHaveAccessibleDescription('A hero needs a name.');
    await user.paste('x'.repeat(41));
    expect(field).toHaveAccessibleDescription('A name can be at most 40 characters.');
    expect(heroesOf(played.run)[0].hero_display_name).toBe('Bram');
    await user.clear(field);
    await user.paste('<b>{{name}}</b>');
    expect(radio(/^<b>{{name}}<\/b>/)).toBeChecked();
  });

  it.each(['en', 'ko'] as const)(
    'keeps a name that is cleared and left, in %s',
    async (language) => {
      const { user, played, text } = renderRun(PrepScreen, fresh, language);
      const field = screen.getByRole<HTMLInputElement>('textbox', {
        name: text.t('run.editor.name'),
      });
      const shown = field.value;
      await user.type(field, '{Backspace}'.repeat(shown.length));
      await user.click(document.body);
      expect(field).toHaveValue(shown);
      expect(heroesOf(played.run)[0].hero_display_name).toBe('Bram');
    },
  );

  it('takes a seed and a difficulty', async () => {
    const { user, played } = renderRun(PrepScreen, fresh);
    await user.type(screen.getByRole('textbox', { name: 'Seed' }), '!');
    await user.click(radio('Hard'));
    expect(played.run.run_state).toMatchObject({ seed: 'prep!', difficulty: 'hard' });
  });

  it('says why the seed in the address was not taken', () => {
    renderRun((props) => <PrepScreen {...props} seedRefusal="seedTooLong" />, fresh);
    expect(screen.getByText('A seed can be at most 40 characters.')).toBeVisible();
  });

  it('moves the picked hero to a free place', async () => {
    const { user, played } = renderRun(PrepScreen, fresh);
    await user.click(button('Place 3, Orin'));
    await user.click(button('Place 8, free'));
    expect(heroesOf(played.run)[2].formation_tile).toEqual(CATALOGUE.expeditionTuning.formation[7]);
    expect(button('Place 3, free')).toBeVisible();
  });

  it('starts with an item worn, passes it to another hero and takes it off', async () => {
    const { user, played } = renderRun(PrepScreen, fresh);
    const weapons = () => heroesOf(played.run).map((hero) => hero.equipment.WEAPON?.item_id);
    const sword = (region: string) =>
      inside('region', region).getByRole('button', { name: 'Iron Sword' });
    await user.click(button('Equipment'));
    expect(weapons()).toEqual(['iron_sword', undefined, undefined]);
    await user.click(radio(/Sylvie/));
    await user.click(sword('Inventory'));
    expect(weapons()).toEqual([undefined, 'iron_sword', undefined]);
    await user.click(sword('Worn'));
    expect(weapons()).toEqual([undefined, undefined, undefined]);
  });

  it('offers only formation and equipment in a later chapter', () => {
    const later = reach('prep', ({ run_state }) => run_state.chapter_index > 0);
    renderRun(PrepScreen, later, 'ko');
    expect(screen.queryByRole('textbox')).toBeNull();
    expect(screen.queryByRole('radiogroup', { name: '종족' })).toBeNull();
    for (const name of ['편성', '장비관리', '출정']) expect(button(name)).toBeVisible();
  });
});
