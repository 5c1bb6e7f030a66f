import anvil from 'virtual:glyph/anvil';
import wheel from 'virtual:glyph/cartwheel';
import cog from 'virtual:glyph/cog';
import signs from 'virtual:glyph/direction-signs';
import knapsack from 'virtual:glyph/knapsack';
import book from 'virtual:glyph/open-book';
import quill from 'virtual:glyph/quill-ink';
import friends from 'virtual:glyph/three-friends';
import { CARD_STACKS } from '../../../art/cards/tableArt';
import { glyph } from '../../../art/kit/glyph';

export const RUN_ICONS = {
  party: glyph(friends),
  deck: CARD_STACKS.drawPile,
  equipment: glyph(knapsack),
  codex: glyph(book),
  settings: glyph(cog),
  rename: glyph(quill),
  upgrade: glyph(anvil),
  crossroads: glyph(signs),
  wagon: glyph(wheel),
};
