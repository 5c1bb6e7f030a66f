import { cleared, progressWith, storageWith } from '../../support/frontier';
import { press } from '../game';
import { savedStage } from '../saves';
import { tour } from './guide';

tour('Frontier', async ({ page, t, name, inspect, open, dialog, tab }) => {
  await open(storageWith(progressWith({ stars: cleared(4) })), 'frontier', 'stage_map');
  await dialog(t('frontier.hero.open'));
  await dialog(RegExp(t('frontier.upgrades.open')));
  await press(page, RegExp(name('stage', 'frozen_fork')));
  await press(page, t('frontier.enter'));
  await inspect('the briefing');
  await press(page, t('common.close'));
  await press(page, RegExp(name('stage', 'ogre_gate')));
  await press(page, t('frontier.enter'));
  await tab(t('frontier.variant.siege.name'));
  await tab(t('frontier.variant.puzzle.name'));
  await open(savedStage('idle', 'siege'), 'frontier', 'stage_result', 'the result of a challenge');
  await open(savedStage('idle'), 'frontier', 'stage_result');
  const allButLast = progressWith({ stars: cleared(17) });
  await open(storageWith(allButLast), 'frontier', 'stage_map');
  await press(page, RegExp(name('stage', 'demon_throne')));
  await press(page, t('frontier.enter'));
  await inspect('the last briefing');
});
