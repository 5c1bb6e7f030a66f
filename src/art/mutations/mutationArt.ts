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
import { glyphsFrom, type GlyphTable } from '../kit/glyph';

const GLYPHS: GlyphTable = {
  thick_hide: [animalHide, '#ffd9a0'],
  splitting: [splitBody, '#e3b8ff'],
  wrecker: [hammerBreak, '#ff8a6a'],
  swift: [rabbit, '#8fe6ff'],
  ironclad: [ironMask, '#dbe6ee'],
  regenerating: [healthIncrease, '#ff9ec0'],
  volatile: [unlitBomb, '#ffb52e'],
  venomous: [cobra, '#b8f24e'],
  elusive: [ghost, '#d9f3ff'],
  shielded: [bubbleField, '#9fd0f5'],
  vengeful: [angryEyes, '#ff6a6a'],
  frostbound: [coldHeart, '#bfeaff'],
};

export const mutationArt = glyphsFrom(GLYPHS, 'mutation');
