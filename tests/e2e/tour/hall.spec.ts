import { savedHall } from '../../support/hall';
import { memoryStorage } from '../../support/storage';
import { expect, expectScreen, press } from '../game';
import { openWithSaves } from '../saves';
import { tour } from './guide';

tour('the Hall', async ({ page, t, language, inspect, arrive, tab }) => {
  await openWithSaves(page, memoryStorage(), `?lang=${language}`);
  await press(page, t('menu.hall'));
  await arrive('hall', 'the empty Hall');

  await openWithSaves(page, savedHall(), `?lang=${language}`);
  await expect(page.locator('[data-last-run]')).toBeVisible();
  await inspect('the title after a run');
  await press(page, t('menu.hall'));
  await arrive('hall');
  for (const place of [0, 1, 2]) {
    await page.locator('[data-run]').nth(place).click();
    await arrive('hall_run', `past run ${place}`);
    if (place === 0) {
      await page.locator('[data-score]').click();
      await inspect('a score');
      await press(page, t('common.close'));
    }
    await press(page, t('common.back'));
    await expectScreen(page, 'hall');
  }
  for (const id of ['records', 'feats', 'wagon'] as const) await tab(t(`hall.tab.${id}`));
});
