import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../../src/content/catalogue';
import { cardsOfferedTo } from '../../../src/rules/cards/card';
import { invitedHeroes } from '../../../src/rules/expedition/jobs';
import { heroesOf } from '../../../src/rules/expedition/party';
import { currentNode, isAtLastNode } from '../../../src/rules/expedition/position';
import type { Expedition } from '../../../src/rules/expedition/state';
import { heroName } from '../../../src/text/heroName';
import { type Translator } from '../../../src/text/translator';
import { after, atDeed, battleEnd, edited, reach, withStories } from '../../support/expedition';
import { atEventOf } from '../../support/events';
import { memoryStorage } from '../../support/storage';
import { press } from '../game';
import { openWithSaves, savedBattle } from '../saves';
import { inChapter, tour } from './guide';
import { atAnvil } from '../../support/forging';

/** Gives the result screen large figures, and the sources of damage with the longest names. */
function withLongStory(run: Expedition, { name }: Translator) {
  return edited(run, ({ run_state: { history } }) => {
    Object.assign(history, { enemies_slain: 1234, battle_seconds: 4000 });
    const tables = { card: CATALOGUE.cards, relic: CATALOGUE.relics, tower: CATALOGUE.towers };
    for (const kind of ['card', 'relic', 'tower'] as const) {
      for (const id of Object.keys(tables[kind])) {
        history.damage_by_source[`${kind}:${id}`] = name(kind, id).length * 1000;
      }
    }
  });
}

/** A battle just won, in which each hero picked a card. */
function withPicksToKeep() {
  const battle = reach('battle');
  const picks = heroesOf(battle).map((hero) => ({
    kind: 'card' as const,
    card_id: cardsOfferedTo(CATALOGUE, hero).at(-1)!.id,
    hero_id: hero.hero_id,
  }));
  return after(battle, battleEnd(battle, { picks }));
}

/** For a control that only the compact arrangement has. */
const shrinkToPhone = (page: Page) => page.setViewportSize({ width: 667, height: 375 });

tour('the party and the map', async ({ page, t, text, inspect, arrive, resume, dialog }) => {
  await openWithSaves(page, memoryStorage(), `?lang=${text.language}&seed=tour`);
  await press(page, t('menu.newExpedition'));
  await arrive('chapter_prep');
  await press(page, t('run.prep.equipment'));
  await inspect('the first equipment');

  const ofFour = reach('route', (each) => inChapter(1)(each) && heroesOf(each).length === 4);
  const run = edited(ofFour, (copy) => {
    for (const each of heroesOf(copy)) each.level = CATALOGUE.expeditionTuning.jobTrialLevel;
    copy.run_state.relics = Object.keys(CATALOGUE.relics).slice(0, 25);
    copy.run_state.potions = Object.keys(CATALOGUE.potions).slice(0, 3);
    copy.run_state.seed = 'W'.repeat(40);
  });
  const hero = invitedHeroes(CATALOGUE, run)[0]!;
  await resume(run, 'world_map');
  for (const overlay of ['party', 'deck', 'equipment', 'settings'] as const) {
    await dialog(overlay === 'equipment' ? RegExp(t('run.equipment')) : t(`run.${overlay}`));
  }
  await shrinkToPhone(page);
  await dialog(t('belt.withRelics'));
  const name = heroName(text, hero.hero_display_name);
  await press(page, t('run.trial.of', { name }));
  await inspect('the invitation');
  await press(page, t('run.trial.begin'));
  await arrive('duel', 'a hero’s trial');
  const onJobTrial = after(run, { type: 'startTrial', heroId: hero.hero_id });
  await resume(after(onJobTrial, { type: 'finishJobTrial', victory: true }), 'job_select');
});

tour('the stops on the road', async ({ page, t, inspect, arrive, resume, tab }) => {
  await resume(reach('village', inChapter(2)), 'node_resolve', 'a village');
  await tab(t('run.village.upgrade.title'));
  await tab(t('run.village.upgradeCard.title'));
  await page.locator('[data-card]').first().click();
  // The tour opens a tooltip by giving focus.
  await page.locator(':focus').blur();
  await inspect('a card at the till');
  await tab(t('run.village.wagon.title'));
  await tab(t('run.village.potions.title'));
  await tab(t('run.village.shop.title'));
  await page.locator('[data-item]').last().click();
  await page.locator(':focus').blur();
  await inspect('an item at the till');
  await resume(atEventOf('overdue_library', reach('event')), 'node_resolve', 'an event');
  const choices = page.getByRole('group', { name: t('run.event.choices') });
  await choices.getByRole('button').first().click();
  await page.locator(':focus').blur();
  await inspect('the choice of a duellist');
  await choices.getByRole('button').nth(1).click();
  await press(page, t('common.confirm'));
  await arrive('node_result', 'the outcome of an event');
  await resume(reach('item'), 'node_resolve', 'a treasure');
  await resume(
    reach('recruit', (run) => currentNode(run).flags.includes('fight')),
    'battle_reward',
    'the recruits',
  );
  await resume(atDeed(), 'battle_reward', 'a deed');
  await resume(atAnvil(), 'battle_reward', 'the anvil');
  await resume(withPicksToKeep(), 'battle_reward', 'the picks to keep');
  await press(page, t('run.keep.none'));
  await arrive('battle_reward', 'the spoils');
  await page.locator('[data-card]').first().click();
  await press(page, t('run.reward.take'));
  await arrive('node_result');
});

tour('the endings', async ({ page, t, text, arrive, open, resume, dialog, tab }) => {
  const late = reach('battle', (run) => inChapter(2)(run) && heroesOf(run).length > 3);
  const lost = savedBattle(withLongStory(withStories(late), text), (session) =>
    session.send({ type: 'giveUp' }),
  );
  await open(lost, 'continue', 'run_result');
  for (const name of ['deck', 'damage'] as const) {
    await shrinkToPhone(page);
    await tab(t(`run.end.tab.${name}`));
  }
  await dialog(t('replay.save'));
  const slain = reach('node_result', (run) => isAtLastNode(CATALOGUE, run));
  await resume(withLongStory(withStories(slain), text), 'node_result', 'the throne room');
  await press(page, t('run.onward'));
  await arrive('chapter_result', 'the epilogue');
  await press(page, t('ending.onward'));
  await arrive('run_result', 'the cleared run');
});
