import { expect, expectScreen, press, test } from './game';
import { findOpening } from './opening';
import { journalOf, openWithSaves, savedRun } from './saves';

const HAND = 5;

test.use({ bakesAhead: true });

/** Runs in the page. A sheet of sprites is far wider than any icon, and a card in the hand is 100 pixels wide. */
function countDrawings() {
  const counts = { sheets: 0, cards: 0 };
  const { decode } = HTMLImageElement.prototype;
  HTMLImageElement.prototype.decode = async function () {
    await decode.call(this);
    if (this.width > 1000) counts.sheets += 1;
    if (this.width === 100) counts.cards += 1;
  };
  Object.assign(window, { counts });
}

/** Runs in the page. Nothing is baked ahead until `releaseIdleWork` is called. */
function holdIdleWork() {
  const request = window.requestIdleCallback.bind(window);
  const released = new Promise((releaseIdleWork) => Object.assign(window, { releaseIdleWork }));
  window.requestIdleCallback = (...details) => {
    void released.then(() => request(...details));
    return 0;
  };
}

test('a battle whose art was baked on the map opens without baking it again', async ({ page }) => {
  const sheets = () => page.evaluate<number>('counts.sheets');
  const { onMap, nodeId } = findOpening('normal');
  await page.addInitScript(holdIdleWork);
  await openWithSaves(page, savedRun(onMap));
  await press(page, 'Continue');
  await expectScreen(page, 'world_map');
  await page.locator(`[data-node="${nodeId}"]`).click();
  await page.evaluate(countDrawings);
  await page.evaluate('releaseIdleWork()');
  // The draw pile comes last, after the field, the hand and the towers.
  await expect.poll(() => page.evaluate('counts.cards'), { timeout: 60_000 }).toBeGreaterThan(HAND);
  const baked = await sheets();
  expect(baked).toBeGreaterThan(0);

  // The rehearsal leaves no mark on the page or the saves.
  await expect(page.locator('[data-hud]')).toHaveCount(0);
  expect(await journalOf(page)).toMatchObject({ status: 'missing' });

  await press(page, 'Set out');
  await expectScreen(page, 'battle');
  expect(await sheets()).toBe(baked);
  await expect(page.locator('.hand .picture img')).toHaveCount(HAND);
});
