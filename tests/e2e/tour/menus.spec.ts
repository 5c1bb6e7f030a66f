import { FILES } from '../../../src/save/files';
import { reach } from '../../support/expedition';
import { expect, openGame, press } from '../game';
import { openWithSaves, savedRun } from '../saves';
import { tour } from './guide';

/** With the first, these show each kind of page. */
const CHAPTERS = ['keywords', 'modules', 'heroes', 'towers', 'enemies'] as const;

tour('the menus', async ({ page, t, language, inspect, arrive, dialog, tab }) => {
  const saves = savedRun(reach('route'));
  saves.write(FILES.settings, '{');
  await openWithSaves(page, saves, `?lang=${language}`);
  await inspect('main_menu');
  await dialog(t('menu.newExpedition'));
  await press(page, t('menu.settings'));
  await arrive('settings');
  await tab(t('settings.keys'));
  await tab(t('settings.gamepad.title'));
  await tab(t('settings.savedData'));
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/progress_v1.json');
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect('the import');
  await press(page, t('common.cancel'));
  await press(page, t('common.back'));
  await press(page, t('menu.credits'));
  await arrive('credits');
  await press(page, t('common.back'));
  await press(page, t('menu.codex'));
  await expect(page.getByRole('radio').first()).toBeVisible();
  await arrive('codex');
  await dialog(t('codex.filter.title'));
  for (const id of CHAPTERS) await tab(t(`codex.chapter.${id}`));
  await page.getByRole('textbox').fill('zzzz');
  await inspect('a search that finds nothing');
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent('error', { error: new RangeError('The axle broke') })),
  );
  await expect(page.getByText(t('common.crash.body'))).toBeVisible();
  await inspect('crash');
});

tour('the sign of another tab', async ({ page, language, arrive }) => {
  const first = await page.context().newPage();
  await openGame(first);
  await page.goto(`/?lang=${language}`);
  await arrive('other_tab');
});
