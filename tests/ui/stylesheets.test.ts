import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.css'))
  .map((path) => readFileSync(`src/${path}`, 'utf8'));

// Every sheet applies to the whole page, so the later of two definitions would silently win.
it.each([
  ['class', /(?<=^\s*\.)[\w-]+(?= \{)/gm],
  ['animation', /(?<=@keyframes )[\w-]+/g],
])('no %s is defined by two stylesheets', (_, definition) => {
  const names = sheets.flatMap((sheet) => [...new Set(sheet.match(definition))]);
  expect(names).not.toEqual([]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
