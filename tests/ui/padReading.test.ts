import { afterEach, expect, it, vi } from 'vitest';
import { nextInDirection } from '../../src/ui/kit/input/directions';
import { keyLabel, learnKeyboardLayout } from '../../src/ui/kit/input/keyLabels';
import { PAD_BUTTONS } from '../../src/ui/kit/input/padButtons';
import { createPadReader } from '../../src/ui/kit/input/padReader';

// Files share their imports, so a layout that was learnt is forgotten again.
afterEach(async () => {
  vi.stubGlobal('navigator', {});
  await learnKeyboardLayout();
  vi.unstubAllGlobals();
});

function padWith(values: Record<string, number>, axes = [0, 0, 0, 0]) {
  const buttons = PAD_BUTTONS.map((name) => ({ value: values[name] ?? 0 }) as GamepadButton);
  return [{ buttons, axes }];
}

it('counts a held or trembling button once, and not the press that woke the gamepad', () => {
  const read = createPadReader();
  const values = [1, 1, 0, 0.7, 0.5, 0.7, 1, 0, 1];
  const presses = values.map((LT, second) => read(padWith({ LT }), second * 1000).pressed.length);
  expect(presses).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 1]);
});

it('repeats a held direction after a wait, and ignores a stick that drifts', () => {
  const read = createPadReader();
  const pad = padWith({ down: 1 }, [0.2, 0.1, 0, 0]);
  const times = [0, 200, 400, 450, 550];
  expect(times.filter((now) => read(pad, now).step)).toEqual([0, 400, 550]);
  expect(read(pad, 600).left).toEqual({ x: 0, y: 0 });
});

it('moves to what is in line before what is nearer but aside, and never backwards', () => {
  const box = (left: number, top: number) => ({ left, top, right: left + 40, bottom: top + 40 });
  const [inLine, aside] = [box(150, 0), box(50, 90)];
  const next = (direction: 'right' | 'down' | 'left') =>
    nextInDirection(box(0, 0), direction, [aside, inLine], (each) => each);
  expect([next('right'), next('down'), next('left')]).toEqual([inLine, aside, undefined]);
});

it('labels keys by the player’s layout where the browser knows it', async () => {
  const codes = ['KeyW', 'BracketLeft', 'Digit1', 'ShiftLeft'];
  expect(codes.map(keyLabel)).toEqual(['W', '[', '1', 'Shift Left']);
  const french = new Map(Object.entries({ KeyW: 'z', BracketLeft: '^', Digit1: '&' }));
  vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => french } });
  await learnKeyboardLayout();
  expect(codes.map(keyLabel)).toEqual(['Z', '^', '1', 'Shift Left']);
});
