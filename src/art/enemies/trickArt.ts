import anvil from 'virtual:glyph/anvil';
import angryEyes from 'virtual:glyph/angry-eyes';
import cardPick from 'virtual:glyph/card-pick';
import featheredWing from 'virtual:glyph/feathered-wing';
import huntingHorn from 'virtual:glyph/hunting-horn';
import knockout from 'virtual:glyph/knocked-out-stars';
import meditation from 'virtual:glyph/meditation';
import nightSleep from 'virtual:glyph/night-sleep';
import shieldEchoes from 'virtual:glyph/shield-echoes';
import split from 'virtual:glyph/split-arrows';
import tripwire from 'virtual:glyph/falling';
import unlitBomb from 'virtual:glyph/unlit-bomb';
import type { TrickNote } from '../../rules/duel/trickNotes';
import { centred, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { at, cel, contour, glow, inked, line, mirrored, rod } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';

type Kind = TrickNote['kind'];

export const TRICK_EMBLEMS: Readonly<Record<Kind, Drawing>> = {
  sleep: glyph(nightSleep, '#b9c8ff'),
  fuse: glyph(unlitBomb, '#ff8a4a'),
  flight: glyph(featheredWing, '#8fe6ff'),
  plating: glyph(anvil, PALETTE.steel),
  composure: glyph(meditation, '#ffd84a'),
  stagger: glyph(tripwire, '#ffd84a'),
  bodyguard: glyph(shieldEchoes, '#8fe6ff'),
  grudge: glyph(angryEyes, '#ff8fa8'),
  split: glyph(split, '#8dde4a'),
  summoned: glyph(huntingHorn, '#d6a8ff'),
  reeling: glyph(knockout, '#ffd84a'),
  hoard: glyph(cardPick, '#ffd84a'),
};

function snore(x: number, y: number, scale: number): string {
  return at(x, y, rod('M-4-4H4L-4 4H4', '#dfe6ff', 2.2), -12, scale);
}

function stolenCard(turn: number): string {
  const back = cel(
    box(-8, -24, 16, 22, 2),
    PALETTE.blue,
    1.2,
    inked(star(0, -13, 5, 2, 4), PALETTE.gold, 0.5),
  );
  return at(0, 12, back, turn);
}

/** What is drawn on an enemy, 48 across, while a trick is in force. */
export const TRICK_PROPS: Readonly<Partial<Record<Kind, Drawing>>> = {
  sleep: centred(snore(-12, 14, 0.8) + snore(-1, 3, 1.1) + snore(12, -11, 1.5), 48),
  fuse: centred(
    glow(10, -14, 10, 'fire') +
      contour(
        rod('M0-8Q2-15 9-14', PALETTE.bone, 1.4) +
          inked(box(-4, -10, 8, 5), PALETTE.steel) +
          cel(ellipse(0, 7, 14), '#474d6b', 2.6),
      ) +
      inked(star(10, -14, 6, 2.6, 7), '#fff3a8', 0.5),
    48,
  ),
  flight: centred(mirrored(line('M4 4q10 3 17-2q3-5-3-5M2 9q7 2 12 0', '#fff', 1.4)), 48),
  reeling: centred(
    line(ellipse(0, 0, 19, 6), '#fff3a8', 1.2) +
      inked(star(-16, -2, 5, 2.4, 5) + star(2, 6, 6, 2.8, 5) + star(15, -4, 4, 2, 5), PALETTE.gold),
    48,
  ),
  hoard: centred(contour(stolenCard(-16) + stolenCard(14)), 48),
};
