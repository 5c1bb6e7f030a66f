import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { backupOf, FILES } from '../../src/save/files';
import { reach } from '../support/expedition';
import { storageHolding } from '../support/storage';
import { expect, expectScreen, openGame, press, test } from './game';
import { QUICK, reopen, skipFades, storedFiles } from './reloading';
import { openWithSaves, savedRun } from './saves';

test.use(QUICK);
test.beforeEach(({ context }) => skipFades(context));

const STORES = [
  { file: FILES.run, fixture: 'run_state_v3.json', name: 'Your expedition' },
  { file: FILES.frontier, fixture: 'frontier_v1.json', name: 'Your Frontier progress' },
  { file: FILES.trials, fixture: 'trials_v1.json', name: 'Your Trials progress' },
  { file: FILES.settings, fixture: 'settings_v1.cfg', name: 'Your settings' },
].map(({ fixture, ...store }) => ({
  ...store,
  record: JSON.parse(readFileSync(`tests/fixtures/${fixture}`, 'utf8')),
}));

/** Changes all four stores, and finds each change again by way of the title. */
async function playOn(page: Page) {
  // The notice stays for a few seconds only, so it is watched for from the start.
  await Promise.all([
    expect(page.getByText('Cannot save: browser storage is full or blocked.')).toBeVisible(),
    press(page, 'New Expedition').then(() => press(page, 'March')),
  ]);
  await expectScreen(page, 'world_map');
  const [rescued] = await Promise.all([page.waitForEvent('download'), press(page, /^Not saved/)]);
  expect(readFileSync(await rescued.path(), 'utf8')).toContain(FILES.run);
  await press(page, 'Main menu');
  await expect(page.getByRole('alert')).toContainText('Your progress is not being saved.');
  await press(page, 'Continue');
  await press(page, 'Main menu');

  await press(page, 'Trials');
  await press(page, /^Archer/);
  await press(page, 'Begin');
  await expectScreen(page, 'ladder');
  await press(page, 'Back');
  await press(page, 'Frontier');
  await press(page, 'HERO');
  await page.getByRole('radio', { name: /^Demon/ }).click();
  await press(page, 'Close');
  await press(page, 'Back');

  await press(page, 'Settings');
  await page.getByRole('radio', { name: '1600x900' }).click();
  await page.getByRole('radio', { name: 'Saved data' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).files).toMatchObject({
    [FILES.run]: { run_state: { pending: { kind: 'route' } } },
    [FILES.trials]: { run: { class_id: 'archer' } },
    [FILES.frontier]: { hero: { race_id: 'demon' } },
    [FILES.settings]: { resolution: '1600x900' },
  });
}

test('with storage full the game plays on, and catches up once there is room', async ({ page }) => {
  await openGame(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await playOn(page);
  expect(await storedFiles(page)).toEqual({});

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await page.evaluate(() => localStorage.clear());
  await page.getByRole('radio', { name: 'General' }).click();
  await press(page, 'Mute Music');
  expect(Object.keys(await storedFiles(page))).toEqual(
    expect.arrayContaining(STORES.map(({ file }) => file)),
  );
  await expect(page.getByRole('button', { name: /^Not saved/ })).toHaveCount(0);
});

test('with storage blocked the game plays on', async ({ page }) => {
  await page.addInitScript(() => {
    const refusal = new DOMException('Access is denied', 'SecurityError');
    navigator.locks.request = () => Promise.reject(refusal);
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw refusal;
      },
    });
  });
  await openGame(page);
  await playOn(page);
});

test('storage that fails between two writes neither doubles a reward nor loses it', async ({
  page,
}) => {
  const run = reach('item');
  async function takeRelic(writesLeft: number) {
    await page.evaluate((left) => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        // The Hall notes what was met before the run is saved, and is not one of the run's writes.
        if (!key.includes('/hall_') && left-- <= 0)
          throw new DOMException('Storage is full', 'QuotaExceededError');
        setItem.call(this, key, text);
      };
    }, writesLeft);
    await page.getByRole('group', { name: 'A relic' }).getByRole('button').last().click();
    await press(page, 'Take');
    await expectScreen(page, 'node_result');
  }

  await openWithSaves(page, savedRun(run));
  await press(page, 'Continue');
  await takeRelic(0);
  await reopen(page, 'Continue', 'node_resolve');
  await takeRelic(1);
  await reopen(page, 'Continue', 'node_result');
  const { relics } = JSON.parse((await storedFiles(page))[FILES.run]!).run_state;
  expect(relics).toEqual([...run.run_state.relics, expect.any(String)]);
  expect(CATALOGUE.relics).toHaveProperty(relics.at(-1));
});

for (const [damage, spoil, cause] of [
  ['cut short', (record) => JSON.stringify(record).slice(0, 60), 'cut short'],
  ['of the wrong shape', ({ save_version }) => JSON.stringify({ save_version }), 'is missing'],
  ['newer', (record) => JSON.stringify({ ...record, save_version: 9 }), 'newer version'],
] as const) {
  test(`each store that is ${damage} is named, kept, and gives way to its backup`, async ({
    page,
  }) => {
    const files = STORES.flatMap(({ file, record }) => [
      [file, spoil(record)],
      [backupOf(file), JSON.stringify(record)],
    ]);
    await openWithSaves(page, storageHolding(Object.fromEntries(files)), '?lang=en');
    for (const { file, name, record } of STORES) {
      const alert = page.getByRole('alert').filter({ hasText: `${name} could not be read.` });
      await expect(alert).toContainText(cause);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        alert.getByRole('button', { name: 'Download' }).click(),
      ]);
      expect(readFileSync(await download.path(), 'utf8')).toBe(spoil(record));
      await alert.getByRole('button', { name: 'Use previous save' }).click();

      const stored = await storedFiles(page);
      expect(JSON.parse(stored[file]!)).toMatchObject(record);
      expect(stored[`${file}.unreadable-1`]).toBe(spoil(record));
    }
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
