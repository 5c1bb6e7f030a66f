import { createContext, use, useEffect, useEffectEvent, useState, type RefObject } from 'react';
import type { KeyAction } from '../../../save/keyBindings';
import type { Direction, Tilt } from './directions';

/** What the player asks for, whichever device asks. Only a `KeyAction` has a key that can be rebound. */
export type Action =
  KeyAction | 'back' | 'menu' | 'confirm' | 'alternate' | 'aim' | 'pointer' | 'cycleZoom';

export interface Handlers extends Partial<Record<Action, () => void>> {
  /** Takes the D-pad from the focus. */
  step?: (direction: Direction) => void;
  /** Takes the left stick from the focus. Called on every frame, also with the stick at rest. */
  steer?: (tilt: Tilt, elapsedMs: number) => void;
}

/** The screen's layer. Each open dialog has a higher one. */
const SCREEN_LAYER = 0;

interface Listener {
  readonly layer: number;
  readonly order: number;
  readonly handlers: () => Handlers;
}

const listeners = new Set<Listener>();
const dialogLayers = new Set<number>();
let lastOrder = 0;

export const LayerContext = createContext(SCREEN_LAYER);

/** A number that is higher for a child than for its parent, and for whatever mounts later. */
function useOrder(): number {
  const [order] = useState(() => (lastOrder += 1));
  return order;
}

function useListener(layer: number, handlers: () => Handlers): void {
  const order = useOrder();
  const latest = useEffectEvent(handlers);
  useEffect(() => {
    const listener = { layer, order, handlers: () => latest() };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [layer, order]);
}

/** Handles actions while no dialog covers the caller. An action goes to the innermost handler only. */
export function useActions(handlers: Handlers): void {
  useListener(use(LayerContext), () => handlers);
}

/** The same, only while the focus is on the element or inside it. */
export function useActionsWithin(element: RefObject<Element | null>, handlers: Handlers): void {
  useListener(use(LayerContext), () =>
    element.current?.contains(document.activeElement) ? handlers : {},
  );
}

/** Handles Esc, a gamepad's B and the browser's Back. */
export function useBack(handler: (() => void) | undefined): void {
  useActions({ back: handler });
}

/** Keeps every action from what lies under a dialog. Gives the `LayerContext` for its content. */
export function useDialogLayer(onClose: (() => void) | undefined): number {
  const layer = useOrder();
  useListener(layer, () => ({ back: onClose }));
  useEffect(() => {
    dialogLayers.add(layer);
    return () => void dialogLayers.delete(layer);
  }, [layer]);
  return layer;
}

export function isDialogOpen(): boolean {
  return dialogLayers.size > 0;
}

/** Input is dropped during a fade, and behind the prompt to turn the phone. */
export function isTakingInput(): boolean {
  return !document.querySelector('[data-fade]:not([data-fade="none"]), [data-frame][inert]');
}

export function handlerOf<Name extends keyof Handlers>(name: Name): Handlers[Name] {
  if (!isTakingInput()) return undefined;
  const topLayer = Math.max(SCREEN_LAYER, ...dialogLayers);
  return [...listeners]
    .filter(({ layer }) => layer === topLayer)
    .sort((a, b) => b.order - a.order)
    .map(({ handlers }) => handlers()[name])
    .find((handler) => handler !== undefined);
}

/** Whether anything handled the action. */
export function perform(action: Action): boolean {
  const handler = handlerOf(action);
  handler?.();
  return handler !== undefined;
}

/** The actions of the cards in hand, or of the spells and skills, in order. */
export const SLOT_KEYS = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5'] as const;

export function slotHandlers(press: (index: number) => void): Handlers {
  return Object.fromEntries(SLOT_KEYS.map((action, index) => [action, () => press(index)]));
}

/** What each device is holding down, for actions that last, such as panning. */
export const held = { keyboard: new Set<Action>(), gamepad: new Set<Action>() };

export function isHeld(action: Action): boolean {
  return !isDialogOpen() && (held.keyboard.has(action) || held.gamepad.has(action));
}
