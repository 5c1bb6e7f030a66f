import { readFileSync } from 'node:fs';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { INK } from './src/art/kit/palette.ts';
import { ICON_SET, LICENCES } from './src/ui/credits/works.ts';

const GLYPH_PREFIX = 'virtual:glyph/';

/** Saves belong to an origin, so every way of serving the game uses the same one. */
const ORIGIN = { host: '127.0.0.1', port: 5173, strictPort: true };

/** Styles may be inline because Radix writes some; the art is `data:` images. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** What ships as fonts, styles or the service worker, and so is missing from Vite's own list. */
const UNBUNDLED = ['@fontsource/jua', '@fontsource/gowun-dodum', 'tailwindcss', 'workbox-core'];

/** `virtual:glyph/<name>` is one game-icons path, so only the glyphs in use are bundled. */
function glyphs(): Plugin {
  const icons: Record<string, { body: string }> = gameIcons.icons;
  return {
    name: 'glyphs',
    resolveId: (id) => (id.startsWith(GLYPH_PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${GLYPH_PREFIX}`)) return null;
      const name = id.slice(GLYPH_PREFIX.length + 1);
      const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!path) this.error(`game-icons has no glyph named "${name}"`);
      return `export default ${JSON.stringify(path)};`;
    },
  };
}

/** In the page itself, so that it holds on any static host. */
function securityPolicy(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: POLICY };
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html, { path }) =>
      path === '/index.html' ? [{ tag: 'meta', attrs }] : html,
  };
}

/** Fontsource offers each font as .woff too, which no browser that runs the game would fetch. */
function woff2Only(): Plugin {
  return {
    name: 'woff2-only',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          if (name.endsWith('.woff')) Reflect.deleteProperty(bundle, name);
          if (name.endsWith('.css') && file.type === 'asset') {
            file.source = String(file.source).replaceAll(
              /,url\([^)]+\.woff\) ?format\("woff"\)/g,
              '',
            );
          }
        }
      },
    },
  };
}

function otherLicences(): Plugin {
  return {
    name: 'other-licences',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const file = bundle[LICENCES];
        if (file?.type !== 'asset') this.error(`Vite wrote no ${LICENCES}`);
        const texts = UNBUNDLED.map(
          (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
        );
        const icons = `## ${ICON_SET.name} (${ICON_SET.licence})\n\nBy ${ICON_SET.authors} and others; outlined and recoloured.\n${ICON_SET.licenceUrl}\n`;
        // The byte-order mark names the encoding on hosts that do not.
        file.source = [`\uFEFF${String(file.source)}`, ...texts, icons].join('\n');
      },
    },
  };
}

/** A build once played on this origin would hide the dev server, so its worker is replaced. */
function retireWorker(): Plugin {
  const worker = `oninstall = () => skipWaiting(); onactivate = () => registration.unregister();`;
  return {
    name: 'retire-worker',
    configureServer({ middlewares }) {
      middlewares.use('/sw.js', (_, response) => {
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(worker);
      });
    },
  };
}

function offlineApp(): Plugin[] {
  const icon = (name: string, size: number, purpose: string) => ({
    src: `icons/${name}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  return VitePWA({
    // src/app/watchForUpdate.ts registers the worker, and decides when a new one takes over.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Heroes Are Made',
      short_name: 'Heroes',
      description: manifest.description,
      display: 'standalone',
      orientation: 'landscape',
      theme_color: INK,
      background_color: INK,
      icons: [
        icon('icon', 192, 'any'),
        icon('icon', 512, 'any'),
        icon('maskable', 512, 'maskable'),
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt}'],
      // The first visit is served from the cache as soon as that is full.
      clientsClaim: true,
      // The game is one page, whatever its query. Other pages under its path are not ours.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      inlineWorkboxRuntime: true,
    },
  });
}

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
    chunkSizeWarningLimit: 700,
    // Vite never asks again for a chunk's stylesheet that failed, so there is only one.
    cssCodeSplit: false,
    license: { fileName: LICENCES },
  },
  server: ORIGIN,
  preview: ORIGIN,
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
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
