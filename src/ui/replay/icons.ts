import again from 'virtual:glyph/anticlockwise-rotation';
import contents from 'virtual:glyph/scroll-unfurled';
import hourglass from 'virtual:glyph/backward-time';
import next from 'virtual:glyph/next-button';
import previous from 'virtual:glyph/previous-button';
import reins from 'virtual:glyph/gauntlet';
import save from 'virtual:glyph/save';
import orb from 'virtual:glyph/crystal-ball';
import { glyph } from '../../art/kit/glyph';

export const REPLAY_ICONS = {
  again: glyph(again),
  contents: glyph(contents),
  next: glyph(next),
  previous: glyph(previous),
  save: glyph(save),
  takeOver: glyph(reins),
  whatIf: glyph(hourglass),
  watch: glyph(orb, '#bfe4ff'),
};
