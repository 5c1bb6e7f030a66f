import breastplate from 'virtual:glyph/breastplate';
import fangs from 'virtual:glyph/fangs';
import hammerBreak from 'virtual:glyph/hammer-break';
import healthIncrease from 'virtual:glyph/health-increase';
import splitArrows from 'virtual:glyph/split-arrows';
import turtleShell from 'virtual:glyph/turtle-shell';
import unlitBomb from 'virtual:glyph/unlit-bomb';
import wingfoot from 'virtual:glyph/wingfoot';
import { artFor } from '../figure';
import type { Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';

const GLYPHS: Readonly<Record<string, Drawing>> = {
  thick_hide: glyph(turtleShell, '#ffd9a0'),
  splitting: glyph(splitArrows, '#e3b8ff'),
  wrecker: glyph(hammerBreak, '#ff8a6a'),
  swift: glyph(wingfoot, '#8fe6ff'),
  ironclad: glyph(breastplate, '#dbe6ee'),
  regenerating: glyph(healthIncrease, '#ff9ec0'),
  volatile: glyph(unlitBomb, '#ffb52e'),
  venomous: glyph(fangs, '#b8f24e'),
};

export function mutationArt(id: string): Drawing {
  return artFor(GLYPHS, 'mutation', id);
}
