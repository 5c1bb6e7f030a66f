import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { reach } from '../support/expedition';
import { expect, expectScreen, openGame, press, test } from './game';
import { openWithSaves, savedRun } from './saves';

test.use({ isPainted: false, viewport: { width: 1440, height: 800 } });

const RECEIVER = `
  import { createBrowserReceiver } from '@statelyai/inspect';
  Object.assign(window, { posted: 0, received: [] });
  addEventListener('message', () => (window.posted += 1));
  createBrowserReceiver().subscribe((message) => window.received.push(message));
`;

/** A loopback page in place of Stately's, which listens with the library's own receiver. */
async function serveStandIn() {
  const stdin = { contents: RECEIVER, resolveDir: import.meta.dirname };
  const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html', connection: 'close' });
    response.end(`<script>${script.text}</script>`);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

/** By machine, the last state that the stand-in was told of. */
function statesShown(standIn: Page) {
  return standIn.evaluate(() => {
    const [names, states] = [{}, {}];
    for (const { sessionId, name, snapshot } of window.received ?? []) {
      names[sessionId] ??= name;
      if (snapshot?.value) states[names[sessionId]] = snapshot.value;
    }
    return states;
  });
}

test('an inspector page follows all three modes, and catches up when reloaded', async ({
  page,
}) => {
  const { server, url } = await serveStandIn();
  try {
    const opened = page.waitForEvent('popup');
    await openWithSaves(page, savedRun(reach('village')), `?inspect=${url}`);
    const standIn = await opened;
    await page.bringToFront();
    const expectShown = (states) => expect.poll(() => statesShown(standIn)).toMatchObject(states);

    for (const [button, screen, states] of [
      ['Trials', 'class_select', { game: { trials: 'playing' }, trials: 'class_select' }],
      [
        'Frontier',
        'stage_map',
        { game: { frontier: 'playing' }, frontier: { stage_map: 'browsing' } },
      ],
    ] as const) {
      await press(page, button);
      await expectScreen(page, screen);
      await expectShown(states);
      await page.keyboard.press('Escape');
      await expectScreen(page, 'main_menu');
    }
    await press(page, 'Continue');
    await expectShown({ expedition: { node_resolve: 'village' } });
    await press(page, 'Done');
    const last = { game: { expedition: 'playing' }, expedition: 'node_result', trials: 'left' };
    await expectShown(last);

    const { posted, received } = await standIn.evaluate(() => ({
      posted: window.posted,
      received: window.received,
    }));
    expect(received).toHaveLength(posted);
    expect(received.map(({ event }) => event?.type)).toContain('world_node_resolved');
    const sizes = received.map((message) => Buffer.byteLength(JSON.stringify(message)));
    expect(Math.max(...sizes)).toBeLessThan(50_000);

    await standIn.reload();
    await expectShown(last);
  } finally {
    server.close();
  }
});

test('the panel’s chart is enlarged, panned and zoomed', async ({ page, baseURL }) => {
  await openGame(page, `?inspect=${baseURL}/favicon.svg`);
  await page.bringToFront();
  await press(page, 'Settings');
  // The panel stands outside the fade's curtain, but keys are dropped until the fade is over.
  await expectScreen(page, 'settings');
  const lit = page.locator('[data-state][aria-current]');
  await expect(lit).toHaveText('settings');
  await expect(lit).toBeInViewport({ ratio: 1 });

  await press(page, 'Enlarge');
  const chart = page.getByRole('img', { name: 'game', exact: true });
  await expect(chart).toBeInViewport({ ratio: 0.99 });
  const box = async () => (await chart.boundingBox())!;
  await press(page, 'Fit');
  const fitted = await box();

  await page.mouse.move(700, 400);
  await page.mouse.down();
  await page.mouse.move(600, 400);
  await page.mouse.up();
  await expect.poll(async () => (await box()).x).toBeCloseTo(fitted.x - 100);
  await page.getByRole('group', { name: /^Chart/ }).press('ArrowLeft');
  await expect.poll(async () => (await box()).x).toBeCloseTo(fitted.x - 40);
  await press(page, 'Zoom in');
  await expect.poll(async () => (await box()).width).toBeCloseTo(fitted.width * 1.25);
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, 400);
  await expect.poll(async () => (await box()).width).toBeLessThan(fitted.width);
  await press(page, 'Fit');
  await expect.poll(box).toEqual(fitted);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(lit).toHaveText('settings');
});
