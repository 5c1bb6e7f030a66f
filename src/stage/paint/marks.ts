import { PALETTE } from '../../art/kit/palette';
import { markFrames } from '../../art/marks/markArt';
import { pixelOf } from '../../play/battle/camera';
import type { Mark } from '../../rules/battle/marks';
import type { Translator } from '../../text/translator';
import type { BarLook } from '../sprites/bars';
import type { DepthList } from './depthList';
import type { Frame } from './frame';

const TICKS_A_FRAME = 5;
const PROGRESS_BAR: BarLook = { width: 44, height: 6, colour: PALETTE.gold };
const LABEL = { size: 14, colour: '#fff' };
const BAR_RISE = 10;
const LABEL_RISE = 22;

export function placeMarks({ clock }: Frame, marks: readonly Mark[], list: DepthList): void {
  const step = Math.floor(clock.loopTicks / TICKS_A_FRAME);
  for (const mark of marks) {
    const frames = markFrames(mark.look);
    const drawing = frames[step % frames.length];
    if (drawing) list.add(drawing, pixelOf(mark)).facing = mark.facing ?? 1;
  }
}

/** The bar and the words over each mark. */
export function paintMarkSigns({ brush }: Frame, marks: readonly Mark[], text: Translator): void {
  for (const mark of marks) {
    const { x, y } = pixelOf(mark);
    const top = y + (markFrames(mark.look)[0]?.bounds.y ?? 0);
    if (mark.progress !== undefined) {
      const gauge = { hp: mark.progress, maxHp: 100, block: 0 };
      brush.roundedBar(PROGRESS_BAR, gauge, { x, y: top - BAR_RISE });
    }
    if (mark.label) brush.label(text.phrase(mark.label), LABEL, x, top - LABEL_RISE);
  }
}
