import { CATALOGUE } from '../../src/content/catalogue';
import { openingCamera } from '../../src/play/battle/camera';
import { haltOf } from '../../src/rules/battle/kinds/escort/halts';
import { nextStop, siteOf } from '../../src/rules/battle/kinds/escort/stops';
import { centreOf } from '../../src/rules/core/geometry';
import { reconcile } from '../../src/rules/expedition/reconcile';
import { inBattleOf } from '../support/expedition';
import { expect, expectScreen, press, test } from './game';
import { onScreen, withVeterans } from './opening';
import { openWithSaves, savedBattle } from './saves';

test.use({ isPainted: false });

test('a hero who is dragged to a stop opens it, and the wagon rolls on', async ({ page }) => {
  const run = reconcile(CATALOGUE, withVeterans(inBattleOf('escort')));
  let drag = { from: { x: 0, y: 0 }, to: { x: 0, y: 0 } };
  const saves = savedBattle(run, (session) => {
    const { battle, scene } = session;
    session.send({ type: 'callWave' });
    while (!['bridge', 'gate'].includes(haltOf(battle) ?? '')) {
      if (battle.state.result) throw new Error('The escort ended before any work was needed');
      if (battle.state.pick) session.send({ type: 'pick', offer: 0 });
      session.runTo(battle.state.tick + 1);
    }
    const camera = openingCamera(scene);
    const site = centreOf(siteOf(nextStop(battle)!));
    drag = { from: onScreen(battle.state.heroes[0]!, camera), to: onScreen(site, camera) };
  });
  await openWithSaves(page, saves);
  await page.getByRole('button', { name: /Continue/ }).click();
  await expectScreen(page, 'battle');
  const goal = page.getByRole('group', { name: 'Goal' });
  await expect(goal).toContainText('Stand a hero');

  await page.mouse.move(drag.from.x, drag.from.y - 15);
  await page.mouse.down();
  await page.mouse.move(drag.to.x, drag.to.y, { steps: 3 });
  await page.mouse.up();
  await press(page, '2x');
  // The next wave's pick opens as the wagon leaves the stop.
  await page.getByRole('button', { name: 'Skip' }).click({ timeout: 30_000 });
  await expect(goal.getByRole('img', { name: 'Cleared' })).toHaveCount(2);
});
