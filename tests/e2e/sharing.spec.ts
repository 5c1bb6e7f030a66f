import type { Page } from '@playwright/test';
import { FILES } from '../../src/save/files';
import { expect, expectScreen, openGame, press, skipPainting, spacePresses, test } from './game';
import { skipFades } from './reloading';

test.use({ isPainted: false });
test.beforeEach(({ context }) => skipFades(context));

async function roadOf(page: Page) {
  const saved = await page.evaluate(
    (file) => localStorage.getItem(`heroes-are-made/${file}`),
    FILES.run,
  );
  const { run_state, chapter_state } = JSON.parse(saved!);
  const { seed, difficulty, oaths, party_state } = run_state;
  return { seed, difficulty, oaths, party_state, map: chapter_state.world_graph };
}

test('a shared link starts the same road in a fresh profile', async ({ page, browser }) => {
  await openGame(page, '?lang=en');
  await press(page, 'New Expedition');
  await expectScreen(page, 'chapter_prep');
  await press(page, /^Oaths/);
  await press(page, /^Inheritance/);
  await press(page, 'So sworn');
  await press(page, 'March');
  await expectScreen(page, 'world_map');
  await press(page, 'Oaths and sharing');
  const link = await page.locator('[data-link]').innerText();

  const profile = await browser.newContext({ locale: 'en' });
  await skipPainting(profile);
  await skipFades(profile);
  await profile.addInitScript(spacePresses);
  const friend = await profile.newPage();
  await friend.goto(link);
  await expectScreen(friend, 'shared_link');
  await expect(friend.getByText('Inheritance')).toBeVisible();
  await press(friend, 'Set out');
  await expectScreen(friend, 'chapter_prep');
  await press(friend, 'March');
  await expectScreen(friend, 'world_map');
  const road = await roadOf(friend);
  await friend.reload();
  await expectScreen(friend, 'main_menu');
  await profile.close();
  expect(road).toEqual(await roadOf(page));

  // Over a saved run it asks first, and declining changes nothing.
  await page.goto(`${link}&beat=4321`);
  await expectScreen(page, 'shared_link');
  await expect(page.getByText('Score to beat: 4,321')).toBeVisible();
  await press(page, 'Set out');
  await press(page, 'Cancel');
  await press(page, 'Not now');
  await expectScreen(page, 'main_menu');
  await expect(page).not.toHaveURL(/road=|beat=/);
  expect(await roadOf(page)).toEqual(road);
});
