import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { ICON_SET, LICENCES } from '../src/ui/credits/works.ts';

/** What ships as fonts, styles or the service worker, and so is missing from Vite's own list. */
const UNBUNDLED = ['@fontsource/jua', '@fontsource/gowun-dodum', 'tailwindcss', 'workbox-core'];

export function otherLicences(): Plugin {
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
