import { readFileSync } from 'node:fs';
import { EDITORS } from '../support/editors';
import { storageHolding } from '../support/storage';
import { expect, expectScreen, press, test } from './game';
import { QUICK, skipFades, storedFiles } from './reloading';
import { openWithSaves } from './saves';

test.use(QUICK);

test('progress is exported, edited and imported whole, and wrong files change nothing', async ({
  page,
  context,
}) => {
  const dump = readFileSync('tests/fixtures/storage_dump.json', 'utf8');
  const choose = (text: string | Buffer) =>
    page.getByLabel('Import progress').setInputFiles({
      name: 'save.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  async function exported() {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
    return readFileSync(await download.path(), 'utf8');
  }

  await skipFades(context);
  await openWithSaves(page, storageHolding({}));
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Saved data' }).click();
  await choose(dump);
  await expect(page.getByRole('row', { name: /^Trials/ })).toContainText('5 duels won');
  await press(page, 'Replace');
  const text = await exported();

  for (const [wrong, cause] of [
    [text.slice(0, 500), 'cut short'],
    [text.replace('"version":1', '"version":2'), 'newer version'],
    [text.replace('"seen":[', `"seen":[${'0,'.repeat(2_400_000)}`), 'holds too much'],
    [text.replace('"seen":[', `"seen":${'['.repeat(10_000)}`), 'levels deep'],
    [Buffer.from(text.replace('acorn', 'Zoë'), 'latin1'), 'not UTF-8'],
  ]) {
    await choose(wrong);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedFiles(page)).toEqual(JSON.parse(dump));

  await page.evaluate(() => localStorage.clear());
  await choose(Object.values(EDITORS).reduce((edited, edit) => edit(edited), text));
  await press(page, 'Replace');
  expect(JSON.parse(await exported())).toEqual(JSON.parse(text));
  await press(page, 'Back');
  await press(page, 'Continue');
  await expectScreen(page, 'duel');
});

test('an export of the first release is imported', async ({ page }) => {
  await openWithSaves(page, storageHolding({}));
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Saved data' }).click();
  await page.getByLabel('Import progress').setInputFiles('tests/fixtures/progress_v1.json');
  await press(page, 'Replace');
  const { files } = JSON.parse(readFileSync('tests/fixtures/progress_v1.json', 'utf8'));
  await expect
    .poll(async () => Object.keys(await storedFiles(page)))
    .toEqual(expect.arrayContaining(Object.keys(files)));
});
