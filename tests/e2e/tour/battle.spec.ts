import { CATALOGUE } from '../../../src/content/catalogue';
import type { BattleSession } from '../../../src/play/battle/session';
import { bossView } from '../../../src/play/battle/views/bossView';
import { centreOf } from '../../../src/rules/core/geometry';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { heroesOf } from '../../../src/rules/expedition/party';
import { reconcile } from '../../../src/rules/expedition/reconcile';
import type { Expedition } from '../../../src/rules/expedition/state';
import { inBattleOf, reach } from '../../support/expedition';
import { cleared, progressWith, storageWith } from '../../support/frontier';
import { beforeBoss, fightToReel, fightToShowdown, winShowdown } from '../../support/showdown';
import { expect, press } from '../game';
import { findOpening, foesInView, onLifted, onStage, withVeterans } from '../opening';
import { fightToPick, openWithSaves, savedBattle } from '../saves';
import { tour } from './guide';

tour('a battle', async ({ page, t, inspect, open, dialog }) => {
  let foe = { x: 0, y: 0 };
  const atPick = savedBattle(findOpening('normal').inBattle, (session) => {
    fightToPick(session);
    foe = onLifted(foesInView(session.battle)[0]!);
  });
  await open(atPick, 'continue', 'battle', 'a pick');
  await press(page, t('hud.pick.skip'));
  await inspect('a break');
  await dialog(RegExp(t('cards.drawPile')));
  await page
    .getByRole('list', { name: t('hud.party') })
    .getByRole('button')
    .first()
    .click();
  await inspect('the hero panel');
  await press(page, t('hud.panel.fold'));
  await inspect('the folded panel');
  await press(page, t('hud.panel.unfold'));
  await page.mouse.click(foe.x, foe.y);
  await expect(page.getByText(`${t('hud.foe.magicArmour')}:`)).toBeVisible();
  await inspect('the enemy panel');
  await press(page, t('hud.menu.title'));
  await inspect('the pause menu');
});

tour('a first battle’s lesson', ({ resume }) =>
  resume(findOpening('normal').inBattle, 'battle', 'a lesson, and the dimmed panels'),
);

function fightToBoss(session: BattleSession) {
  const { state } = session.battle;
  session.send({ type: 'callWave' });
  for (let boss = null; !boss || boss.hp === boss.maxHp; boss = bossView(session.scene)) {
    if (state.result) throw new Error('The battle ended before its boss was hurt');
    if (state.pick) session.send({ type: 'pick', offer: 0 });
    session.runTo(state.tick + 10);
  }
}

tour('a boss, and a full party', async ({ page, t, name, open, resume, inspect }) => {
  const facesKing = (run: Expedition) =>
    battleSetupOf(CATALOGUE, run).waves.some(({ entries }) =>
      entries.some(({ enemyId }) => enemyId === 'ogre_king'),
    );
  // As loading will leave it, so that the journal is of the same battle.
  const run = reconcile(CATALOGUE, withVeterans(reach('battle', facesKing)));
  await open(savedBattle(run, fightToBoss), 'continue', 'battle', 'a boss');
  await expect(page.getByRole('meter', { name: name('enemy', 'ogre_king') })).toBeVisible();
  const ofFour = reach('battle', (each) => heroesOf(each).length === 4);
  await resume(ofFour, 'battle', 'a party of four');
  await page
    .getByRole('list', { name: t('hud.party') })
    .getByRole('button')
    .last()
    .click();
  await inspect('a party of four and the hero panel');
  await page.setViewportSize({ width: 667, height: 375 });
  await page.locator('[data-dock] .turn-ring[aria-expanded]').click();
  await press(page, t('hud.hand.discardOne'));
  await inspect('discarding');
});

tour('the kinds of battle', async ({ resume }) => {
  await resume(inBattleOf('escort'), 'battle', 'an escort');
  await resume(inBattleOf('raid'), 'battle', 'a raid');
  await resume(inBattleOf('breakdown'), 'battle', 'a breakdown');
  await resume(inBattleOf('rescue'), 'battle', 'a rescue');
  await resume(inBattleOf('night'), 'battle', 'a night');
});

tour('a showdown', async ({ page, t, open, inspect }) => {
  const run = beforeBoss();
  await open(savedBattle(run, fightToReel), 'continue', 'battle', 'a reeling boss');
  const entered = savedBattle(run, (session) => {
    fightToShowdown(session);
    session.send({ type: 'showdownMove', move: { type: 'endTurn' } });
  });
  await open(entered, 'continue', 'battle', 'a showdown');
  await press(page, t('hud.menu.title'));
  await inspect('a showdown’s menu');
  await open(savedBattle(run, winShowdown), 'continue', 'battle', 'a showdown won');
});

tour('a stage', async ({ page, t, name, language, inspect, arrive }) => {
  await openWithSaves(
    page,
    storageWith(progressWith({ stars: cleared(4) })),
    `?lang=${language}&seed=tour`,
  );
  await press(page, t('menu.frontier'));
  await press(page, RegExp(name('stage', 'frozen_fork')));
  await press(page, t('frontier.enter'));
  await press(page, t('frontier.briefing.start'));
  await arrive('battle');
  await page
    .getByRole('button', { name: t('frontier.newEnemy') })
    .first()
    .click();
  await inspect('a new enemy');
  await press(page, t('common.close'));
  await page
    .getByRole('list', { name: t('hud.party') })
    .getByRole('button')
    .click();
  await inspect('the skills');
  const plot = onStage(centreOf(CATALOGUE.maps.frozen_fork!.slots[0]!));
  await page.mouse.click(plot.x, plot.y);
  await expect(page.getByRole('group', { name: t('hud.tower.menu') })).toBeAttached();
  await inspect('the tower ring');
  await press(page, RegExp(name('tower', 'barracks_1')));
  await page.mouse.click(plot.x, plot.y);
  await page.getByRole('button', { name: RegExp(name('tower', 'barracks_2')) }).focus();
  await inspect('a built tower’s ring');
});
