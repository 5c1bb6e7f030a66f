import { expect, openGame, test } from '../game';
import { layoutFaults } from './layoutFaults';
import { accessFaults } from './accessFaults';

test.use({ isPainted: false });

test('the tour notices faults that are planted for it', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page);
  await page.addStyleTag({
    content: '[data-radix-popper-content-wrapper] { margin-left: 1200px }',
  });
  await page.getByRole('main').evaluate((main) =>
    main.insertAdjacentHTML(
      'beforeend',
      `<div style="position: absolute; top: 0; right: 0; width: 200px; font-size: 16px">
        <p style="width: 40px; overflow: hidden; white-space: nowrap">Far too long</p>
        <p style="width: 40px; background: red; white-space: nowrap">Spilling out</p>
        <p style="scale: 0.7">Shrunken</p>
        <p style="margin-top: -16px">Written over</p>
        <button style="width: 30px; height: 30px"></button>
        <button style="margin-left: 180px; width: 60px; height: 60px">Off</button>
      </div>`,
    ),
  );
  const faults = [...(await page.evaluate(layoutFaults)), ...(await accessFaults(page))].join();
  for (const fault of [
    '"Far too long" is cut',
    '"Spilling out" spills',
    '"Shrunken" is 11.2 px',
    '"Shrunken" overlaps "Written over"',
    'is 30 by 30',
    'The control "Off" is cut',
    'leaves the frame',
    'button-name',
  ]) {
    expect(faults).toContain(fault);
  }
});
