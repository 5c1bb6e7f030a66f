import type { BrowserContext, Page } from '@playwright/test';
import { expectScreen, press } from './game';

/** A small, unpainted page, for journeys that are about what is stored and not what is drawn. */
export const QUICK = {
  viewport: { width: 640, height: 360 },
  isPainted: false,
} as const;

/** Ends each fade at once, but for the phase that `<html data-hold>` names, which waits for `releaseFade`. */
export function skipFades(context: BrowserContext) {
  return context.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      const animation = animate.apply(this, details);
      const phase = document.querySelector('main')?.dataset.fade;
      if (phase === document.documentElement.dataset.hold) animation.pause();
      else if (phase !== 'none') animation.playbackRate = 1000;
      return animation;
    };
  });
}

export function releaseFade(page: Page) {
  return page.evaluate(() => {
    delete document.documentElement.dataset.hold;
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'paused') animation.play();
    }
  });
}

/** The game's files as the browser holds them now. */
export async function storedFiles(page: Page): Promise<Record<string, string>> {
  const items = await page.evaluate(() => Object.entries(localStorage));
  const ours = items.filter(([key]) => key.startsWith('heroes-are-made/'));
  return Object.fromEntries(ours.map(([key, text]) => [key.split('/')[1], text]));
}

/** Reloads, and goes back into a mode by its button on the title. */
export async function reopen(page: Page, button: string, screen: string) {
  await page.reload();
  await expectScreen(page, 'main_menu');
  await press(page, button);
  await expectScreen(page, screen);
}
