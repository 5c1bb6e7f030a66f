import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import type { Plugin } from 'vite';

const GLYPH_PREFIX = 'virtual:glyph/';

/** `virtual:glyph/<name>` is one game-icons path, so only the glyphs in use are bundled. */
export function glyphs(): Plugin {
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
