/** Each action's key, as a `KeyboardEvent.code`: a place on the keyboard, not a letter. */
export const DEFAULT_KEYS = {
  panUp: 'KeyW',
  panLeft: 'KeyA',
  panDown: 'KeyS',
  panRight: 'KeyD',
  pause: 'Space',
  speed: 'KeyF',
  previousHero: 'KeyQ',
  nextHero: 'KeyE',
  nextWave: 'KeyN',
  endTurn: 'KeyT',
  slot1: 'Digit1',
  slot2: 'Digit2',
  slot3: 'Digit3',
  slot4: 'Digit4',
  slot5: 'Digit5',
};

export type KeyBindings = typeof DEFAULT_KEYS;
export type KeyAction = keyof KeyBindings;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Menus need these, and the browser's shortcuts need the modifiers. */
const RESERVED = /^(Escape|Tab|(Numpad)?Enter|(Control|Alt|Meta)(Left|Right)|)$/;

export function isReserved(code: string): boolean {
  return RESERVED.test(code);
}

export function actionOf(keys: KeyBindings, code: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => keys[action] === code);
}

/** An action that already had the key takes the freed one, so every action keeps a key. */
export function rebind(keys: KeyBindings, action: KeyAction, code: string): KeyBindings {
  const displaced = actionOf(keys, code) ?? action;
  return { ...keys, [displaced]: keys[action], [action]: code };
}
