import { checkContent } from '../src/checks/checkContent.ts';
import { CATALOGUE } from '../src/content/catalogue.ts';
import { GLYPH_NAMES } from '../src/content/glyphNames.ts';
import { gameIconPath } from './gameIcons.ts';

const unknownGlyphs = GLYPH_NAMES.filter((name) => !gameIconPath(name));
const problems = [
  ...(await checkContent(CATALOGUE)),
  ...unknownGlyphs.map((name) => `game-icons has no glyph named "${name}"`),
];

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else {
  console.log('The content is in order.');
}
