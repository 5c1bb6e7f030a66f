import type { Action } from './actions';

/** A standard gamepad's buttons but for the D-pad, as an Xbox controller names them. */
export const ACTION_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'View',
  'Menu',
  'L3',
  'R3',
] as const;

/** In the browser's order. */
export const PAD_BUTTONS = [...ACTION_BUTTONS, 'up', 'down', 'left', 'right'] as const;

export type PadButton = (typeof PAD_BUTTONS)[number];

/** A button performs the first of its actions that something handles. */
export const PAD_ACTIONS: Readonly<Partial<Record<PadButton, readonly Action[]>>> = {
  A: ['confirm'],
  B: ['back'],
  X: ['alternate'],
  Y: ['challenge', 'nextWave', 'endTurn'],
  LB: ['previousHero'],
  RB: ['nextHero'],
  LT: ['pointer'],
  RT: ['aim'],
  View: ['pause'],
  Menu: ['menu'],
  L3: ['speed'],
  R3: ['recentre', 'cycleZoom'],
};

export function padButtonOf(action: Action): PadButton | undefined {
  return PAD_BUTTONS.find((button) => PAD_ACTIONS[button]?.includes(action));
}
