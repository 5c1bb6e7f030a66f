import isEqual from 'fast-deep-equal';
import { INK, PALETTE } from '../../art/kit/palette';
import { markFrames } from '../../art/marks/markArt';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { Mark } from '../../rules/battle/mark';
import { toPixels } from '../../rules/core/geometry';
import type { Translator } from '../../text/translator';
import { CAPTION_DROP, CAPTION_SIZE } from '../signPlaces';
import type { BarLook } from '../sprites/bars';
import { figureOf } from '../sprites/looks';
import { SMALLEST_LABEL } from '../sprites/stamps';
import { STOREYS, type DepthList } from './depthList';
import { strokeLayers } from './footprints';
import type { Frame } from './frame';

const TICKS_A_FRAME = 5;
const PROGRESS_BAR: BarLook = { width: 44, height: 6, colour: PALETTE.gold };
const LABEL = { size: 14, colour: '#fff' };
const CAPTION = { size: CAPTION_SIZE, colour: '#fff' };
const FOOTNOTE = { size: CAPTION_SIZE, colour: '#ffe36a' };
/** In lines of text: how near two marks are when their captions run into each other. */
const CROWDED = { across: 10, down: 4 };
const REACH_DASHES = [9, 10];
const CARRY_RISE = 10;
const BAR_RISE = 10;
const LABEL_RISE = 22;

/** Where a mark is drawn: on the ground, or over the bar of whoever carries it. */
function placeOfMark({ scene, clock }: Frame, mark: Mark): Pixel {
  const carrier = mark.carrierId === undefined ? undefined : scene.units.get(mark.carrierId);
  const isFighter =
    carrier?.kind === 'hero' || carrier?.kind === 'soldier' || carrier?.kind === 'enemy';
  if (!isFighter) return pixelOf(mark);
  const { x, y } = clock.placeOf(carrier);
  return { x, y: y - figureOf(carrier).height - CARRY_RISE };
}

/** A ring whose dashes creep round, which invites a hero to stand in it. */
export function paintReach({ brush, clock }: Frame, mark: Mark, reach: number): void {
  const { x, y } = pixelOf(mark);
  brush.inWorld((context) => {
    context.beginPath();
    context.arc(x, y, toPixels(reach), 0, 2 * Math.PI);
    context.fillStyle = '#fff3b026';
    context.fill();
    context.setLineDash(REACH_DASHES);
    context.lineDashOffset = clock.loopTicks / 3;
    strokeLayers(context, [`${INK}80`, 5.5], [PALETTE.gold, 3]);
  });
}

export function placeMarks(frame: Frame, marks: readonly Mark[], list: DepthList): void {
  const step = Math.floor(frame.clock.loopTicks / TICKS_A_FRAME);
  for (const mark of marks) {
    const frames = markFrames(mark.look);
    const drawing = frames[step % frames.length];
    if (drawing && mark.isFlat) frame.brush.sprite(drawing, toPixels(mark.x), toPixels(mark.y));
    if (mark.reach) paintReach(frame, mark, mark.reach);
    if (!drawing || mark.isFlat) continue;
    const entry = list.add(drawing, placeOfMark(frame, mark));
    entry.facing = mark.facing ?? 1;
    if (mark.carrierId !== undefined) entry.storey = STOREYS.flying;
  }
}

/** Of marks close together that have the same footnote, only the lowest shows it. */
function sharesFootnote(mark: Mark, marks: readonly Mark[], lineHeight: number): boolean {
  const footnote = mark.captions?.[1];
  if (!footnote) return false;
  return marks.some((other) => {
    const across = toPixels(other.x) - toPixels(mark.x);
    const down = toPixels(other.y) - toPixels(mark.y);
    const isAfter = down > 0 || (down === 0 && across > 0);
    const isNear =
      Math.abs(across) < CROWDED.across * lineHeight && down < CROWDED.down * lineHeight;
    return isAfter && isNear && isEqual(other.captions?.[1], footnote);
  });
}

/** The bar and the words over each mark. */
export function paintMarkSigns(frame: Frame, marks: readonly Mark[], text: Translator): void {
  const { brush, controls } = frame;
  const lineHeight = Math.max(CAPTION.size, SMALLEST_LABEL * controls.camera.zoom) + 1;
  for (const mark of marks) {
    const { x, y } = placeOfMark(frame, mark);
    const top = y + (markFrames(mark.look)[0]?.bounds.y ?? 0);
    if (mark.progress !== undefined) {
      const gauge = { hp: mark.progress, maxHp: 100, block: 0 };
      brush.roundedBar(PROGRESS_BAR, gauge, { x, y: top - BAR_RISE });
    }
    mark.captions?.forEach((caption, row) => {
      if (row === 1 && sharesFootnote(mark, marks, lineHeight)) return;
      const style = row === 0 ? CAPTION : FOOTNOTE;
      brush.label(text.phrase(caption), style, x, y + CAPTION_DROP + row * lineHeight);
    });
    if (mark.label) brush.label(text.phrase(mark.label), LABEL, x, top - LABEL_RISE);
  }
}
