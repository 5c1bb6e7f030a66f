import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config';
import { ENGINES } from './drivers/engines';

// Playwright only runs these tests. It cannot drive the stock Firefox or WebKit, so `drivers` does.
export default defineConfig({
  outputDir: `${e2e.outputDir}-engines`,
  workers: e2e.workers,
  retries: e2e.retries,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { baseURL: e2e.use?.baseURL },
  projects: Object.keys(ENGINES).map((name) => ({ name })),
  webServer: e2e.webServer,
});
