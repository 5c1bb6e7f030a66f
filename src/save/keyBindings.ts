/** The actions that every stored record has. */
const FIRST_KEYS = {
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

/** The actions that a stored record may lack. A new action goes here. */
const ADDED_KEYS = {
  foldPanel: 'KeyH',
  zoomIn: 'Equal',
  zoomOut: 'Minus',
  recentre: 'KeyC',
  challenge: 'KeyR',
  potion1: 'Digit6',
  potion2: 'Digit7',
  potion3: 'Digit8',
  potion4: 'Digit9',
};

/** Each action's key, as a `KeyboardEvent.code`: a place on the keyboard, not a letter. */
export const DEFAULT_KEYS = { ...FIRST_KEYS, ...ADDED_KEYS };

/** For an added action whose default the player has taken. There are more of these than actions. */
const SPARE_KEYS = [...'GJKLZXCVBMRYUIOPHTNFQEWASD'].map((letter) => `Key${letter}`);

export type KeyBindings = typeof DEFAULT_KEYS;
export type KeyAction = keyof KeyBindings;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Menus need these, and the browser's shortcuts need the modifiers. */
const RESERVED = /^(Escape|Tab|(Numpad)?Enter|(Control|Alt|Meta)(Left|Right)|)$/;

export function isReserved(code: string): boolean {
  return RESERVED.test(code);
}

/** Whether each action has a key of its own, and none that the menus need. */
export function areUsable(stored: Partial<KeyBindings>): boolean {
  const codes = Object.values(stored);
  const hasFirstActions = Object.keys(FIRST_KEYS).every((action) => action in stored);
  return hasFirstActions && new Set(codes).size === codes.length && !codes.some(isReserved);
}

/** Gives each missing action its default key, or a spare one if the player has taken that. */
export function withAddedActions(stored: Partial<KeyBindings>): KeyBindings {
  const keys = { ...DEFAULT_KEYS, ...stored };
  const taken = Object.values(stored);
  const displaced = KEY_ACTIONS.filter(
    (action) => !(action in stored) && taken.includes(DEFAULT_KEYS[action]),
  );
  const spares = SPARE_KEYS.filter((code) => !Object.values(keys).includes(code));
  for (const [index, action] of displaced.entries()) keys[action] = spares[index] ?? keys[action];
  return keys;
}

export function actionOf(keys: KeyBindings, code: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => keys[action] === code);
}

/** An action that already had the key takes the freed one, so every action keeps a key. */
export function rebind(keys: KeyBindings, action: KeyAction, code: string): KeyBindings {
  const displaced = actionOf(keys, code) ?? action;
  return { ...keys, [displaced]: keys[action], [action]: code };
}
