import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { EFFECTS, type SoundId } from '../../src/audio/effects';
import { STEADY_DANGER } from '../../src/audio/layers';
import { STINGERS, THEMES, type ThemeId } from '../../src/audio/themes';
import { VOICE_LIMIT } from '../../src/audio/voices';
import type * as OfflineSound from '../support/offlineSound';
import { expect, test } from './game';

declare const offlineSound: typeof OfflineSound;

const SOUNDS = Object.keys(EFFECTS) as SoundId[];
const THEME_IDS = Object.keys(THEMES) as ThemeId[];
/** Every bar takes minutes, so it is rendered only when `WHOLE_THEMES` is set. */
const IS_WHOLE = Boolean(process.env.WHOLE_THEMES);
/** The mixer rounds off whatever nears full scale, and music alone must stay well short of that. */
const MUSIC_CEILING = 0.8;
/** One for each layer. */
const DANGERS = [0, 20, 50, 100];
let bundle: string;

function expectClean(
  name: string,
  { peak, loudness }: { peak: number; loudness: number },
  ceiling = 1,
) {
  const description = `peak ${peak.toFixed(2)}, ${(20 * Math.log10(loudness)).toFixed(1)} dB`;
  test.info().annotations.push({ type: name, description });
  expect.soft(peak, `${name} clips`).toBeLessThan(ceiling);
  expect.soft(loudness, `${name} is silent`).toBeGreaterThan(0.002);
}

function hear(page: Page, id: ThemeId, danger: number, every: number) {
  const take = [id, danger, IS_WHOLE ? 1 : every] as const;
  return page.evaluate((args) => offlineSound.renderTheme(...args), take);
}

test.beforeAll(async () => {
  const entry = 'tests/support/offlineSound.ts';
  const [built] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'offlineSound', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  bundle = built!.output[0].code;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: bundle }));

test('no effect is silent or clips', async ({ page }) => {
  for (const id of SOUNDS) {
    expectClean(id, await page.evaluate((sound) => offlineSound.renderEffect(sound), id));
  }
});

test('every effect at once, again and again over the finale, does not clip', async ({ page }) => {
  const cues = [0.5, 0.6, 0.7, 1, 1.5, 2].flatMap((at) => SOUNDS.map((sound) => ({ at, sound })));
  expectClean('crowd', await page.evaluate((all) => offlineSound.render(3, all, 'finale'), cues));
});

test('a full set of voices shuts out one more effect, but not a warning', async ({ page }) => {
  // These use no noise, so they vary only by whether their recordings are ready yet.
  const crowd = Array.from({ length: VOICE_LIMIT }, (_, index) => ({
    at: 0.5 + Math.floor(index / 2) * 0.07,
    sound: (index % 2 ? 'heal' : 'star') as SoundId,
  }));
  async function loudnessOf(cues: typeof crowd) {
    return (await page.evaluate((all) => offlineSound.render(2, all), cues)).loudness;
  }
  async function swellFrom(sound: SoundId, playing: typeof crowd) {
    return (await loudnessOf([...playing, { at: 0.85, sound }])) / (await loudnessOf(playing));
  }
  expect(await swellFrom('explosion', crowd.slice(1))).toBeGreaterThan(1.02);
  expect(await swellFrom('explosion', crowd)).toBeCloseTo(1, 2);
  expect(await swellFrom('warning', crowd)).toBeGreaterThan(1.05);
});

test('the themes are equally loud, and none clips', async ({ page }) => {
  const decibels: number[] = [];
  for (const id of THEME_IDS) {
    const heard = await hear(page, id, STEADY_DANGER, 4);
    expectClean(id, heard, MUSIC_CEILING);
    decibels.push(20 * Math.log10(heard.loudness));
  }
  expect(Math.max(...decibels) - Math.min(...decibels)).toBeLessThan(1);
});

test('no layer clips', async ({ page }) => {
  if (IS_WHOLE) test.slow();
  for (const id of THEME_IDS.filter((theme) => THEMES[theme].followsDanger)) {
    // The top layer holds all the others.
    for (const danger of IS_WHOLE ? DANGERS : [100]) {
      expectClean(`${id} at ${danger}`, await hear(page, id, danger, 8), MUSIC_CEILING);
    }
  }
});

test('music swells with the danger', async ({ page }) => {
  const calm = await hear(page, 'forestBattle', 0, 8);
  const dire = await hear(page, 'forestBattle', 100, 8);
  expect(dire.loudness).toBeGreaterThan(calm.loudness * 1.4);
});

test('no stinger is silent or clips', async ({ page }) => {
  for (const id of Object.keys(STINGERS) as (keyof typeof STINGERS)[]) {
    const heard = await page.evaluate((stinger) => offlineSound.renderStinger(stinger), id);
    expectClean(id, heard, MUSIC_CEILING);
  }
});
