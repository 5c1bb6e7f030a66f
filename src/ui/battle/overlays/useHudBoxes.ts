import isEqual from 'fast-deep-equal';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Slice } from '../../../play/battle/views/slice';
import { createSignal } from '../../../rules/core/signal';
import { useFrame } from '../../kit/frame';
import type { Box } from './placeClear';

/** In game pixels of the frame. */
export interface HudBoxes {
  readonly boxes: readonly Box[];
  /** The top of the hand. */
  readonly floor: number;
}

/** Parts come and go without changing the size of the clear field, so it also looks this often. */
const LOOK_AGAIN_MS = 500;
/** Closes the gaps between the cards, and between the portraits. */
const PADDING = 4;

/** The outermost elements that draw something, leaving out what passes over the clear field. */
function solidsIn(element: Element): Element[] {
  if (element.hasAttribute('data-clear-field')) return [];
  const isSolid = element.matches('button, img') || element.clientTop > 0;
  return isSolid ? [element] : [...element.children].flatMap(solidsIn);
}

function measure(hud: Element, clearField: Element, scale: number): HudBoxes {
  const origin = hud.getBoundingClientRect();
  const across = (x: number): number => Math.round((x - origin.left) / scale);
  const down = (y: number): number => Math.round((y - origin.top) / scale);
  // On a phone, a tall stack of tokens can push the clear field down out of its row.
  const row = clearField.closest('[data-hud] > *') ?? clearField;
  const floor = down(row.getBoundingClientRect().bottom);
  const [right, bottom] = [across(origin.right), down(origin.bottom)];
  const boxes = solidsIn(hud)
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map((rect): Box => {
      const left = across(rect.left) - PADDING;
      // A card lifts under the pointer, and nothing should dodge it.
      const top = down(rect.bottom) > floor ? Math.max(floor, down(rect.top)) : down(rect.top);
      return {
        left,
        top,
        width: across(rect.right) + PADDING - left,
        height: down(rect.bottom) + PADDING - top,
      };
    });
  // A replay's own controls lie below the last row.
  const foot = down((hud.lastElementChild ?? hud).getBoundingClientRect().bottom);
  return { boxes: [...boxes, { left: 0, top: foot, width: right, height: bottom - foot }], floor };
}

function storeOf(first: HudBoxes): Slice<HudBoxes> & { set: (next: HudBoxes) => void } {
  const changed = createSignal();
  let measured = first;
  return {
    get: () => measured,
    subscribe: changed.listen,
    set(next) {
      if (isEqual(next, measured)) return;
      measured = next;
      changed.raise();
    },
  };
}

/** Where the parts of the battle's interface lie, whichever of them are showing. It renders nothing. */
export function useHudWatch(): Slice<HudBoxes> {
  const { element: frame, scale, height } = useFrame();
  const [store] = useState(() => storeOf({ boxes: [], floor: height }));
  useEffect(() => {
    const hud = frame?.querySelector('[data-hud]');
    const clearField = hud?.querySelector('[data-clear-field]');
    if (!hud || !clearField) return;
    const look = (): void => {
      if (hud.clientWidth > 0) store.set(measure(hud, clearField, scale));
    };
    const observer = new ResizeObserver(look);
    observer.observe(clearField);
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [frame, scale, store]);
  return store;
}

/** The same, for a component that renders whenever they move. */
export function useHudBoxes(): HudBoxes {
  const { subscribe, get } = useHudWatch();
  return useSyncExternalStore(subscribe, get);
}
