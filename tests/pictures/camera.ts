// The page's time moves only when the camera says so, so a slow machine takes the same pictures.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { finishLessons, LESSONS } from '../../src/save/hints';
import { expectScreen, press, test } from '../e2e/game';
import { openWithSaves, type Saves } from '../e2e/saves';
import { animatedWebp, type Frame } from './animatedWebp';

const FOLDER = fileURLToPath(new URL('../../docs/screenshots/', import.meta.url));
const FRAME_MS = 50;
const LONGEST_SKIP_MS = 10_000;

/** Opens a saved game from the title, as a player who has had the lessons. */
export async function visit(page: Page, saves: Saves, button: string | RegExp, screen: string) {
  finishLessons(saves, LESSONS);
  await page.clock.install();
  await openWithSaves(page, saves, '?lang=en');
  await press(page, button);
  await expectScreen(page, screen);
  await page.mouse.move(0, 0);
}

/** Stops the timers and frames, and the timeline of CSS animations. */
export async function stopTime(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

async function step(page: Page, ms: number) {
  await page.clock.fastForward(ms);
  await page.evaluate((passed) => {
    for (const animation of document.getAnimations()) {
      animation.currentTime = Number(animation.currentTime) + passed;
    }
  }, ms);
}

export async function letPass(page: Page, ms: number, stepMs = FRAME_MS) {
  for (let passed = 0; passed < ms; passed += stepMs) await step(page, stepMs);
}

export async function photograph(page: Page, name: string) {
  await page.screenshot({ path: `${FOLDER}${name}.jpg`, quality: 80 });
}

/** An animation, shot a frame at a time. */
export class Film {
  readonly #page: Page;
  readonly #frames: Frame[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  async roll(ms: number) {
    for (let passed = 0; passed < ms; passed += FRAME_MS) {
      await step(this.#page, FRAME_MS);
      const file = test.info().outputPath(`${String(this.#frames.length).padStart(3, '0')}.png`);
      await this.#page.screenshot({ path: file });
      this.#frames.push({ file, ms: FRAME_MS });
    }
  }

  /** Lets time pass unfilmed until something shows. */
  async skipTo(sight: Locator) {
    for (let passed = 0; !(await sight.isVisible()); passed += 100) {
      if (passed > LONGEST_SKIP_MS) throw new Error(`${sight.toString()} never showed`);
      await step(this.#page, 100);
    }
  }

  /** Shows the last frame for longer, which costs no bytes. */
  hold(ms: number) {
    this.#frames.at(-1)!.ms += ms;
  }

  save(name: string) {
    writeFileSync(`${FOLDER}${name}.webp`, animatedWebp(this.#frames));
  }
}
