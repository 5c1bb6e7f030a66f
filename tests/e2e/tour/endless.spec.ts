import { CATALOGUE } from '../../../src/content/catalogue';
import { saveResult } from '../../../src/flow/expedition/saves';
import { depthOf } from '../../../src/rules/expedition/endless/chapters';
import type { Expedition, PendingKind } from '../../../src/rules/expedition/state';
import {
  endlessProgress,
  endlessSetup,
  onEndlessRoad,
  openEndless,
  playToWave,
  wonRun,
} from '../../support/endless';
import { after, battleEnd } from '../../support/expedition';
import { storageWith } from '../../support/frontier';
import { memoryStorage } from '../../support/storage';
import { expectScreen, press } from '../game';
import { openWithSaves } from '../saves';
import { tour } from './guide';

function savedResult(run: Expedition) {
  const saves = memoryStorage();
  saveResult(saves, { run, summary: null });
  return saves;
}

tour('the endless road', async ({ page, t, text, inspect, arrive, resume, dialog }) => {
  const won = wonRun();
  const at = (kind: PendingKind) =>
    onEndlessRoad(
      (run) => run.run_state.pending.kind === kind && depthOf(CATALOGUE, run) === 3,
      won,
    );
  async function openResult(run: Expedition, place: string) {
    await openWithSaves(page, savedResult(run), `?lang=${text.language}`);
    await press(page, t('menu.lastResult'));
    await arrive('run_result', place);
  }

  await openResult(won, 'a victory to walk on from');
  await press(page, t('endless.walkOn'));
  await expectScreen(page, 'crossroads');
  await page.getByRole('button', { pressed: false }).filter({ hasText: '+' }).first().click();
  await inspect('the crossroads');
  await press(page, t('endless.takeRoad'));
  await arrive('chapter_prep', 'an endless chapter');
  await resume(at('reward'), 'battle_reward', 'training');
  await dialog(t('endless.hardships'));
  const battle = at('battle');
  await openResult(
    after(battle, battleEnd(battle, { victory: false, reason: 'party_wiped' })),
    'the fall',
  );
});

tour('endless waves', async ({ page, t, name, arrive, open, dialog, tab }) => {
  const progress = { ...endlessProgress(), best_waves: { ogre_gate: 2 } };
  const saves = storageWith(progress);
  playToWave(openEndless(endlessSetup(progress), saves), 4);
  await open(saves, 'frontier', 'battle', 'an endless battle');
  await dialog(t('endless.quartermaster'));
  await press(page, t('hud.menu.title'));
  await press(page, t('hud.menu.giveUp'));
  await page
    .getByRole('button', { name: t('hud.menu.giveUp') })
    .last()
    .click();
  await arrive('stage_result', 'the waves held');
  await press(page, t('frontier.result.exit'));
  await expectScreen(page, 'stage_map');
  await press(page, RegExp(name('stage', 'ogre_gate')));
  await tab(t('frontier.variant.endless.name'));
});
