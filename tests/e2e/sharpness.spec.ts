import {
  CLOSEST_ZOOM,
  panned,
  VIEW,
  zoomed,
  type Camera,
  type Pixel,
} from '../../src/play/battle/camera';
import { centreOf, TILE_PIXELS } from '../../src/rules/core/geometry';
import { expect, expectScreen, press, test } from './game';
import { findOpening, onScreen, LIFTED_CAMERA, walkable } from './opening';
import { expectLastCommand, openWithSaves, savedRun } from './saves';

/** The frame is shrunk to seven eighths. */
const WINDOW = { width: 1120, height: 630 };
const SCALE = WINDOW.width / VIEW.width;
/** From a tile's centre to just inside its corner. */
const CORNER = TILE_PIXELS / 2 - 3;

const inPage = ({ x, y }: Pixel) => [x * SCALE, y * SCALE] as const;

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: WINDOW, deviceScaleFactor });

    test('the canvas is sharp and clicks land on their tile', async ({ page }) => {
      const { battle, inBattle } = findOpening('normal');
      const { mouse } = page;
      const tiles = walkable(battle, { column: 22, row: 10 }, 4, 2);

      async function clickCorners(camera: Camera) {
        for (const inward of [-CORNER, CORNER]) {
          const tile = tiles.pop()!;
          const { x, y } = onScreen(centreOf(tile), camera);
          const corner = { x: x + inward / camera.zoom, y: y + inward / camera.zoom };
          await mouse.click(...inPage(corner), { button: 'right' });
          await expectLastCommand(page, { type: 'move', tile });
        }
      }

      await openWithSaves(page, savedRun(inBattle));
      await press(page, 'Continue');
      await expectScreen(page, 'battle');
      await page.keyboard.press('KeyE');
      const sizes = await page
        .locator('[data-stage] canvas')
        .evaluateAll((all: HTMLCanvasElement[]) => all.map(({ width, height }) => [width, height]));
      const sharp = [VIEW.width, VIEW.height].map((side) => side * SCALE * deviceScaleFactor);
      expect(sizes).toEqual([sharp]);
      await clickCorners(LIFTED_CAMERA);

      const [from, to] = [
        { x: 640, y: 320 },
        { x: 560, y: 360 },
      ];
      await mouse.move(...inPage(from));
      for (let notch = 0; notch < 4; notch += 1) await mouse.wheel(0, -400);
      await mouse.down({ button: 'middle' });
      await mouse.move(...inPage(to));
      await mouse.up({ button: 'middle' });
      const closest = zoomed(LIFTED_CAMERA, CLOSEST_ZOOM, from);
      await clickCorners(panned(closest, { x: from.x - to.x, y: from.y - to.y }));
    });
  });
}
