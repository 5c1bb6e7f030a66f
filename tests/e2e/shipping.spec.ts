import { once } from 'node:events';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import serveStatic from 'serve-static';
import { loadTranslator } from '../../src/text/translator';
import { expect, expectScreen, openGame, press, test } from './game';
import { findOpening } from './opening';
import { QUICK, skipFades } from './reloading';
import { savedRun } from './saves';

const BUILD = process.env.E2E_OUT_DIR ?? 'dist';
const FOLDER = 'games/heroes/';

// Painted, since what is drawn is also fetched under the page's policy.
test.use({ viewport: QUICK.viewport });
test.beforeEach(({ context }) => skipFades(context));

/** A static host with a copy of the build in a folder. */
async function openHost(root: string) {
  cpSync(BUILD, `${root}/${FOLDER}`, { recursive: true });
  const sendFile = serveStatic(root);
  const server = createServer((request, response) =>
    sendFile(request, response, () => response.writeHead(404).end()),
  );
  const listen = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}/${FOLDER}`,
    folder: `${root}/${FOLDER}`,
    stop: () => server.close().closeAllConnections(),
    restart: () => listen(port),
  };
}

/** What the page's policy has refused, over every load. */
async function watchPolicy(page: Page) {
  const refused: string[] = [];
  await page.exposeFunction('noteRefusal', (what: string) => refused.push(what));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      Reflect.get(window, 'noteRefusal')(`${violatedDirective} ${blockedURI}`),
    ),
  );
  return refused;
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('plays offline from a sub-path, and updates only from the title', async ({
    page,
    context,
  }, testInfo) => {
    const { t } = await loadTranslator('ko');
    const host = await openHost(testInfo.outputPath('host'));
    const refused = await watchPolicy(page);
    const requests: string[] = [];
    context.on('request', (request) => requests.push(request.url()));
    let loads = 0;
    page.on('load', () => (loads += 1));
    const isWaiting = () =>
      page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

    await test.step('one visit, in English', async () => {
      await page.goto(host.url);
      await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
      const policy = page.locator('meta[http-equiv="Content-Security-Policy"]');
      await expect(policy).toHaveAttribute('content', /^default-src 'self'(?!.*unsafe-eval)/);
      const devTools = await context.newCDPSession(page);
      expect((await devTools.send('Page.getAppManifest')).errors).toEqual([]);
      await page.evaluate(
        (items) => items.forEach(([key, text]) => localStorage.setItem(key, text)),
        [...savedRun(findOpening('easy').inBattle).disk.items],
      );
    });

    await test.step('a battle in Korean, with the host gone', async () => {
      host.stop();
      await page.goto(`${host.url}?lang=ko`);
      await expectScreen(page, 'main_menu');
      await press(page, t('menu.continue'));
      await expectScreen(page, 'battle');
      await press(page, t('hud.menu.title'));
      const fonts = await page.evaluate(() =>
        Promise.all([...document.fonts].map(async (font) => (await font.load()).family)),
      );
      expect(new Set(fonts)).toEqual(new Set(['Jua', 'Gowun Dodum']));
    });

    await test.step('a new version leaves the battle alone', async () => {
      appendFileSync(`${host.folder}sw.js`, '\n// A later build.');
      rmSync(`${host.folder}assets`, { recursive: true });
      await host.restart();
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await expect.poll(isWaiting).toBe(true);
      host.stop();
      await expect(page.getByText(t('menu.update.ready'))).toHaveCount(0);
    });

    await test.step('a second tab neither offers it nor lets it in', async () => {
      const second = await context.newPage();
      await second.goto(`${host.url}?lang=ko`);
      await expectScreen(second, 'other_tab');
      await expect(second.getByRole('button')).toHaveText([t('saves.tab.takeOver')]);
      await second.close();
      expect(await isWaiting()).toBe(true);
      await expectScreen(page, 'battle');
    });

    await test.step('the battle can still load the old version’s files', async () => {
      await press(page, t('menu.codex'));
      await expect(
        page.getByRole('dialog', { name: t('menu.codex') }).getByRole('textbox'),
      ).toBeVisible();
      await page.keyboard.press('Escape');
      await press(page, t('hud.menu.suspend'));
      await expectScreen(page, 'main_menu');
      expect(loads).toBe(2);
    });

    await test.step('the title offers it', async () => {
      await Promise.all([page.waitForEvent('load'), press(page, t('menu.update.install'))]);
      await expectScreen(page, 'main_menu');
      expect(await isWaiting()).toBe(false);
    });

    expect(refused).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(host.url) && !url.startsWith('data:'))).toEqual(
      [],
    );
  });
});

test('recovers from a failed download, with the inspector under the same policy', async ({
  page,
  baseURL,
}) => {
  const refused = await watchPolicy(page);
  await page.route('**/assets/Codex-*.js', (route) => route.abort(), { times: 1 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await openGame(page, `?inspect=${baseURL}/favicon.svg`);
  await press(page, 'Codex');
  await expectScreen(page, 'codex');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await press(page, 'Try again');
  await expect(page.getByRole('textbox')).toBeVisible();
  expect(refused).toEqual([]);
});
