import type Konva from 'konva';
import type { BattleSession } from '../../../src/play/battle/session';

/** Each lasts until the next is marked. `frame` begins a frame, and like `rest` is no part of its own. */
export type Part = 'frame' | 'rules' | 'effects' | 'views' | 'field' | 'rest';

let isMarking = false;

/** Leaves a mark in Chromium's trace, while a profile is being taken. */
export function markPart(part: Part): void {
  if (isMarking) console.timeStamp(part);
}

/** Call before the screen is shown, so that these listeners come before its own. */
export function watchParts(session: BattleSession): void {
  session.onEvents(() => markPart('effects'));
  session.onChange(() => markPart('views'));
  const advance = session.advance.bind(session);
  session.advance = (elapsedMs) => {
    markPart('rules');
    advance(elapsedMs);
    markPart('rest');
  };
}

export async function withParts<Result>(
  layer: Konva.Layer,
  run: () => Promise<Result>,
): Promise<Result> {
  layer.on('beforeDraw.parts', () => markPart('field'));
  layer.on('draw.parts', () => markPart('rest'));
  isMarking = true;
  const result = await run();
  isMarking = false;
  layer.off('.parts');
  return result;
}
