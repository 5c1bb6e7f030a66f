import { expect } from '@playwright/test';
import { launchFirefox } from './drivers/puppeteer';
import { edgeStrengthOf } from './pictures';
import { playerOf, test } from './player';

const BLOCK_ALL_SITE_DATA = { 'network.cookie.cookieBehavior': 2 };

test('with site data blocked the game starts, and says that it cannot save', async ({ baseURL }, {
  project,
}) => {
  test.skip(project.name !== 'firefox', 'Only Firefox then refuses a BroadcastChannel');
  const driver = await launchFirefox(1, BLOCK_ALL_SITE_DATA);
  try {
    const player = playerOf(driver, baseURL!);
    await player.load();
    await expect(player.inPage(() => void new BroadcastChannel('probe'))).rejects.toThrow();
    await player.press('New Expedition');
    await player.arrive('chapter_prep');
    await player.press('March');
    await player.find({ role: 'button', name: 'Not saved.*' });
  } finally {
    await driver.close();
  }
});

test.describe('at pixel ratio 2', () => {
  test.use({ pixelRatio: 2 });

  test('ink: a drawing in an image is as sharp as in a canvas', async ({ player }, { project }) => {
    test.skip(project.name !== 'webkit', 'Only WebKit runs an image’s filters at its CSS size');
    await player.open();
    // The title's largest inked picture, alone on the page beside the same drawn at full density.
    const size = await player.inPage(async () => {
      const [image] = [...document.images]
        .filter(({ src, width }) => /url\(%(25)?23ink\)/.test(src) && width < 400)
        .toSorted((one, other) => other.width - one.width);
      const { width, height } = image!;
      const canvas = Object.assign(document.createElement('canvas'), {
        width: width * 2,
        height: height * 2,
      });
      const enlarged = Object.assign(new Image(), { src: image!.src });
      await enlarged.decode();
      canvas.getContext('2d')!.drawImage(enlarged, 0, 0, canvas.width, canvas.height);
      const sheet = document.createElement('div');
      sheet.style.cssText = 'position: fixed; inset: 0; display: flex; background: white';
      for (const each of [Object.assign(new Image(), { src: image!.src }), canvas]) {
        each.style.cssText = `width: ${width}px; height: ${height}px`;
        sheet.append(each);
      }
      document.body.replaceChildren(sheet);
      return { width: canvas.width, height: canvas.height };
    });

    await expect(async () => {
      const png = await player.screenshot();
      const asImage = await player.inPage(edgeStrengthOf, png, { x: 0, ...size });
      const asCanvas = await player.inPage(edgeStrengthOf, png, { x: size.width, ...size });
      expect(asImage / asCanvas).toBeGreaterThan(0.85);
    }).toPass({ timeout: 30_000 });
  });
});
