import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';
import { gameIconPath } from './gameIcons.ts';

const ONE_GLYPH = 'virtual:glyph/';
const CONTENT_GLYPHS = 'virtual:content-glyphs';
const GLYPH_NAMES = fileURLToPath(new URL('../src/content/glyphNames.ts', import.meta.url));

function pathOf(name: string): string {
  const path = gameIconPath(name);
  if (!path) throw new Error(`game-icons has no glyph named "${name}"`);
  return path;
}

function moduleOf(value: unknown): string {
  return `export default ${JSON.stringify(value)};`;
}

/**
 * Bundles only the game-icons glyphs in use: `virtual:glyph/<name>` is the path of one, and
 * `virtual:content-glyphs` holds those that the content names.
 */
export function glyphs(): Plugin {
  return {
    name: 'glyphs',
    resolveId: (id) => (id === CONTENT_GLYPHS || id.startsWith(ONE_GLYPH) ? `\0${id}` : null),
    async load(id) {
      if (id.startsWith(`\0${ONE_GLYPH}`)) return moduleOf(pathOf(id.slice(ONE_GLYPH.length + 1)));
      if (id !== `\0${CONTENT_GLYPHS}`) return null;
      const { module, dependencies } = await runnerImport<{ GLYPH_NAMES: string[] }>(GLYPH_NAMES);
      for (const file of dependencies) this.addWatchFile(file);
      return moduleOf(Object.fromEntries(module.GLYPH_NAMES.map((name) => [name, pathOf(name)])));
    },
  };
}
