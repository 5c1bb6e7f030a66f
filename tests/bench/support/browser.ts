import { chromium, type Browser, type Page } from '@playwright/test';
import { VIEW } from '../../../src/play/battle/camera';
import { findChromium } from '../../support/chromium';

const PATIENCE_MS = 120_000;

/** With these, Chromium starts a frame as soon as it has finished the last. */
export const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

/** Hands over a page in a browser of its own, and fails if that page throws. */
export async function withPage<Result>(
  use: (page: Page, browser: Browser) => Promise<Result>,
  { args = [], deviceScaleFactor = 1 }: { args?: string[]; deviceScaleFactor?: number } = {},
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage({
      viewport: VIEW,
      deviceScaleFactor,
      locale: 'en-GB',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(PATIENCE_MS);
    const thrown = new Promise<never>((_, reject) => page.on('pageerror', reject));
    return await Promise.race([use(page, browser), thrown]);
  } finally {
    await browser.close();
  }
}

export async function openBattle(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator('[data-stage="ready"]').waitFor();
}

export function reachScreen(page: Page, screen: string): Promise<void> {
  return page.locator(`[data-screen="${screen}"][data-fade="none"]`).waitFor();
}
