import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { CATALOGUE } from '../../src/content/catalogue';
import { centreOf } from '../../src/rules/core/geometry';
import { invitedHeroes } from '../../src/rules/expedition/jobs';
import { heroesOf } from '../../src/rules/expedition/party';
import { currentNode } from '../../src/rules/expedition/position';
import type { Expedition } from '../../src/rules/expedition/state';
import { FILES } from '../../src/save/files';
import { replayText } from '../../src/save/replayFile';
import { heroName } from '../../src/text/heroName';
import { loadTranslator, type Translator } from '../../src/text/translator';
import { after, edited, reach } from '../support/expedition';
import { cleared, progressWith, storageWith } from '../support/frontier';
import { SHORT_REPLAYS } from '../support/replays';
import { memoryStorage } from '../support/storage';
import { expect, expectScreen, openGame, press, test } from './game';
import { layoutFaults } from './layoutFaults';
import { findOpening, foesInView, onScreen } from './opening';
import { skipFades } from './reloading';
import {
  fightToPick,
  openWithSaves,
  savedBattle,
  savedRun,
  savedStage,
  savedTrials,
  type Saves,
} from './saves';

/** 4:3, 19.5:9 and 16:9. The tour moves on in the last, where a game pixel is the page's. */
const SHAPES = [
  { width: 1024, height: 768 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

test.describe.configure({ timeout: 300_000 });
test.use({ isPainted: false });
test.beforeEach(({ context }) => skipFades(context));

const inChapter = (index: number) => (run: Expedition) => run.run_state.chapter_index === index;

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

async function accessFaults(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`));
}

function guideOf(page: Page, text: Translator) {
  async function inspect(place: string) {
    await page.mouse.move(0, 0);
    const faults = new Set<string>();
    // Laid out at each shape, but not painted again.
    await page.evaluate(() => (document.body.style.clipPath = 'inset(50%)'));
    for (const shape of SHAPES) {
      await page.setViewportSize(shape);
      for (const fault of await page.evaluate(layoutFaults)) faults.add(fault);
    }
    await page.evaluate(() => (document.body.style.clipPath = ''));
    // Roles and names are the same in both languages.
    if (text.language === 'en') for (const fault of await accessFaults(page)) faults.add(fault);
    expect.soft([...faults], place).toEqual([]);
  }

  async function arrive(screen: string, place = screen) {
    await expectScreen(page, screen);
    await inspect(place);
  }

  async function open(saves: Saves, mode: 'continue' | 'frontier' | 'trials', screen: string) {
    await openWithSaves(page, saves, `?lang=${text.language}&seed=tour`);
    await press(page, text.t(`menu.${mode}`));
    await arrive(screen);
  }

  async function dialog(button: string | RegExp) {
    await press(page, button);
    await inspect(`the dialog of ${button}`);
    await press(page, text.t('common.close'));
  }

  async function tab(name: string) {
    await page.getByRole('radio', { name, exact: true }).click();
    await inspect(`the tab ${name}`);
  }

  const resume = (run: Expedition, screen: string) => open(savedRun(run), 'continue', screen);
  return { ...text, page, text, inspect, arrive, open, resume, dialog, tab };
}

function tour(title: string, walk: (guide: ReturnType<typeof guideOf>) => Promise<void>) {
  for (const language of ['en', 'ko'] as const) {
    test(`${title} can be read and reached, in ${language}`, async ({ page }) => {
      await walk(guideOf(page, await loadTranslator(language)));
    });
  }
}

test('the tour notices faults that are planted for it', async ({ page }) => {
  await openGame(page);
  await page.addStyleTag({
    content: `
      nav > button:nth-of-type(1) { width: 90px; overflow: hidden }
      nav > button:nth-of-type(2) { width: 60px }
      [data-radix-popper-content-wrapper] { margin-left: 1200px }`,
  });
  await page
    .getByRole('main')
    .evaluate((main) =>
      main.append(Object.assign(document.createElement('button'), { className: 'size-12' })),
    );
  const faults = [...(await page.evaluate(layoutFaults)), ...(await accessFaults(page))].join();
  for (const fault of ['is cut', '"Continue" spills', 'leaves the frame', 'button-name']) {
    expect(faults).toContain(fault);
  }
});

tour('the menus', async ({ page, t, language, inspect, arrive, dialog, tab }) => {
  const saves = savedRun(reach('route'));
  saves.write(FILES.settings, '{');
  await openWithSaves(page, saves, `?lang=${language}`);
  await inspect('main_menu');
  await dialog(t('menu.newExpedition'));
  await press(page, t('menu.settings'));
  await arrive('settings');
  await tab(t('settings.keys'));
  await tab(t('settings.savedData'));
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/progress_v1.json');
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect('the import');
  await press(page, t('common.cancel'));
  await press(page, t('common.back'));
  await press(page, t('menu.credits'));
  await arrive('credits');
  await press(page, t('common.back'));
  await press(page, t('menu.codex'));
  await expect(page.getByRole('radio').first()).toBeVisible();
  await arrive('codex');
  await tab(t('codex.chapter.enemies'));
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent('error', { error: new RangeError('The axle broke') })),
  );
  await expect(page.getByText(t('common.crash.body'))).toBeVisible();
  await inspect('crash');
});

tour('the party and the map', async ({ page, t, text, inspect, arrive, resume, dialog }) => {
  await openWithSaves(page, memoryStorage(), `?lang=${text.language}&seed=tour`);
  await press(page, t('menu.newExpedition'));
  await arrive('chapter_prep');
  await press(page, t('run.prep.equipment'));
  await inspect('the first equipment');

  const run = edited(reach('route', inChapter(1)), (copy) => {
    for (const each of heroesOf(copy)) each.level = CATALOGUE.expeditionTuning.jobTrialLevel;
  });
  const hero = invitedHeroes(CATALOGUE, run)[0]!;
  await resume(run, 'world_map');
  for (const overlay of ['party', 'deck', 'equipment', 'settings'] as const) {
    await dialog(overlay === 'equipment' ? RegExp(t('run.equipment')) : t(`run.${overlay}`));
  }
  const name = heroName(text, hero.hero_display_name);
  await press(page, t('run.trial.of', { name }));
  await inspect('the invitation');
  await press(page, t('run.trial.begin'));
  await arrive('duel', 'a hero’s trial');
  const onJobTrial = after(run, { type: 'startTrial', heroId: hero.hero_id });
  await resume(after(onJobTrial, { type: 'finishJobTrial', victory: true }), 'job_select');
});

tour('the stops on the road', async ({ page, t, arrive, resume, tab }) => {
  await resume(reach('village', inChapter(2)), 'node_resolve');
  await tab(t('run.village.upgrade.title'));
  await tab(t('run.village.shop.title'));
  await resume(reach('event'), 'node_resolve');
  await resume(reach('item'), 'node_resolve');
  await resume(
    reach('recruit', (run) => currentNode(run).flags.includes('fight')),
    'battle_reward',
  );
  await resume(reach('reward', inChapter(1)), 'battle_reward');
  await page.locator('[data-card]').first().click();
  await press(page, t('run.reward.take'));
  await arrive('node_result');
});

tour(
  'a battle and the endings',
  async ({ page, t, text, inspect, arrive, open, resume, dialog }) => {
    let foe = { x: 0, y: 0 };
    const atPick = savedBattle(findOpening('normal').inBattle, (session) => {
      fightToPick(session);
      foe = onScreen(foesInView(session.battle)[0]!);
    });
    await open(atPick, 'continue', 'battle');
    await press(page, t('hud.pick.skip'));
    await inspect('a break');
    await dialog(RegExp(t('cards.drawPile')));
    await page.mouse.click(foe.x, foe.y);
    await expect(page.getByText(`${t('hud.foe.magicArmour')}:`)).toBeVisible();
    await inspect('the enemy panel');
    await press(page, t('hud.menu.title'));
    await inspect('the pause menu');

    const late = reach('battle', (run) => inChapter(2)(run) && heroesOf(run).length > 3);
    const lost = savedBattle(withLongStory(late, text), (session) =>
      session.send({ type: 'giveUp' }),
    );
    await open(lost, 'continue', 'run_result');
    await dialog(t('replay.save'));
    await resume(reach('chapter_result', inChapter(2)), 'chapter_result');
    await press(page, t('run.onward'));
    await arrive('run_result', 'the cleared run');
  },
);

tour('Frontier', async ({ page, t, name, inspect, arrive, open, dialog }) => {
  await open(storageWith(progressWith({ stars: cleared(4) })), 'frontier', 'stage_map');
  await dialog(t('frontier.hero.open'));
  await dialog(RegExp(t('frontier.upgrades.open')));
  await press(page, RegExp(name('stage', 'frozen_fork')));
  await press(page, t('frontier.enter'));
  await inspect('the briefing');
  await press(page, t('frontier.briefing.start'));
  await arrive('battle');
  await page
    .getByRole('button', { name: t('frontier.newEnemy') })
    .first()
    .click();
  await inspect('a new enemy');
  await press(page, t('common.close'));
  const plot = onScreen(centreOf(CATALOGUE.maps.frozen_fork!.slots[0]!));
  await page.mouse.click(plot.x, plot.y);
  await expect(page.getByRole('group', { name: t('hud.tower.menu') })).toBeAttached();
  await inspect('the tower ring');
  await press(page, RegExp(name('tower', 'barracks_1')));
  await page.mouse.click(plot.x, plot.y);
  await page.getByRole('button', { name: RegExp(name('tower', 'barracks_2')) }).focus();
  await inspect('a built tower’s ring');
  await open(savedStage('idle'), 'frontier', 'stage_result');
});

tour(
  'the report and the replays',
  async ({ page, t, language, inspect, arrive, open, dialog, tab }) => {
    async function watch(place: string) {
      await expect(page.getByRole('slider')).toBeVisible();
      await expectScreen(page, 'replay');
      await page.keyboard.press('Space');
      await inspect(place);
    }

    await open(savedStage('skilled'), 'frontier', 'stage_result');
    await press(page, t('report.title'));
    for (const each of ['map', 'waves', 'combat'] as const) await tab(t(`report.pages.${each}`));
    await press(page, t('common.close'));
    await press(page, t('replay.watch'));
    await watch('a battle’s replay');

    await openGame(page, `?lang=${language}`);
    await press(page, t('replay.title'));
    await arrive('replays');
    const buffer = Buffer.from(replayText(SHORT_REPLAYS.trials()));
    const file = { name: 'climb.json', mimeType: 'application/json', buffer };
    await page.locator('input[type=file]').setInputFiles(file);
    await watch('a duel’s replay');
    await dialog(t('replay.contents'));
  },
);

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
