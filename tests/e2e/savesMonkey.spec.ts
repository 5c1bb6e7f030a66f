import type { Page } from '@playwright/test';
import { pickOne, rollChance, shuffled, streamOf } from '../../src/rules/core/random';
import { FORMATS } from '../../src/save/formats';
import { DEFAULT_KEYS } from '../../src/save/keyBindings';
import { openSlot } from '../../src/save/slot';
import { memoryStorage, storageHolding } from '../support/storage';
import { expect, quickenFrames, test } from './game';
import { STARTS, type Start } from './monkeyStarts';
import { QUICK, skipFades, storedFiles } from './reloading';
import { openWithSaves } from './saves';

/** Clicks and keys, shared among the tests. From 576 up, every start has some. */
const INPUTS = Number(process.env.MONKEY_INPUTS ?? 144);
const SEED = process.env.MONKEY_SEED ?? 'monkey';

const KEYS = [...Object.values(DEFAULT_KEYS), 'Escape', 'Enter', 'Tab', 'ArrowLeft', 'ArrowDown'];
const KINDS = ['key', 'key', 'key', 'right', 'drag', 'double', ...Array(6).fill('left')];
const BURST = 4;
const percents = Array.from({ length: 100 }, (_, index) => index / 100);

test.use({ ...QUICK, viewport: { width: 480, height: 270 } });
test.describe.configure({ timeout: 120_000 + INPUTS * 200 });

/** The screen, and the middle of each control that is enabled and that a click would reach. */
function look() {
  const controls = document.querySelectorAll(
    'button:not([aria-disabled=true]), input, [role=slider]',
  );
  const targets = [...controls].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return control.contains(document.elementFromPoint(x, y)) ? { x, y } : [];
  });
  const main = document.querySelector('main');
  const screen = main?.dataset.screen;
  return { screen, targets, crash: screen === 'crash' ? main?.textContent : null };
}

/** A fade or an ending may leave nothing to press for a moment, but never for good. */
async function lookForWayOn(page: Page) {
  let sight = await page.evaluate(look);
  if (sight.targets.length === 0) {
    const countTargets = async () => (sight = await page.evaluate(look)).targets.length;
    await expect.poll(countTargets, `a way out of ${sight.screen}`).toBeGreaterThan(0);
  }
  expect(sight.crash).toBeNull();
  return sight;
}

const INPUTS_PER_TEST = Math.ceil(INPUTS / Object.keys(STARTS).length);
/** Loading a start costs more than this many inputs do, so a short run draws only some of them. */
const LEAST_PER_START = 24;
/** Each visit starts from another save. */
const INPUTS_PER_VISIT = 200;

for (const [area, starts] of Object.entries(STARTS)) {
  test(`random input in ${area} finds no crash and no dead end`, async ({ page, context }) => {
    const random = streamOf(SEED, area);
    const { width, height } = page.viewportSize()!;
    const anywhere = () => ({
      x: pickOne(random, percents) * width,
      y: pickOne(random, percents) * height,
    });
    let entrance: { x: number; y: number } | undefined;
    const seen = new Set<string | undefined>();
    await skipFades(context);
    page.on('filechooser', () => {});
    await context.addInitScript(() => {
      // The credits link to other sites, and a full screen would change the viewport.
      addEventListener('click', (event) => {
        if (event.target instanceof Element && event.target.closest('a')) event.preventDefault();
      });
      Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('Denied'));
    });

    // Sent without waiting for each other, as fast fingers would, and many times quicker.
    const devtools = await context.newCDPSession(page);
    const mouse = (type, at, button, clickCount = 1) =>
      devtools.send('Input.dispatchMouseEvent', { type, ...at, button, clickCount });
    const click = (at, button, count = 1) => [
      mouse('mousePressed', at, button, count),
      mouse('mouseReleased', at, button, count),
    ];

    function input(targets: { x: number; y: number }[]): Promise<unknown>[] {
      const kind = pickOne(random, KINDS);
      if (kind === 'key') return [page.keyboard.press(pickOne(random, KEYS))];
      const at = rollChance(random, 70) ? pickOne(random, targets) : anywhere();
      const hover = mouse('mouseMoved', at, 'none');
      if (kind === 'double') return [hover, ...click(at, 'left'), ...click(at, 'left', 2)];
      if (kind !== 'drag') return [hover, ...click(at, kind)];
      const to = anywhere();
      return [
        hover,
        mouse('mousePressed', at, 'left'),
        mouse('mouseMoved', to, 'left'),
        mouse('mouseReleased', to, 'left'),
      ];
    }

    // By its place, since random input may have changed the language.
    const enter = () => Promise.all(click(entrance, 'left'));

    async function giveBurst() {
      const { screen, targets } = await lookForWayOn(page);
      seen.add(screen);
      // Left alone, random input spends most of its time in the menus.
      if (screen === 'main_menu' && entrance && rollChance(random, 70)) await enter();
      await Promise.all(Array.from({ length: BURST }).flatMap(() => input(targets)));
    }

    async function goTo({ saves, way, link }: Start) {
      await openWithSaves(page, saves?.(random) ?? memoryStorage(), `?seed=${SEED}`);
      if (link) await page.goto(`/?${link}`);
      await quickenFrames(page, 4);
      entrance = undefined;
      for (const name of way) {
        const named = { name, exact: true };
        const control = page.getByRole('button', named).or(page.getByRole('radio', named));
        const box = (await control.boundingBox())!;
        entrance ??= { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        await control.click();
      }
      await expect(page.locator('[data-fade=none]:not([data-screen=main_menu])')).toBeVisible();
    }

    async function visit(start: Start, inputs: number) {
      await goTo(start);
      for (let count = inputs; count > 0; count -= BURST) await giveBurst();
      await lookForWayOn(page);

      const stored = storageHolding(await storedFiles(page));
      const readings = Object.values(FORMATS).map((format) => openSlot(stored, format).read());
      expect(readings.filter(({ status }) => status === 'unreadable')).toEqual([]);
    }

    const affordable = Math.ceil(INPUTS_PER_TEST / LEAST_PER_START);
    const drawn = shuffled(random, Object.entries(starts)).slice(0, affordable);
    for (const [place, start] of drawn) {
      for (
        let left = Math.ceil(INPUTS_PER_TEST / drawn.length);
        left > 0;
        left -= INPUTS_PER_VISIT
      ) {
        await test.step(place, () => visit(start, Math.min(left, INPUTS_PER_VISIT)));
      }
    }
    console.log(`Screens met: ${[...seen].join(' ')}`);
  });
}
