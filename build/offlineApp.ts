import type { Plugin } from 'vite';
import { VitePWA, type IconResource } from 'vite-plugin-pwa';
import manifest from '../package.json' with { type: 'json' };
import { INK } from '../src/art/kit/palette.ts';

function icon(name: string, size: number, purpose: string): IconResource {
  return { src: `icons/${name}-${size}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose };
}

/** A build once played on this origin would hide the dev server, so its worker is replaced. */
export function retireWorker(): Plugin {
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

export function offlineApp(): Plugin[] {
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
