import type { Page } from '@playwright/test';
import { heroesOf } from '../../src/rules/expedition/party';
import { FILES } from '../../src/save/files';
import { after, edited, reach } from '../support/expedition';
import { memoryStorage } from '../support/storage';
import { expect, press, test } from './game';
import { QUICK, skipFades, storedFiles } from './reloading';
import { openWithSaves, savedRun, savedStage, savedTrials, type Saves } from './saves';

test.use(QUICK);
test.beforeEach(({ context }) => skipFades(context));

const PHASES = ['out', 'dark', 'in'];

/** Looks at every frame, where an assertion would look less and less often. */
async function awaitScreen(page: Page, screen: string) {
  const selector = `[data-screen="${screen}"][data-fade="none"]`;
  await page.waitForFunction((shown) => document.querySelector(shown), selector);
}

/** Walks through a mode, reloading in the middle of every fade, at each phase in turn. */
function walkerOf(page: Page, button: string, file: string) {
  let fades = 0;
  const record = async () => JSON.parse((await storedFiles(page))[file] ?? 'null');

  async function enter(screen: string) {
    await awaitScreen(page, 'main_menu');
    await press(page, button);
    await awaitScreen(page, screen);
  }

  async function open(saves: Saves, screen: string) {
    await openWithSaves(page, saves, '?seed=acorn');
    await enter(screen);
  }

  async function reopen(screen: string) {
    await page.reload();
    await enter(screen);
  }

  async function cutShort(name: string | RegExp) {
    const phase = PHASES[fades++ % PHASES.length];
    await page.evaluate((held) => (document.documentElement.dataset.hold = held), phase);
    await press(page, name);
    await expect(page.locator(`[data-fade="${phase}"]`)).toBeAttached();
  }

  /** The reload must arrive where the fade was going, with what the press stored and no more. */
  async function step(name: string | RegExp, screen: string) {
    await cutShort(name);
    const stored = await record();
    await reopen(screen);
    expect(await record()).toEqual(stored);
    return stored;
  }

  return { open, reopen, cutShort, step, record };
}

async function concede(page: Page) {
  await press(page, 'Menu');
  await press(page, 'Concede');
  await press(page, 'Concede');
}

async function expectOnlyResult(page: Page) {
  const apart: string[] = [FILES.hints, FILES.hall, FILES.hallArrivals, FILES.legends];
  const files = Object.keys(await storedFiles(page)).filter((file) => !apart.includes(file));
  expect(files.toSorted()).toEqual([FILES.runLog, FILES.runResult]);
}

test('an Expedition’s road', async ({ page }) => {
  const { open, reopen, step, record } = walkerOf(page, 'Continue', FILES.run);
  const victory = reach('reward');
  const cardsOf = ({ run_state: { party_state } }) =>
    [...party_state.tactics, ...party_state.heroes.flatMap((hero) => hero.deck)].length;
  await open(savedRun(victory), 'battle_reward');
  await page.locator('[data-card]').first().click();
  expect(cardsOf(await step('Take', 'node_result'))).toBe(cardsOf(victory) + 1);
  expect(cardsOf(await step('Continue', 'world_map'))).toBe(cardsOf(victory) + 1);

  const village = reach('village', ({ run_state }) => run_state.gold >= 300);
  await open(savedRun(village), 'node_resolve');
  await page.getByRole('radio', { name: 'Shop' }).click();
  await page.locator('[data-item]').first().click();
  await press(page, /^Buy/);
  await reopen('node_resolve');
  expect((await record()).run_state.gold).toBeLessThan(village.run_state.gold);
  await step('Done', 'node_result');
  await open(savedRun(reach('chapter_result')), 'chapter_result');
  expect((await step('Continue', 'chapter_prep')).run_state.chapter_index).toBe(1);
  await step('March', 'world_map');
});

