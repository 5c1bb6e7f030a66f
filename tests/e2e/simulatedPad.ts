import type { Locator, Page } from '@playwright/test';
import { PAD_BUTTONS, type PadButton } from '../../src/ui/kit/input/padButtons';
import { expect } from './game';

type Arrow = 'up' | 'down' | 'left' | 'right';

interface PagePad {
  isPlugged: boolean;
  axes: number[];
  down: Set<string>;
  /** Resolves once the game has read the gamepad this many times. */
  reads(count: number): Promise<void>;
  press(button: string): Promise<void>;
}

declare const simulatedPad: PagePad;

/** Runs in the page. A press lasts for one reading, however slow the frames are. */
function install(names: readonly string[]) {
  let waiting: (() => void)[] = [];
  const pad: PagePad = {
    isPlugged: false,
    axes: [0, 0, 0, 0],
    down: new Set(),
    async reads(count) {
      for (let read = 0; read < count; read += 1) {
        await new Promise<void>((resolve) => waiting.push(resolve));
      }
    },
    async press(button) {
      pad.down.add(button);
      await pad.reads(1);
      pad.down.delete(button);
      await pad.reads(1);
    },
  };
  function getGamepads() {
    waiting.forEach((resolve) => resolve());
    waiting = [];
    const buttons = names.map((name) => ({ value: Number(pad.down.has(name)) }));
    return [null, pad.isPlugged ? { mapping: 'standard', axes: [...pad.axes], buttons } : null];
  }
  Object.assign(navigator, { getGamepads });
  Object.assign(window, { simulatedPad: pad });
}

/** Runs in the page. Heads for the goal by D-pad, and tries another way from where that failed. */
async function walkTo(goal: Element) {
  const tries = new Map<Element, number>();
  for (let presses = 0; presses < 150 && document.activeElement !== goal; presses += 1) {
    const here = document.activeElement!;
    const [from, to] = [here.getBoundingClientRect(), goal.getBoundingClientRect()];
    const x = to.left + to.right - from.left - from.right;
    const y = to.top + to.bottom - from.top - from.bottom;
    const gains: Record<Arrow, number> = { right: x, left: -x, down: y, up: -y };
    const arrows = (Object.keys(gains) as Arrow[]).sort((a, b) => gains[b] - gains[a]);
    const usable = here.role === 'slider' ? arrows.filter((way) => /up|down/.test(way)) : arrows;
    const tried = tries.get(here) ?? 0;
    tries.set(here, tried + 1);
    await simulatedPad.press(usable[tried % usable.length]!);
  }
}

/** A standard gamepad. Ask for it before the page is opened, and plug it in after. */
export async function simulatePad(page: Page) {
  await page.addInitScript(install, PAD_BUTTONS);

  const setPlugged = (isPlugged: boolean) =>
    page.evaluate(async (isIn) => {
      simulatedPad.isPlugged = isIn;
      dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
      if (isIn) await simulatedPad.reads(3);
    }, isPlugged);

  const press = (button: PadButton) => page.evaluate((name) => simulatedPad.press(name), button);

  async function moveTo(control: Locator) {
    await control.evaluate(walkTo, undefined, { timeout: 60_000 });
    await expect(control).toBeFocused({ timeout: 1000 });
  }

  return {
    plugIn: () => setPlugged(true),
    unplug: () => setPlugged(false),
    press,
    moveTo,
    async choose(control: Locator) {
      await moveTo(control);
      await press('A');
    },
    hold: (button: PadButton, ms: number) =>
      page.evaluate(
        async ([name, time]) => {
          simulatedPad.down.add(name);
          await new Promise((resolve) => setTimeout(resolve, time));
          await simulatedPad.reads(2);
          simulatedPad.down.delete(name);
          await simulatedPad.reads(1);
        },
        [button, ms] as const,
      ),
    /** The stick stays there until it is tilted again. */
    tilt: (stick: 'left' | 'right', x: number, y: number) =>
      page.evaluate(
        async ([axis, across, down]) => {
          simulatedPad.axes.splice(axis, 2, across, down);
          await simulatedPad.reads(2);
        },
        [stick === 'left' ? 0 : 2, x, y] as const,
      ),
  };
}
