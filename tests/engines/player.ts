import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { createSettingsStore } from '../../src/save/settings';
import { memoryStorage } from '../support/storage';
import type { Driver, Point } from './drivers/driver';
import { ENGINES } from './drivers/engines';
import { locate, type Target } from './locate';

/** Gives every engine the same way to find a control by its role and name. */
const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve(
    '@testing-library/dom/dist/@testing-library/dom.umd.min.js',
  ),
  'utf8',
);

/** The folder for a picture of every step. They are taken at pixel ratio 2. */
const SHOTS = process.env.SHOTS;

/** The game drops a second press in the same place that comes sooner than this. */
const DOUBLE_PRESS_MS = 550;

/** Painting in software is slow, most of all in WebKit. */
const WAIT_MS = 90_000;

type Saves = ReturnType<typeof memoryStorage>;

/** Plays the game through any driver. `shotPath` names the file for a step's picture. */
export function playerOf(driver: Driver, baseURL: string, shotPath?: (step: string) => string) {
  let lastPress = 0;

  /** Runs a function in the page. Its arguments and its result must be plain data. */
  function inPage<Args extends unknown[], Result>(run: (...args: Args) => Result, ...args: Args) {
    return driver.evaluate(`(${run})(...${JSON.stringify(args)})`) as Promise<Awaited<Result>>;
  }

  /** Waits until a pointer can reach the target, and describes it. */
  async function find(target: Target) {
    let found!: ReturnType<typeof locate>;
    await expect(
      async () => {
        found = await inPage(locate, target);
      },
      `Looking for ${JSON.stringify(target)}`,
    ).toPass({ timeout: WAIT_MS, intervals: [200] });
    return found;
  }

  /** Comes before a target is found, since the target may move meanwhile. */
  function rest() {
    return new Promise((resolve) => setTimeout(resolve, lastPress + DOUBLE_PRESS_MS - Date.now()));
  }

  async function stroke(path: Point[], button: 'left' | 'right' = 'left') {
    await rest();
    await driver.stroke(path, button);
    lastPress = Date.now();
  }

  async function shot(step: string) {
    if (!shotPath) return;
    await driver.move({ x: 1, y: 1 });
    await writeFile(shotPath(step), await driver.screenshot(), 'base64');
  }

  /** Waits until the screen has faded in and takes input. */
  async function arrive(screen: string) {
    const shown = () =>
      inPage(() => {
        const { dataset, textContent } = document.querySelector('main') ?? document.body;
        if (dataset.screen === 'crash') return textContent;
        return dataset.fade === 'none' ? dataset.screen : 'a fade';
      });
    await expect.poll(shown, { timeout: WAIT_MS, intervals: [200] }).toBe(screen);
    await shot(screen);
  }

  /** Loads the title, with whatever the browser has stored. */
  async function load(query = '') {
    await driver.goto(`${baseURL}/?lang=en${query}`);
    await driver.evaluate(`void function () { ${TESTING_LIBRARY} }.call(window)`);
    await arrive('main_menu');
  }

  /** Loads the title with these saves and no others. */
  async function open(saves: Saves = memoryStorage(), query = '') {
    // Endless animations cost a browser without a graphics card most of a core.
    createSettingsStore(saves).change({ reduced_motion: true });
    await driver.goto(`${baseURL}/favicon.svg`);
    await inPage(
      (items) => {
        localStorage.clear();
        for (const [key, text] of items) localStorage.setItem(key, text);
      },
      [...saves.disk.items],
    );
    await load(query);
  }

  async function click(target: Target) {
    await rest();
    await stroke([await find(target)]);
  }

  async function drag(from: Target, to: Target) {
    await rest();
    const [start, end] = [await find(from), await find(to)];
    const half = { x: Math.round((start.x + end.x) / 2), y: Math.round((start.y + end.y) / 2) };
    await stroke([start, half, end]);
  }

  /** What the browser has stored now. */
  async function saves() {
    return memoryStorage(await inPage(() => Object.fromEntries(Object.entries(localStorage))));
  }

  const press = (name: string) => click({ role: 'button', name });
  const { key, chooseFile, screenshot } = driver;
  return {
    open,
    load,
    arrive,
    shot,
    find,
    click,
    press,
    drag,
    stroke,
    key,
    chooseFile,
    screenshot,
    saves,
    inPage,
  };
}

export type Player = ReturnType<typeof playerOf>;

/** Each test has a browser of its own, of the engine that its project names. */
export const test = base.extend<{ pixelRatio: number; player: Player }>({
  pixelRatio: [SHOTS ? 2 : 1, { option: true }],
  async player({ baseURL, pixelRatio }, run, info) {
    const engine = info.project.name;
    let steps = 0;
    function shotPath(step: string) {
      steps += 1;
      const name = [info.title.split(':')[0], `${steps}`.padStart(2, '0'), step].join('-');
      return join(SHOTS!, `${name}.${engine}.png`);
    }
    if (SHOTS) await mkdir(SHOTS, { recursive: true });

    const driver = await ENGINES[engine]!(pixelRatio);
    try {
      await run(playerOf(driver, baseURL!, SHOTS ? shotPath : undefined));
      if (info.status !== info.expectedStatus) {
        await writeFile(info.outputPath('failure.png'), await driver.screenshot(), 'base64');
      }
    } finally {
      await driver.close();
    }
  },
});
