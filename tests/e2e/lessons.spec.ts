import { CUES } from '../../src/play/battle/lessons/cues';
import { createControls } from '../../src/play/battle/controls';
import { fieldSceneOf } from '../../src/play/battle/fieldScene';
import { expect, expectScreen, openGame, press, test } from './game';
import { findOpening, onScreen } from './opening';
import { journalOf } from './saves';

test.use({ isPainted: false });

test('a new player who does as shown is soon fighting', async ({ page }) => {
  const { seed, nodeId, battle } = findOpening('normal');
  const lesson = page.getByRole('note', { name: 'Lesson' });
  async function pointedAt() {
    const { x, y, width, height } = (await page.locator('.lesson-frame').boundingBox())!;
    return [x + width / 2, y + height / 2] as const;
  }
  async function playedCard() {
    const journal = await journalOf(page);
    const commands = journal.status === 'ok' ? journal.value.commands : [];
    return commands.some(({ command }) => command.type === 'playCard');
  }

  await openGame(page, `?seed=${seed}`);
  await press(page, 'New Expedition');
  await press(page, 'March');
  await expectScreen(page, 'world_map');
  await page.locator(`[data-node="${nodeId}"]`).click();
  await press(page, 'Set out');
  await expectScreen(page, 'battle');

  await expect(lesson).toContainText('to the ring');
  const { walker } = CUES.move(battle, createControls(fieldSceneOf(battle)).get())!;
  const hero = onScreen(walker!.at);
  const ring = await pointedAt();
  await page.mouse.move(hero.x, hero.y);
  await page.mouse.down();
  await page.mouse.move(...ring, { steps: 3 });
  await page.mouse.up();

  await expect(lesson).toContainText('Click to start');
  await page.mouse.click(...(await pointedAt()));
  await expect(lesson).toContainText('A click aims at the nearest');
  // The attack's target may fall between the look and the click, and then the lesson comes again.
  await expect(async () => {
    await page.mouse.click(...(await pointedAt()));
    await expect.poll(playedCard, { timeout: 3000 }).toBe(true);
  }).toPass();
});
