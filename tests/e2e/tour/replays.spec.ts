import { replayText } from '../../../src/save/replayFile';
import { SHORT_REPLAYS } from '../../support/replays';
import { expect, expectScreen, openGame, press } from '../game';
import { savedStage } from '../saves';
import { tour } from './guide';

tour(
  'the report and the replays',
  async ({ page, t, language, inspect, arrive, open, dialog, tab }) => {
    async function watch(place: string) {
      await expect(page.getByRole('slider')).toBeVisible();
      await expectScreen(page, 'replay');
      await page.keyboard.press('Space');
      await inspect(place);
    }

    await open(savedStage('skilled'), 'frontier', 'stage_result');
    await press(page, t('report.title'));
    for (const each of ['map', 'waves', 'combat'] as const) await tab(t(`report.pages.${each}`));
    await press(page, t('common.close'));
    await press(page, t('replay.watch'));
    await watch('a battle’s replay');
    await press(page, t('practice.takeOver'));
    await arrive('practice');
    await page.keyboard.press('Escape');
    await inspect('the menu in practice');
    await press(page, t('hud.menu.giveUp'));
    await page
      .getByRole('dialog', { name: t('hud.menu.giveUpTitle') })
      .getByRole('button', { name: t('hud.menu.giveUp') })
      .click();
    await expect(page.getByRole('table')).toBeVisible();
    await inspect('the end of a practice');

    await openGame(page, `?lang=${language}`);
    await press(page, t('replay.title'));
    await arrive('replays');
    const broken = { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{') };
    await page.locator('input[type=file]').setInputFiles(broken);
    await expect(page.getByRole('alert')).toBeVisible();
    await inspect('a refused file');
    const buffer = Buffer.from(replayText(SHORT_REPLAYS.trials()));
    const file = { name: 'climb.json', mimeType: 'application/json', buffer };
    await page.locator('input[type=file]').setInputFiles(file);
    await watch('a duel’s replay');
    await dialog(t('replay.contents'));
  },
);
