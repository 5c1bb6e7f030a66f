import type { Page } from '@playwright/test';
import { reach } from '../support/expedition';
import { expect, expectScreen, openGame, press, test } from './game';
import { QUICK, reopen, skipFades, storedFiles } from './reloading';
import { journalOf, openWithSaves, savedRun } from './saves';

test.use(QUICK);
test.beforeEach(({ context }) => skipFades(context));

async function startBattle(page: Page) {
  await openWithSaves(page, savedRun(reach('battle')));
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
}

test('a second tab asks, takes over the battle, and its defeat holds in the first', async ({
  page,
  context,
}) => {
  await startBattle(page);
  const second = await context.newPage();
  await second.goto('/');
  await expect(second.getByRole('heading', { name: 'Open in another tab' })).toBeVisible();

  // Only the write that the first tab makes as it stops can bring the journal back.
  await page.keyboard.press('Space');
  await expect(page.getByText('Paused', { exact: true })).toBeVisible();
  const journal = await journalOf(page);
  await page.evaluate(() => localStorage.removeItem('heroes-are-made/journal_v1.json'));
  await press(second, 'Play here');
  await expect(page.getByText('The game has moved to another tab')).toBeVisible();
  await expectScreen(second, 'main_menu');
  expect(await journalOf(second)).toEqual(journal);

  await reopen(second, 'Continue', 'battle');
  await press(second, 'Menu');
  await press(second, 'Give up');
  await second
    .getByRole('dialog', { name: 'Give up?' })
    .getByRole('button', { name: 'Give up' })
    .click();

  await press(page, 'Play here');
  await expectScreen(page, 'main_menu');
  await expectScreen(second, 'other_tab');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeDisabled();
});

test('a tab that never answers is taken over all the same', async ({ page, context }) => {
  const frozen = await context.newPage();
  await frozen.goto('/favicon.svg');
  await frozen.evaluate(() => {
    navigator.locks.request('heroes-are-made/saves', () => new Promise(() => {})).catch(() => {});
  });
  await page.goto('/');
  await press(page, 'Play here');
  await expectScreen(page, 'main_menu');
});

test('over plain HTTP, which has no locks, the newest tab takes over', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    Reflect.deleteProperty(Navigator.prototype, 'locks');
  });
  await openGame(page);
  const second = await context.newPage();
  await openGame(second);
  await press(page, 'Play here');
  await expectScreen(page, 'main_menu');
  await expectScreen(second, 'other_tab');
});

test('a battle hidden for five minutes is as it was left', async ({ page }) => {
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.clock.install();
  await startBattle(page);
  await page.keyboard.press('KeyN');
  await setHidden(true);
  const before = await storedFiles(page);

  for (let minute = 0; minute < 5; minute += 1) await page.clock.fastForward('01:00');
  await setHidden(false);
  await page.clock.runFor(200);
  await expect(page.getByText('Paused', { exact: true })).toBeVisible();
  // Leaving writes the journal again, with whatever tick the battle has reached.
  await page.keyboard.press('Escape');
  await press(page, 'Save and quit');
  await expectScreen(page, 'main_menu');
  expect(await storedFiles(page)).toEqual(before);
});
