import cardDiscard from 'virtual:glyph/card-discard';
import cardDraw from 'virtual:glyph/card-draw';
import crosshair from 'virtual:glyph/crosshair';
import hamburgerMenu from 'virtual:glyph/hamburger-menu';
import huntingHorn from 'virtual:glyph/hunting-horn';
import lightBulb from 'virtual:glyph/light-bulb';
import twoCoins from 'virtual:glyph/two-coins';
import { glyph } from '../kit/glyph';
import { PALETTE } from '../kit/palette';

export const BATTLE_ICONS = {
  call: glyph(huntingHorn),
  menu: glyph(hamburgerMenu),
  drawPile: glyph(cardDraw),
  discardPile: glyph(cardDiscard),
  hint: glyph(lightBulb, PALETTE.gold),
  sell: glyph(twoCoins, PALETTE.gold),
  target: glyph(crosshair),
};
