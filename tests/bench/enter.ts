import type { Locator, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { openNodes } from '../../src/rules/expedition/graph';
import type { Expedition } from '../../src/rules/expedition/state';
import { RUN_FORMAT } from '../../src/save/run';
import { openSlot } from '../../src/save/slot';
import { reach } from '../support/expedition';
import { memoryStorage } from '../support/storage';
import { compared, mean, rounded, type Benchmark } from './support/benchmark';
import { reachScreen, withPage } from './support/browser';

const MOST_RATIO = 1.5;
/** How long the player reads the map before choosing a node, and then takes to reach Set out. */
const READING_MS = 3000;
const REACHING_MS = 1000;
/** A second press on one spot is dropped if it comes sooner. */
const MENU_REST_MS = 300;

/** Text, since it runs in the page before anything else. */
const WATCH = `{
  let clickedAt = 0;
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), true);
  window.msToReach = (screen) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-screen="' + screen + '"][data-fade="none"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - clickedAt));
    }).observe(document, { subtree: true, attributeFilter: ['data-fade'] });
  });
  window.framesFor = (ms) => new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note(now) {
      times.push(now);
      if (now - times[0] < ms) requestAnimationFrame(note);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    });
  });
}`;

/** From the click to the first frame in which that screen has faded in, and so takes input. */
async function timeChange(page: Page, button: Locator, screen: string): Promise<number> {
  await page.evaluate(`void (window.change = msToReach('${screen}'))`);
  await button.click();
  return page.evaluate<number>('window.change');
}

function atChapterStart(index: number): Expedition {
  return reach(
    'route',
    (run) =>
      run.run_state.chapter_index === index &&
      run.chapter_state.visited_nodes.length === 1 &&
      openNodes(run).every(({ flags }) => flags.includes('fight')),
  );
}

/** A first visit, so nothing is baked before the map shows. */
async function visit(page: Page, url: string, run: Expedition) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const saves = memoryStorage();
  openSlot(saves, RUN_FORMAT).write(run);
  await page.addInitScript(
    (items) => {
      for (const [key, text] of items) localStorage.setItem(key, text);
    },
    [...saves.disk.items],
  );
  await page.addInitScript(WATCH);
  await page.goto(url);
  await reachScreen(page, 'main_menu');
  // What arrives behind the title would lengthen the baseline.
  await button('Continue').waitFor();
  await page.waitForLoadState('networkidle');

  const there = await timeChange(page, button('Settings'), 'settings');
  await page.waitForTimeout(MENU_REST_MS);
  const back = await timeChange(page, button('Back'), 'main_menu');

  await timeChange(page, button('Continue'), 'world_map');
  const frames = await page.evaluate<number[]>(`framesFor(${READING_MS})`);
  // The last, since the first is the first to be baked.
  await page.locator('[data-status="open"]').last().click();
  frames.push(...(await page.evaluate<number[]>(`framesFor(${REACHING_MS})`)));
  const battle = await timeChange(page, button('Set out'), 'battle');
  await page.locator('[data-stage="ready"]').waitFor();
  return { battle, menu: mean([there, back]), longestMapFrame: Math.max(...frames) };
}

/** From Set out to each chapter's first battle, against a change between the title and the settings. */
export const enter: Benchmark = {
  unit: 'ms',
  goal: `at most ${MOST_RATIO}`,
  async measure({ sites }) {
    const url = await sites.game();
    const visits: Awaited<ReturnType<typeof visit>>[] = [];
    for (const index of CATALOGUE.chapters.keys()) {
      const run = atChapterStart(index);
      visits.push(await withPage((page) => visit(page, url, run)));
    }
    const battles = visits.map(({ battle }) => battle);
    return {
      ...compared(mean(battles), mean(visits.map(({ menu }) => menu))),
      byChapter: battles.map((ms) => rounded(ms, 0)),
      msOnMap: READING_MS + REACHING_MS,
      longestMapFrame: rounded(Math.max(...visits.map((each) => each.longestMapFrame)), 0),
    };
  },
  isMet: ({ ratio }) => ratio <= MOST_RATIO,
};
