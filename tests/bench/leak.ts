import type { CDPSession, Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { centreOf } from '../../src/rules/core/geometry';
import { onStage } from '../e2e/opening';
import { compared, type Benchmark } from './support/benchmark';
import { reachScreen, withPage } from './support/browser';

const MOST_RATIO = 1.1;
const FIRST_TRIPS = 3;
const ALL_TRIPS = 30;
const COUNTED = ['domNodes', 'konvaNodes', 'listeners'] as const;
/** How many times faster the page's clocks run, so that the trips are soon over. */
const PACE = 10;
const FIGHT_MS = 300;
/** The music is scheduled this far ahead at most, and each note has a listener until it ends. */
const LAST_NOTE_MS = 5000;
/** Fewer pixels make the trips quicker, and change no object. */
const COARSE = { deviceScaleFactor: 0.4 };

type Counts = Record<(typeof COUNTED)[number], { value: number; baseline: number }>;

/** Text, since it runs in the page before anything else. */
const QUICKEN_CLOCKS = `{
  const { requestAnimationFrame: request, setTimeout: wait, setInterval: repeat } = window;
  window.requestAnimationFrame = (callback) => request((now) => callback(now * ${PACE}));
  window.setTimeout = (callback, ms = 0, ...rest) => wait(callback, ms / ${PACE}, ...rest);
  window.setInterval = (callback, ms) => repeat(() => window.isResting || callback(), ms);
}`;

/** Enters Frontier's first stage, builds a tower, fights a little, gives up and goes back. */
async function makeTrip(page: Page): Promise<void> {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().press('Enter');
  await press(/^Enter$/);
  await press('To battle!');
  await reachScreen(page, 'battle');
  const slot = onStage(centreOf(CATALOGUE.maps.meadow_road!.slots[0]!));
  await page.mouse.click(slot.x, slot.y);
  await press(/^Build Archer/);
  await page.keyboard.press('KeyN');
  await page.waitForTimeout(FIGHT_MS);
  await press(/^Menu/);
  await press('Give up');
  await page.getByText('This counts as a defeat').waitFor();
  await press('Give up');
  await reachScreen(page, 'stage_result');
  await press('Exit');
  await reachScreen(page, 'stage_map');
}

async function countKonvaNodes(devtools: CDPSession): Promise<number> {
  const objectGroup = 'konva';
  const expression = 'Konva.Node.prototype';
  const { result } = await devtools.send('Runtime.evaluate', { expression, objectGroup });
  const query = { prototypeObjectId: result.objectId!, objectGroup };
  const { objects } = await devtools.send('Runtime.queryObjects', query);
  const counted = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    // Each subclass's prototype is found too, and has no id.
    functionDeclaration: 'function () { return this.filter((node) => node._id).length; }',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return counted.result.value;
}

async function takeStock(page: Page, devtools: CDPSession) {
  await page.evaluate('window.isResting = true');
  await page.waitForTimeout(LAST_NOTE_MS);
  // What one collection finalises, the next can free.
  for (let pass = 0; pass < 3; pass += 1) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await page.evaluate('window.isResting = false');
  return {
    megabytes: usedSize / 1e6,
    domNodes: nodes,
    konvaNodes: await countKonvaNodes(devtools),
    listeners: jsEventListeners,
  };
}

async function travel(page: Page, url: string) {
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(QUICKEN_CLOCKS);
  await page.goto(`${url}?seed=bench`);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: PACE });
  await reachScreen(page, 'main_menu');
  await page.getByRole('button', { name: 'Frontier' }).click();
  await reachScreen(page, 'stage_map');
  // It stays chosen from one trip to the next.
  await page.getByRole('button', { name: /Stage 1:/ }).click();
  for (let trip = 0; trip < FIRST_TRIPS; trip += 1) await makeTrip(page);
  const early = await takeStock(page, devtools);
  for (let trip = FIRST_TRIPS; trip < ALL_TRIPS; trip += 1) await makeTrip(page);
  return { early, late: await takeStock(page, devtools) };
}

/** The heap after 30 trips from the map to a battle and back, against the heap after 3. */
export const leak: Benchmark<ReturnType<typeof compared> & Counts> = {
  unit: 'MB',
  goal: `at most ${MOST_RATIO}`,
  async measure({ sites }) {
    const url = await sites.game();
    const { early, late } = await withPage((page) => travel(page, url), COARSE);
    const counts = COUNTED.map((name) => [name, { value: late[name], baseline: early[name] }]);
    return { ...compared(late.megabytes, early.megabytes), ...Object.fromEntries(counts) };
  },
  isMet: (figure) =>
    figure.ratio <= MOST_RATIO &&
    COUNTED.every((name) => figure[name].value <= figure[name].baseline),
};
