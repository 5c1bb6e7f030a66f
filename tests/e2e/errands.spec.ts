import { CATALOGUE } from '../../src/content/catalogue';
import { openingCamera } from '../../src/play/battle/camera';
import { fieldSceneOf } from '../../src/play/battle/fieldScene';
import { partsOf } from '../../src/rules/battle/kinds/errands/breakdown';
import { createBattle } from '../../src/rules/battle/simulation';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { inBattleOf } from '../support/expedition';
import { expect, expectScreen, press, quickenFrames, test } from './game';
import { onScreen, withVeterans } from './opening';
import { openWithSaves, savedRun } from './saves';

test.use({ isPainted: false });

test('dragging a hero to a lost part starts a breakdown', async ({ page }) => {
  const run = withVeterans(inBattleOf('breakdown'));
  const battle = createBattle(CATALOGUE, battleSetupOf(CATALOGUE, run));
  const camera = openingCamera(fieldSceneOf(battle));
  const hero = onScreen(battle.state.heroes[0]!, camera);
  const part = onScreen(partsOf(battle)[0]!.at, camera);
  await openWithSaves(page, savedRun(run));
  await press(page, 'Continue');
  await expectScreen(page, 'battle');
  await expect(page.getByRole('group', { name: 'Goal' })).toContainText('0/3');

  await page.mouse.move(hero.x, hero.y - 14);
  await page.mouse.down();
  await page.mouse.move(part.x, part.y, { steps: 3 });
  await page.mouse.up();
  // A saved battle opens paused, and choosing a speed sets it going.
  await page.getByText('2x', { exact: true }).click();
  await quickenFrames(page, 4);
  await expect(page.getByRole('timer')).toContainText('Next wave', { timeout: 20_000 });
});
