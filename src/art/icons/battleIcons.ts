import broadsword from 'virtual:glyph/broadsword';
import cardDiscard from 'virtual:glyph/card-discard';
import cardDraw from 'virtual:glyph/card-draw';
import crosshair from 'virtual:glyph/crosshair';
import hamburgerMenu from 'virtual:glyph/hamburger-menu';
import huntingHorn from 'virtual:glyph/hunting-horn';
import lightBulb from 'virtual:glyph/light-bulb';
import magicShield from 'virtual:glyph/magic-shield';
import shield from 'virtual:glyph/shield';
import stopwatch from 'virtual:glyph/stopwatch';
import twoCoins from 'virtual:glyph/two-coins';
import wingfoot from 'virtual:glyph/wingfoot';
import { centred } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { contour, rod } from '../kit/marks';
import { PALETTE } from '../kit/palette';

export const BATTLE_ICONS = {
  call: glyph(huntingHorn),
  menu: glyph(hamburgerMenu),
  drawPile: glyph(cardDraw),
  discardPile: glyph(cardDiscard),
  hint: glyph(lightBulb, PALETTE.gold),
  sell: glyph(twoCoins, PALETTE.gold),
  target: glyph(crosshair),
  fold: centred(contour(rod('M-11-5L0 6L11-5', PALETTE.bone, 5)), 36),
};

export const STAT_ICONS = {
  damage: glyph(broadsword, '#ff9a7a'),
  rate: glyph(stopwatch, PALETTE.gold),
  range: BATTLE_ICONS.target,
  armour: glyph(shield, PALETTE.steel),
  magicArmour: glyph(magicShield, PALETTE.magic),
  speed: glyph(wingfoot, '#b8f24e'),
};
