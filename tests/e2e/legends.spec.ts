import type { Page } from '@playwright/test';
import { readArrivals } from '../../src/save/hall/arrivals';
import { RUN_FORMAT } from '../../src/save/run';
import { openSlot } from '../../src/save/slot';
import { edited, reach } from '../support/expedition';
import { isAtShade, walkUntil } from '../support/legends';
import { memoryStorage } from '../support/storage';
import { expect, expectScreen, press, test } from './game';
import { openWithSaves, savedRun } from './saves';

test.use({ isPainted: false });

const local = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** Runs in the page: every record of every database. */
async function databases() {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const records = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name!));
    for (const store of database.objectStoreNames) {
      records.push(await done(database.transaction(store).objectStore(store).getAll()));
    }
    database.close();
  }
  return JSON.stringify(records);
}

async function giveUp(page: Page) {
  await page.keyboard.press('Escape');
  await press(page, 'Give up');
  await page
    .getByRole('dialog', { name: 'Give up?' })
    .getByRole('button', { name: 'Give up' })
    .click();
}

test('a lost run is taken over without a trace, and its hero haunts the next', async ({ page }) => {
  const battle = edited(reach('battle'), ({ run_state }) => {
    Object.assign(run_state.party_state.heroes[0]!, {
      hero_display_name: 'Mabel',
      traits: ['watchman'],
      scars: ['burnt'],
    });
  });
  await openWithSaves(page, savedRun(battle));
  await press(page, /^Continue/);
  await expectScreen(page, 'battle');
  await giveUp(page);
  await expectScreen(page, 'run_result');

  await press(page, 'See what could have been');
  await expect(page.getByText(/before you gave up/)).toBeVisible();
  await expectScreen(page, 'replay');
  // The lost run moves into the Hall's database in its own time.
  await expect.poll(async () => readArrivals(memoryStorage(await local(page))).waiting).toEqual([]);
  const stored = async () => [await local(page), await page.evaluate(databases)];
  const before = await stored();
  await press(page, 'Take over');
  await expectScreen(page, 'practice');
  await press(page, 'Play on from here');
  await press(page, /^Start/);
  await giveUp(page);
  await expect(page.getByRole('row', { name: /^Ending/ })).toHaveText('EndingLostLost');
  await press(page, 'Back to the replay');
  await expectScreen(page, 'replay');
  expect(await stored()).toEqual(before);

  await press(page, 'Back');
  await expectScreen(page, 'run_result');
  await press(page, 'New Expedition');
  await expectScreen(page, 'chapter_prep');
  await press(page, /^March/);
  await expectScreen(page, 'world_map');

  // The browser drew the seed, so the way to the shade is found from its own save.
  const saves = memoryStorage(await local(page));
  const slot = openSlot(saves, RUN_FORMAT);
  const run = slot.read();
  if (run.status !== 'ok') throw new Error('The new run was not saved');
  slot.write(walkUntil(run.value, isAtShade));
  await openWithSaves(page, saves);
  await press(page, /^Continue/);
  await expectScreen(page, 'node_resolve');
  await expect(page.getByText(/Mabel laid down arms there, with Sylvie and Orin/)).toBeVisible();
  await press(page, /^Give them one last fight/);
  await press(page, 'Confirm');
  await expectScreen(page, 'duel');
  await expect(page.getByRole('button', { name: 'Target Mabel' })).toBeVisible();
});
