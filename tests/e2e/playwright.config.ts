import { defineConfig } from '@playwright/test';
import { findChromium } from '../support/chromium';

const port = process.env.E2E_PORT ?? '4180';
const outDir = process.env.E2E_OUT_DIR ?? 'dist';
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  outputDir: `../../test-results/${port}`,
  workers: 2,
  fullyParallel: true,
  // The journeys play in real time on a busy machine. A pass on the second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `npx vite build --logLevel error --outDir "${outDir}" --emptyOutDir && npx vite preview --outDir "${outDir}" --port ${port}`,
    cwd: '../..',
    url: baseURL,
    timeout: 180_000,
  },
});
