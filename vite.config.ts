import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { glyphs } from './build/glyphs.ts';
import { offlineApp, retireWorker } from './build/offlineApp.ts';
import { otherLicences } from './build/otherLicences.ts';
import { securityPolicy } from './build/securityPolicy.ts';
import { woff2Only } from './build/woff2Only.ts';
import { LICENCES } from './src/ui/credits/works.ts';

/** Saves belong to an origin, so every way of serving the game uses the same one. */
const ORIGIN = { host: '127.0.0.1', port: 5173, strictPort: true };

export default defineConfig({
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    glyphs(),
    securityPolicy(),
    woff2Only(),
    otherLicences(),
    retireWorker(),
    offlineApp(),
  ],
  build: {
    // The largest chunks are Konva and the content, which load behind the title.
    chunkSizeWarningLimit: 850,
    // Vite never asks again for a chunk's stylesheet that failed, so there is only one.
    cssCodeSplit: false,
    license: { fileName: LICENCES },
  },
  server: ORIGIN,
  preview: ORIGIN,
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Files share their imports, so the catalogue, React and jsdom load once a worker.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'panels',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/dom.ts'],
        },
      },
    ],
  },
});
