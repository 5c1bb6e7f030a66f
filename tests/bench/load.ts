import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { compared, rounded, sum, type Benchmark } from './support/benchmark';
import { reachScreen, withPage } from './support/browser';

const BUDGET_KB = 250;

/** Marks the frame in which the title is first painted. */
function markTitle(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-screen="main_menu"]')) return;
    requestAnimationFrame(() => performance.mark('title'));
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

function scriptsBeforeTitle(): string[] {
  const shownAt = performance.getEntriesByName('title')[0]!.startTime;
  const fetched = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  return fetched
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime < shownAt)
    .map(({ name }) => name);
}

async function kilobytesToTitle(page: Page, url: string): Promise<number> {
  await page.addInitScript(markTitle);
  await page.goto(url);
  await reachScreen(page, 'main_menu');
  await page.waitForLoadState('networkidle');
  const sizes = (await page.evaluate(scriptsBeforeTitle)).map(async (script) => {
    const response = await fetch(script);
    return gzipSync(await response.arrayBuffer()).length;
  });
  return sum(await Promise.all(sizes)) / 1000;
}

/** The gzipped script that a first visit asks for before the title, in the larger language. */
export const load: Benchmark = {
  unit: 'kB',
  goal: 'at most 1',
  async measure({ sites }) {
    const url = await sites.game();
    const en = await withPage((page) => kilobytesToTitle(page, `${url}?lang=en`));
    const ko = await withPage((page) => kilobytesToTitle(page, `${url}?lang=ko`));
    return { ...compared(Math.max(en, ko), BUDGET_KB), en: rounded(en), ko: rounded(ko) };
  },
  isMet: ({ ratio }) => ratio <= 1,
};
