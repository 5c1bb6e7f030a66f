import angryEyes from 'virtual:glyph/angry-eyes';
import animalHide from 'virtual:glyph/animal-hide';
import bubbleField from 'virtual:glyph/bubble-field';
import cobra from 'virtual:glyph/cobra';
import coldHeart from 'virtual:glyph/cold-heart';
import ghost from 'virtual:glyph/ghost';
import hammerBreak from 'virtual:glyph/hammer-break';
import healthIncrease from 'virtual:glyph/health-increase';
import ironMask from 'virtual:glyph/iron-mask';
import rabbit from 'virtual:glyph/rabbit';
import splitBody from 'virtual:glyph/split-body';
import unlitBomb from 'virtual:glyph/unlit-bomb';
import { artFor } from '../figure';
import type { Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';

const GLYPHS: Readonly<Record<string, Drawing>> = {
  thick_hide: glyph(animalHide, '#ffd9a0'),
  splitting: glyph(splitBody, '#e3b8ff'),
  wrecker: glyph(hammerBreak, '#ff8a6a'),
  swift: glyph(rabbit, '#8fe6ff'),
  ironclad: glyph(ironMask, '#dbe6ee'),
  regenerating: glyph(healthIncrease, '#ff9ec0'),
  volatile: glyph(unlitBomb, '#ffb52e'),
  venomous: glyph(cobra, '#b8f24e'),
  elusive: glyph(ghost, '#d9f3ff'),
  shielded: glyph(bubbleField, '#9fd0f5'),
  vengeful: glyph(angryEyes, '#ff6a6a'),
  frostbound: glyph(coldHeart, '#bfeaff'),
};

export function mutationArt(id: string): Drawing {
  return artFor(GLYPHS, 'mutation', id);
}
