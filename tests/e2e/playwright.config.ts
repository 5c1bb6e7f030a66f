import { defineConfig } from '@playwright/test';
import { findChromium } from '../support/chromium';

const port = process.env.E2E_PORT ?? '4180';
const outDir = process.env.E2E_OUT_DIR ?? 'dist';
const baseURL = `http://127.0.0.1:${port}`;
const build = `npx vite build --logLevel error --outDir "${outDir}" --emptyOutDir`;
const serve = `npx vite preview --outDir "${outDir}" --port ${port}`;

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
    serviceWorkers: 'block',
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    // Endless animations cost a browser without a graphics card most of a core.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: process.env.E2E_PREBUILT ? serve : `${build} && ${serve}`,
    cwd: '../..',
    url: baseURL,
    timeout: 180_000,
  },
});
