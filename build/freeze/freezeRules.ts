import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'esbuild';
import { definitionOf, LANGUAGES, type Language } from '../../src/text/language';

const ENTRY = 'build/freeze/frozenRules.ts';
const RELEASES = 'src/replay/releases';
const BANNER = '// Written by `npm run freeze`, and never changed afterwards.';

/** The namespaces that `describe` draws on. Names and the viewer's own words stay the live ones. */
const EFFECT_WORDS = ['op', 'to', 'if', 'plus', 'grows', 'on', 'trigger', 'modifier', 'field'];

async function effectWordsIn(language: Language): Promise<[Language, object]> {
  const { words } = await definitionOf(language).load();
  const kept = Object.entries(words).filter(([name]) => EFFECT_WORDS.includes(name));
  return [language, Object.fromEntries(kept)];
}

/** Writes the rules as one module with no imports, its types, and its words in each language. */
async function bundleRules(folder: string): Promise<void> {
  await build({
    entryPoints: [ENTRY],
    outfile: join(folder, 'rules.js'),
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    lineLimit: 400,
    banner: { js: BANNER },
  });
  const output = { noBanner: true, exportReferencedTypes: false };
  const [types] = generateDtsBundle([{ filePath: ENTRY, output }]);
  writeFileSync(join(folder, 'rules.d.ts'), `${BANNER}\n${types}`);
  const words = Object.fromEntries(await Promise.all(LANGUAGES.map(effectWordsIn)));
  writeFileSync(join(folder, 'words.json'), `${JSON.stringify(words)}\n`);
}

/** Bundles the rules as they are now, and lists them among the releases. */
export async function freezeRules(version: string, rulesHash: string): Promise<void> {
  await bundleRules(join(RELEASES, version));
  const list = join(RELEASES, 'releases.ts');
  const imports = `import('./${version}/rules.js'), import('./${version}/words.json')`;
  const line = `  ['${rulesHash}', () => edition(${imports})],`;
  writeFileSync(list, readFileSync(list, 'utf8').replace(/^\]\);$/m, `${line}\n]);`));
}
