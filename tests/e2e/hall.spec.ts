import { reach } from '../support/expedition';
import { expect, expectScreen, openGame, press, test } from './game';
import { skipFades } from './reloading';
import { openWithSaves, savedRun } from './saves';

test.use({ isPainted: false });

test('a lost run is recorded once through reloads, found after a restart, and watched', async ({
  context,
  page,
}) => {
  await skipFades(context);
  await openWithSaves(page, savedRun(reach('battle')));
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
  await press(page, 'Menu');
  await press(page, 'Give up');
  await page
    .getByRole('dialog', { name: 'Give up?' })
    .getByRole('button', { name: 'Give up' })
    .click();
  await page.reload();
  await press(page, 'Last result');
  await expectScreen(page, 'run_result');
  await page.reload();
  await page.close();

  const later = await context.newPage();
  await openGame(later);
  await press(later, /Last time: lost in chapter 1/);
  await expectScreen(later, 'hall');
  await expect(later.locator('[data-run]')).toHaveCount(1);
  await press(later, /Fell in chapter 1/);
  await expectScreen(later, 'hall_run');
  await press(later, 'Watch');
  await expectScreen(later, 'replay');
  await later.keyboard.press('Escape');
  await expectScreen(later, 'hall_run');
});
