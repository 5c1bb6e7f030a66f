import type { Plugin } from 'vite';

/** Fontsource offers each font as .woff too, which no browser that runs the game would fetch. */
export function woff2Only(): Plugin {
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
