import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readProgress } from '../../src/save/progressFile';
import { expect, expectScreen, openGame, press, test } from './game';
import { findOpening } from './opening';
import { QUICK, skipFades } from './reloading';
import { expectLastCommand, openWithSaves, savedRun } from './saves';

test.beforeEach(({ context }) => skipFades(context));

async function continueTo(page: Page, screen: 'world_map' | 'battle') {
  const { onMap, inBattle } = findOpening('normal');
  await openWithSaves(page, savedRun(screen === 'battle' ? inBattle : onMap));
  await press(page, 'Continue');
  await expectScreen(page, screen);
}

test.describe('unpainted', () => {
  test.use({ isPainted: false });

  test('a page translator is told to leave the game alone', async ({ page }) => {
    await openGame(page);
    await expect(page.getByRole('main')).toHaveJSProperty('translate', false);
  });

  test('a Ctrl+click on the field moves the hero', async ({ page }) => {
    await continueTo(page, 'battle');
    await page.keyboard.press('KeyE');
    await page.locator('[data-stage]').click({ modifiers: ['Control'] });
    await expectLastCommand(page, { type: 'move' });
  });

  test('fullscreen returns at the first click, and leaving it pauses', async ({ page }) => {
    const isFullscreen = () => page.evaluate(() => document.fullscreenElement !== null);
    await openWithSaves(page, savedRun(findOpening('normal').inBattle));
    await press(page, 'Settings');
    await page.getByRole('switch', { name: 'Fullscreen' }).click();
    await expect(page.getByRole('switch', { name: 'Fullscreen' })).toBeChecked();

    await openGame(page);
    expect(await isFullscreen()).toBe(false);
    await press(page, 'Continue');
    await expect.poll(isFullscreen).toBe(true);
    await expectScreen(page, 'battle');

    const pause = page.getByRole('button', { name: 'Pause', exact: true });
    if ((await pause.getAttribute('aria-pressed')) === 'true') await pause.click();
    await expect(pause).toHaveAttribute('aria-pressed', 'false');
    await page.evaluate(() => document.exitFullscreen());
    await expect(pause).toHaveAttribute('aria-pressed', 'true');
  });

  for (const isGranted of [true, false]) {
    test(`lasting storage is asked for, and ${isGranted ? 'granted' : 'refused'}`, async ({
      page,
    }) => {
      const note = page.getByRole('note');
      let asked = 0;
      await page.exposeFunction('answer', () => ((asked += 1), isGranted));
      await page.addInitScript(() => (navigator.storage.persist = Reflect.get(window, 'answer')));
      await openGame(page);
      expect(asked).toBe(0);
      await press(page, 'New Expedition');
      await press(page, 'March');
      await expect.poll(() => asked).toBe(1);
      await press(page, 'Main menu');
      await expectScreen(page, 'main_menu');
      await expect(note).toHaveCount(isGranted ? 0 : 1);
      if (isGranted) return;

      const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
      const file = new File([await readFile(await download.path())], 'progress.json');
      expect(await readProgress(file)).toMatchObject({ ok: true });
      await expect(note).toHaveCount(0);
      await openGame(page);
      await expect.poll(() => asked).toBe(2);
      await expect(note).toHaveCount(0);
    });
  }
});

test.describe('baked art', () => {
  test.use({ viewport: QUICK.viewport });

  /** Runs in the page. `loseCanvases` does to every canvas what a reset of the graphics card does. */
  function prepareLoss() {
    const contexts = new Set<CanvasRenderingContext2D>();
    const bitmaps = new Set<ImageBitmap>();
    const lost = new WeakSet<object>();
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, ...details: ['2d']) {
        const context = Reflect.apply(getContext, this, details);
        contexts.add(context);
        return context;
      },
    });
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      const bitmap = transferToImageBitmap.call(this);
      bitmaps.add(bitmap);
      return bitmap;
    };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (
      ...details: [CanvasImageSource, ...number[]]
    ) {
      if (!lost.has(details[0])) Reflect.apply(drawImage, this, details);
    };

    function loseCanvases() {
      for (const bitmap of bitmaps) lost.add(bitmap);
      for (const context of contexts) context.reset();
      for (const { canvas } of contexts) canvas.dispatchEvent(new Event('contextrestored'));
    }
    Object.assign(window, { loseCanvases });
  }

  /** For each canvas on the screen, the share of it that is painted. */
  function coverage(page: Page) {
    return page.locator('main canvas').evaluateAll((all: HTMLCanvasElement[]) =>
      all.map((canvas) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        // Where it is blank, a canvas with no transparency is black.
        const blanks = new Uint32Array(Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 255).buffer);
        const pixels = new Uint32Array(data.buffer);
        return pixels.filter((pixel) => !blanks.includes(pixel)).length / pixels.length;
      }),
    );
  }

  /** The first canvas is the land, and covers the screen. None is blank. */
  async function expectPainted(page: Page) {
    await expect(async () => {
      const shares = await coverage(page);
      expect(shares[0]).toBeGreaterThan(0.9);
      expect(Math.min(...shares)).toBeGreaterThan(0.005);
    }).toPass();
  }

  for (const screen of ['world_map', 'battle'] as const) {
    test(`outlives a lost context and a 1×1 window, in ${screen}`, async ({ page }) => {
      await page.addInitScript(prepareLoss);
      await continueTo(page, screen);
      await expectPainted(page);
      await page.evaluate('loseCanvases()');
      await expectPainted(page);

      await page.setViewportSize({ width: 1, height: 1 });
      await page.reload();
      await expect(page.locator('[data-screen=main_menu][data-fade=none]')).toBeAttached();
      await page.getByRole('button', { name: 'Continue' }).press('Enter');
      await page.locator(`[data-screen=${screen}][data-fade=none]`).waitFor({ state: 'attached' });
      await page.setViewportSize(QUICK.viewport);
      await expectScreen(page, screen);
      await expectPainted(page);
    });
  }
});
