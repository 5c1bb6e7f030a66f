import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = process.env.E2E_PORT ?? '4180';
const outDir = process.env.E2E_OUT_DIR ?? 'dist';
const baseURL = `http://127.0.0.1:${port}`;

/** `CHROMIUM`, or one on the PATH. With neither, Playwright uses the one that it installs. */
function findChromium() {
  const names = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : ['chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return onPath.find(existsSync) ?? process.env.CHROMIUM;
}

export default defineConfig({
  outputDir: `../../test-results/${port}`,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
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
