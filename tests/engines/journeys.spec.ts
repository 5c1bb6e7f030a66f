import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { stage } from '../../src/cli/players';
import { CATALOGUE } from '../../src/content/catalogue';
import { centreOf, type Tile } from '../../src/rules/core/geometry';
import { EXPEDITION_JOURNAL, FRONTIER_JOURNAL } from '../../src/save/battleJournal';
import { replayText } from '../../src/save/replayFile';
import { openSlot } from '../../src/save/slot';
import { findOpening, onStage } from '../e2e/opening';
import { savedRun } from '../e2e/saves';
import { reach } from '../support/expedition';
import { underLiveRules } from '../support/replays';
import { expectSamePicture } from './pictures';
import { test, type Player } from './player';

async function expectCommands(player: Player, format: typeof EXPEDITION_JOURNAL, types: string[]) {
  async function commands() {
    const journal = openSlot(await player.saves(), format).read();
    return journal.status === 'ok' ? journal.value.commands.map(({ command }) => command.type) : [];
  }
  await expect.poll(commands).toEqual(types);
}

async function giveUp(player: Player, name: string) {
  await player.press('Menu');
  await player.shot('menu');
  await player.press(name);
  await player.find({ role: 'dialog', name: `${name}\\??` });
  await player.press(name);
}

/** A tile has no role, so the opening camera says where it is. */
function clickTile(player: Player, tile: Tile) {
  const { x, y } = onStage(centreOf(tile));
  return player.stroke([{ x: Math.round(x), y: Math.round(y) }]);
}

test('expedition: a party marches, finds its map again, fights, gives up and shops', async ({
  player,
}) => {
  const { seed, nodeId } = findOpening('normal');
  await player.open(undefined, `&seed=${seed}`);
  await player.press('New Expedition');
  await player.arrive('chapter_prep');
  await player.press('March');
  await player.arrive('world_map');

  const map = await player.screenshot();
  await player.press('Main menu');
  await player.arrive('main_menu');
  await player.press('Continue');
  await player.arrive('world_map');
  await expectSamePicture(player, map);

  await player.click({ css: `[data-node="${nodeId}"]` });
  await player.press('Set out');
  await player.arrive('battle');
  await player.click({ css: '[data-unit] button' });
  await player.stroke([await player.find({ role: 'img', name: 'Battlefield.*' })], 'right');
  await player.press('Start the wave');
  await expectCommands(player, EXPEDITION_JOURNAL, ['move', 'callWave']);
  await giveUp(player, 'Give up');
  await player.arrive('run_result');

  await player.open(savedRun(reach('village', ({ run_state }) => run_state.gold >= 300)));
  await player.press('Continue');
  await player.arrive('node_resolve');
  await player.click({ role: 'radio', name: 'Shop' });
  await player.click({ css: '[data-item]' });
  await player.shot('shop');
  await player.press('Buy.*');
  await player.press('Done');
  await player.arrive('node_result');
});

test('frontier: a tower is built, a wave called, and the battle outlives a reload', async ({
  player,
}) => {
  await player.open(undefined, '&seed=frontier');
  await player.press('Frontier');
  await player.arrive('stage_map');
  await player.press('Stage 1:.*');
  await player.press('Enter');
  await player.press('To battle!');
  await player.arrive('battle');

  await clickTile(player, CATALOGUE.maps.meadow_road!.slots[0]!);
  await player.find({ role: 'button', name: 'Build Archer.*' });
  await player.shot('tower_menu');
  await player.press('Build Archer.*');
  await player.press('Start the wave');
  await expectCommands(player, FRONTIER_JOURNAL, ['build', 'callWave']);

  await player.load();
  await player.press('Frontier');
  await player.arrive('battle');
  await giveUp(player, 'Give up');
  await player.arrive('stage_result');
});

test('trials: a card is dragged at a foe, a turn ended, and the duel conceded', async ({
  player,
}) => {
  const health = () =>
    player.inPage(() =>
      [...document.querySelectorAll('[role=meter]')].map((bar) =>
        bar.getAttribute('aria-valuenow'),
      ),
    );
  await player.open(undefined, '&seed=acorn');
  await player.press('Trials');
  await player.arrive('class_select');
  await player.press('Magician.*');
  await player.press('Begin');
  await player.arrive('ladder');
  await player.press('Fight');
  await player.arrive('duel');

  const unhurt = await health();
  await player.drag(
    { css: '[data-card]:has([data-kind=attack])' },
    { role: 'button', name: 'Target.*' },
  );
  await expect.poll(health).not.toEqual(unhurt);
  await player.press('End Turn');
  await expect.poll(() => player.inPage(() => document.body.textContent)).toContain('Turn 2');
  await player.key('Escape');
  await player.press('Concede');
  await player.find({ role: 'dialog', name: 'Concede\\??' });
  await player.press('Concede');
  await player.press('Continue');
  await player.arrive('trial_result');
});

// The viewer shows a replay only once this engine has played it through to the hash that Node did.
test('replays: one of these rules and one of the first release verify', async ({
  player,
}, info) => {
  // Recorded afresh, so that tuning cannot outdate it.
  const { replay } = stage({
    seed: 'golden',
    difficulty: 'normal',
    stageId: 'twin_trails',
    bot: 'random',
    isRecorded: true,
  });
  const recorded = info.outputPath('stage.replay');
  await writeFile(recorded, replayText(underLiveRules(replay!)));
  await player.open();
  await player.press('Replays');
  for (const file of [recorded, 'tests/fixtures/releases/0.1.0/replays/battle.replay']) {
    await player.arrive('replays');
    await player.find({ role: 'button', name: 'Open a replay' });
    await player.chooseFile(resolve(file));
    await player.find({ css: '[data-stage=ready]' });
    await player.arrive('replay');
    await player.press('Back');
  }
});
