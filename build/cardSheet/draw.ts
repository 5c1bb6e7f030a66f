import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import { build, type Plugin } from 'esbuild';
import { GLYPH_NAMES } from '../../src/content/glyphNames.ts';
import { findChromium } from '../../tests/support/chromium.ts';
import { gameIconPath } from '../gameIcons.ts';
import type { SheetOptions } from './options.ts';

const command = new Command('npm run cards --')
  .description('Draws a contact sheet of cards.')
  .argument('[names...]', 'ids of cards, owners, kinds or rarities, or "tactic"')
  .option('--out <file>', 'the PNG to write', 'test-results/cards.png')
  .addOption(new Option('--size <size>', 'whole cards').choices(['hand', 'lifted', 'full']))
  .addOption(new Option('--language <code>').choices(['en', 'ko']).default('en'))
  .option('--parts', 'every pose, prop and effect, in place of cards')
  .parse();
const { out, ...flags } = command.opts<Omit<SheetOptions, 'names'> & { out: string }>();
const options: SheetOptions = { ...flags, names: command.args };

/** The game's glyph modules. An unknown glyph is named and left blank, so that the rest can be seen. */
const glyphs: Plugin = {
  name: 'glyphs',
  setup(bundler) {
    function pathOf(name: string): string {
      const path = gameIconPath(name);
      if (!path) console.error(`game-icons has no glyph named "${name}"`);
      return path ?? '';
    }
    bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path, namespace: 'glyphs' }));
    bundler.onLoad({ filter: /./, namespace: 'glyphs' }, ({ path }) => {
      const [, one] = path.split('/');
      const value = one
        ? pathOf(one)
        : Object.fromEntries(GLYPH_NAMES.map((name) => [name, pathOf(name)]));
      return { contents: `export default ${JSON.stringify(value)};` };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('page.tsx', import.meta.url))],
  bundle: true,
  write: false,
  outdir: 'sheet',
  format: 'esm',
  loader: { '.woff2': 'dataurl', '.woff': 'empty' },
  define: { SHEET: JSON.stringify(options), 'process.env.NODE_ENV': '"production"' },
  plugins: [glyphs],
});

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: { width: 1680, height: 200 } });
  page.on('pageerror', (error) => console.error(error.message));
  page.on('console', (message) => console.log(message.text()));
  await page.setContent('<!doctype html><main></main>');
  for (const { path, text } of outputFiles.toReversed()) {
    if (path.endsWith('.css')) await page.addStyleTag({ content: text });
    else await page.addScriptTag({ content: text, type: 'module' });
  }
  await page.waitForSelector('main[data-ready]', { state: 'attached', timeout: 90_000 });
  await page.screenshot({ path: out, fullPage: true, timeout: 90_000 });
  console.log(`Wrote ${out}`);
} finally {
  await browser.close();
}
