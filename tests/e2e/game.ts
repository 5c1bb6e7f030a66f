import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** A test that also fails if the page throws. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await run(page);
    expect(errors).toEqual([]);
  },
});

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
export async function quickenFrames(page: Page, pace = 4) {
  await page.evaluate((times) => {
    const request = window.requestAnimationFrame.bind(window);
    const start = performance.now();
    window.requestAnimationFrame = (callback) =>
      request((now) => callback(start + (now - start) * times));
  }, pace);
}
