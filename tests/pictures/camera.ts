// The page's time moves only when the camera says so, so a slow machine takes the same pictures.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { finishLessons, LESSONS } from '../../src/save/hints';
import { expectScreen, press, test } from '../e2e/game';
import { openWithSaves, type Saves } from '../e2e/saves';

const FOLDER = fileURLToPath(new URL('../../docs/screenshots/', import.meta.url));
const FRAME_MS = 50;
const FILM_QUALITY = '45';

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

/** An animated WebP, put together by ImageMagick. */
export class Film {
  readonly #page: Page;
  readonly #frames: { file: string; ms: number }[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  async roll(ms: number) {
    for (let passed = 0; passed < ms; passed += FRAME_MS) {
      await step(this.#page, FRAME_MS);
      const file = test.info().outputPath(`${String(this.#frames.length).padStart(3, '0')}.jpg`);
      await this.#page.screenshot({ path: file, quality: 95 });
      this.#frames.push({ file, ms: FRAME_MS });
    }
  }

  /** Shows the last frame for longer, which costs no bytes. */
  hold(ms: number) {
    this.#frames.at(-1)!.ms += ms;
  }

  save(name: string) {
    const frames = this.#frames.flatMap(({ file, ms }) => ['-delay', String(ms / 10), file]);
    const options = ['-quality', FILM_QUALITY, '-loop', '0'];
    execFileSync('convert', [...frames, ...options, `${FOLDER}${name}.webp`]);
  }
}
