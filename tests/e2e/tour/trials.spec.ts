import { memoryStorage } from '../../support/storage';
import { press } from '../game';
import { savedTrials } from '../saves';
import { tour } from './guide';

tour('Trials', async ({ page, t, name, inspect, arrive, open, dialog }) => {
  await open(memoryStorage(), 'trials', 'class_select');
  await press(page, RegExp(`^${name('heroClass', 'warrior')}`));
  await press(page, t('trials.begin'));
  await arrive('ladder');
  await press(page, t('trials.fight'));
  await arrive('duel');
  await dialog(t('duel.menu'));
  await open(savedTrials('job'), 'trials', 'job_select');
  await open(savedTrials('card'), 'trials', 'card_reward');
  await open(savedTrials('relic'), 'trials', 'relic_reward');
  await open(savedTrials('rest'), 'trials', 'rest');
  await press(page, RegExp(t('trials.rest.upgradeCard')));
  await inspect('the cards to upgrade');
  await open(savedTrials('won'), 'trials', 'trial_result');
  await open(savedTrials('lost'), 'trials', 'trial_result');
});
