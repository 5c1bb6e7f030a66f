import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { pendingOf } from '../../src/rules/expedition/position';
import type { Expedition } from '../../src/rules/expedition/state';
import { FILES } from '../../src/save/files';
import { expect, expectScreen, openGame, press, test } from './game';
import { withVeterans } from './opening';
import { skipFades, storedFiles } from './reloading';
import { openWithSaves, savedRun, savedVictory } from './saves';

test.use({ isPainted: false });

async function storedRun(page: Page): Promise<Expedition | null> {
  const { save_version, ...run } = JSON.parse((await storedFiles(page))[FILES.run] ?? '{}');
  return save_version ? run : null;
}

/** Chooses the first thing on offer, and confirms it. */
async function choose(page: Page, confirm: string | RegExp) {
  await page.locator('main [aria-pressed="false"]:not([aria-disabled="true"])').first().click();
  await press(page, confirm);
}

/** What the player does at each thing that a run can wait for. */
const ANSWERS: Record<string, (page: Page, run: Expedition) => Promise<void>> = {
  prep: (page) => press(page, 'March'),
  async route(page) {
    // A battle is the dearest stop, and no way through a chapter avoids them all.
    const peaceful = page.locator('[data-status="open"]:not([data-node-type="battle"])');
    const stops = (await peaceful.count()) > 0 ? peaceful : page.locator('[data-status="open"]');
    await stops.first().click();
    await press(page, 'Set out');
  },
  // A bot fights, and the page plays its journal to the end.
  async battle(page, run) {
    await openWithSaves(page, savedVictory(run));
    await press(page, 'Continue');
  },
  deed: (page) => page.locator('[data-takes-trait]').click(),
  // A forged card stays on show until Continue, which leaves or brings the next.
  async anvil(page) {
    if (await page.locator('[data-struck="true"]').isVisible()) await press(page, 'Continue');
    if (await page.locator('[data-struck="false"]').isVisible())
      await page.locator('[data-strikes]').click();
  },
  reward: (page, run) => choose(page, pendingOf(run, 'reward').picks.length > 0 ? 'Keep' : 'Take'),
  item: (page) => choose(page, 'Take'),
  event: (page) => choose(page, 'Confirm'),
  async event_duel(page) {
    for (const name of ['Menu', 'Concede', 'Concede', 'Continue']) await press(page, name);
  },
  recruit: (page) => choose(page, 'Recruit'),
  village: (page) => press(page, 'Done'),
  node_result: (page) => press(page, 'Continue'),
  async chapter_result(page, run) {
    const isLast = run.run_state.chapter_index === CATALOGUE.chapters.length - 1;
    await press(page, isLast ? 'The reckoning' : 'Continue');
  },
};

test('a whole Expedition leads from the title to the Demon King’s fall', async ({
  context,
  page,
}) => {
  test.setTimeout(400_000);
  await skipFades(context);
  await openGame(page, '?seed=whole');
  await press(page, 'New Expedition');
  await page.getByRole('radio', { name: 'Easy' }).click();
  await press(page, 'March');
  await expectScreen(page, 'world_map');

  // The journey is about the way, so the party is one that wins whatever it chooses.
  await openWithSaves(page, savedRun(withVeterans((await storedRun(page))!)));
  await press(page, 'Continue');

  for (let run = await storedRun(page); run; run = await storedRun(page)) {
    const { kind } = run.run_state.pending;
    // A battle's outcome is saved while its screen is still on show.
    const passed = kind === 'battle' ? '' : ', [data-screen="battle"]';
    await expect(
      page.locator(`[data-fade="none"]:not([data-screen="main_menu"]${passed})`),
    ).toBeVisible();
    await ANSWERS[kind]!(page, run);
    await expect.poll(() => storedRun(page), { intervals: [50] }).not.toEqual(run);
  }
  await expectScreen(page, 'run_result');
  const { run } = JSON.parse((await storedFiles(page))[FILES.runResult]!);
  expect(run.run_state).toMatchObject({
    chapter_index: CATALOGUE.chapters.length - 1,
    pending: { kind: 'run_result', defeat: null },
  });
});