test('an Expedition’s trials and defeat', async ({ page }) => {
  const { open, reopen, step } = walkerOf(page, 'Continue', FILES.run);
  const ready = edited(reach('route'), (run) => (heroesOf(run)[0].level = 10));
  const onJobTrial = after(ready, { type: 'startTrial', heroId: 'hero_1' });
  await open(savedRun(onJobTrial), 'duel');
  await concede(page);
  await reopen('duel');
  expect((await step('Continue', 'world_map')).run_state.failed_trials).toEqual(['hero_1']);

  await open(savedRun(after(onJobTrial, { type: 'finishJobTrial', victory: true })), 'job_select');
  await page.getByRole('main').locator('[aria-pressed]').first().click();
  expect(heroesOf(await step(/^Become/, 'world_map'))[0].job_id).not.toBeNull();

  await open(savedRun(reach('battle')), 'battle');
  await press(page, 'Menu');
  await press(page, 'Give up');
  await page
    .getByRole('dialog', { name: 'Give up?' })
    .getByRole('button', { name: 'Give up' })
    .click();
  await expectOnlyResult(page);
  await awaitScreen(page, 'run_result');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeDisabled();
  await press(page, 'Last result');
  await awaitScreen(page, 'run_result');
  await press(page, 'Main menu');
  await press(page, 'Last result');
  await expect(page.getByRole('button', { name: 'Save replay' })).toBeVisible();
  await expectOnlyResult(page);
});

test('the title’s pages', async ({ page }) => {
  await openWithSaves(page, savedRun(reach('route')));
  const stored = await storedFiles(page);
  for (const name of ['Codex', 'Replays', 'Settings', 'Credits']) {
    await press(page, name);
    await awaitScreen(page, name.toLowerCase());
    await page.reload();
    await awaitScreen(page, 'main_menu');
  }
  expect(await storedFiles(page)).toEqual(stored);
});

test('Frontier', async ({ page }) => {
  const { open, reopen, cutShort, step, record } = walkerOf(page, 'Frontier', FILES.frontier);
  await open(savedStage('skilled'), 'stage_result');
  const { stars } = await record();
  expect(stars.meadow_road).toBeGreaterThan(0);
  await reopen('stage_result');
  await expect(page.getByRole('button', { name: 'Save replay' })).toBeVisible();
  await press(page, 'Continue');
  await awaitScreen(page, 'stage_map');
  await reopen('stage_map');
  await press(page, /Twin Trails/);
  await press(page, 'Enter');
  expect(await step('To battle!', 'battle')).toMatchObject({ stars });

  await press(page, 'Menu');
  await cutShort('Save and quit');
  await reopen('battle');
});

test('Trials', async ({ page }) => {
  const { open, reopen, step, record } = walkerOf(page, 'Trials', FILES.trials);
  await open(memoryStorage(), 'class_select');
  await press(page, /^Archer/);
  await step('Begin', 'ladder');
  await press(page, 'Fight');
  await awaitScreen(page, 'duel');
  await concede(page);
  await reopen('duel');
  expect((await step('Continue', 'trial_result')).run.pending).toBe('lost');
  await page.keyboard.press('Escape');
  await awaitScreen(page, 'main_menu');
  await reopen('trial_result');

  for (const [pending, screen, confirm, grows] of [
    ['job', 'job_select', /^Become/, 'deck'],
    ['card', 'card_reward', 'Take', 'deck'],
    ['relic', 'relic_reward', 'Take', 'relics'],
  ] as const) {
    await open(savedTrials(pending), screen);
    const before = (await record()).run[grows].length;
    await page.getByRole('main').locator('[aria-pressed]').first().click();
    await press(page, confirm);
    await page.goto('/favicon.svg');
    const { run } = await record();
    expect([run[grows].length, run.pending === pending]).toEqual([before + 1, false]);
  }
  await open(savedTrials('rest'), 'rest');
  await step(/^(Sleep|Press on)/, 'ladder');
});
