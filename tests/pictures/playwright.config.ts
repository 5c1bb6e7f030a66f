import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config';

// One worker, so that the bot plays its Expedition once for all the pictures.
export default defineConfig({
  outputDir: `${e2e.outputDir}-pictures`,
  workers: 1,
  timeout: 600_000,
  expect: e2e.expect,
  reporter: 'list',
  use: { ...e2e.use, contextOptions: { reducedMotion: 'no-preference' } },
  webServer: e2e.webServer,
});
