import { expect, expectScreen, openGame, press, test } from './game';

test.use({ isPainted: false });

test('the title asks nothing of another host and leads to the credits', async ({
  page,
  baseURL,
}) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await openGame(page);
  await expect(page.getByRole('heading', { name: 'Heroes Are Made' })).toBeVisible();

  await press(page, 'Credits');
  await expectScreen(page, 'credits');
  await expect(page.getByRole('link', { name: 'CC BY 3.0' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectScreen(page, 'main_menu');
  expect([...origins]).toEqual([baseURL]);
});

test('settings apply at once and survive a reload', async ({ page }) => {
  await page.setViewportSize({ width: 1700, height: 1000 });
  await openGame(page, '?lang=en');
  const frameWidth = async () => (await page.locator('[data-frame]').boundingBox())?.width;
  expect(await frameWidth()).toBe(1700);

  await press(page, 'Settings');
  await page.getByRole('radio', { name: '1280x720' }).click();
  await expect.poll(frameWidth).toBe(1280);
  await page.getByRole('radio', { name: '한국어' }).click();
  await expect(page.getByRole('heading', { name: '설정' })).toBeVisible();

  await page.reload();
  await expect(page.getByRole('heading', { name: '용사는 만들어진다' })).toBeVisible();
  expect(await frameWidth()).toBe(1280);
});

test('the fullscreen switch follows the browser', async ({ page }) => {
  await openGame(page);
  await press(page, 'Settings');
  const fullscreen = page.getByRole('switch', { name: 'Fullscreen' });
  await fullscreen.click();
  await expect(fullscreen).toBeChecked();
  await page.evaluate(() => document.exitFullscreen());
  await expect(fullscreen).not.toBeChecked();
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the game speaks Korean unless the address asks for English', async ({ page }) => {
    await openGame(page);
    await expect(page).toHaveTitle('용사는 만들어진다');
    await openGame(page, '?lang=en');
    await expect(page).toHaveTitle('Heroes Are Made');
  });
});
