import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';

const GLYPH_PREFIX = 'virtual:glyph/';

/** Saves belong to an origin, so every way of serving the game uses the same one. */
const ORIGIN = { host: '127.0.0.1', port: 5173, strictPort: true };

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

export default defineConfig({
  base: './',
  plugins: [react(), tailwindcss(), glyphs()],
  // The largest chunks are Konva and the content, which load behind the title.
  build: { chunkSizeWarningLimit: 700 },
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
