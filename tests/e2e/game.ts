import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';

export { expect };

/** Runs in the page. Pictures keep their places but are never rasterised, and there is no sound. */
function leaveUnpainted() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('img { clip-path: inset(50%) }');
  document.adoptedStyleSheets = [sheet];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const mark of ['drawImage', 'clearRect', 'fillRect', 'fill', 'stroke']) {
      Object.assign(prototype, { [mark]: () => {} });
    }
  }
  class BlankImage {
    decode = async () => {};
  }
  Object.assign(window, { Image: BlankImage, AudioContext: undefined });
}

/** Runs in the page. Even an unpainted picture is parsed, so each is given a blank source. */
function blankPictures() {
  const blank = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
  const { setAttribute } = Element.prototype;
  for (const { prototype } of [HTMLImageElement, SVGImageElement]) {
    prototype.setAttribute = function (name, value) {
      setAttribute.call(this, name, name === 'src' || name === 'href' ? blank : value);
    };
  }
  Object.defineProperty(HTMLImageElement.prototype, 'src', { set() {} });
}

/** For every tab of a profile. */
export async function skipPainting(context: BrowserContext) {
  await context.addInitScript(leaveUnpainted);
  await context.addInitScript(blankPictures);
}

/** Runs in the page. Each press seems to come a second after the last, so none is a double press. */
export function spacePresses() {
  let time = 0;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (time += 1000), true);
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => time });
}

/** Runs in the page. Such a device bakes a battle's art only when the battle is entered. */
function reportScantMemory() {
  Object.defineProperty(navigator, 'deviceMemory', { value: 1 });
}

/**
 * A test that also fails if the page throws. Painting in software is most of a test's time, so one
 * that is about words and input alone turns `isPainted` off. A script presses faster than a hand, so
 * only one that is about double presses turns `timesPresses` on. Most leave the map too soon to gain
 * by baking ahead, so only one that is about it turns `bakesAhead` on.
 */
export const test = base.extend<{ isPainted: boolean; timesPresses: boolean; bakesAhead: boolean }>(
  {
    isPainted: [true, { option: true }],
    timesPresses: [false, { option: true }],
    bakesAhead: [false, { option: true }],
    page: async ({ page, isPainted, timesPresses, bakesAhead }, run) => {
      if (!bakesAhead) await page.context().addInitScript(reportScantMemory);
      if (!timesPresses) await page.context().addInitScript(spacePresses);
      if (!isPainted) await skipPainting(page.context());
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await run(page);
      expect(errors).toEqual([]);
    },
  },
);

/** Waits until the screen has faded in and takes input. */
export async function expectScreen(page: Page, screen: string) {
  await expect(page.locator(`[data-screen="${screen}"][data-fade="none"]`)).toBeVisible();
}

export async function openGame(page: Page, query = '') {
  await page.goto(`/${query}`);
  await expectScreen(page, 'main_menu');
}

export async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name, exact: true }).click();
}

/** Makes the page's frame clock run this many times faster, so that a long battle is soon over. */
export async function quickenFrames(page: Page, pace = 15) {
  await page.evaluate((times) => {
    const request = window.requestAnimationFrame.bind(window);
    const start = performance.now();
    window.requestAnimationFrame = (callback) =>
      request((now) => callback(start + (now - start) * times));
  }, pace);
}
