import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { saveRun } from '../../src/flow/expedition/saves';
import { expeditionReplay } from '../../src/replay/recording';
import { hashOfRun } from '../../src/rules/expedition/expedition';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { FILES } from '../../src/save/files';
import { storedLegends } from '../../src/save/legends';
import { withStories } from '../support/expedition';
import { openExpedition } from '../support/expeditionFlow';
import { withLegends } from '../support/legends';
import { hashFromFile } from '../support/replays';
import { memoryStorage } from '../support/storage';

/** Marches on to the first battle, and gives it up. A duel on the way is conceded. */
function lose(game: Awaited<ReturnType<typeof openExpedition>>): void {
  game.send({ type: 'march' });
  while (game.state() !== 'battle') {
    if (game.state() === 'duel') {
      game.context().duel.send({ type: 'concede' });
      game.send({ type: 'duel_done' });
    } else {
      const legal = legalCommands(CATALOGUE, game.context().expedition);
      game.send(legal.find(({ type }) => type === 'chooseNode' || type === 'proceed') ?? legal[0]);
    }
  }
  const battle = game.battle();
  battle.send({ type: 'giveUp' });
  battle.leave();
}

it('keeps a lost run’s heroes, and copies them into the next, whose replay needs no Hall', async () => {
  const storage = memoryStorage();
  saveRun(storage, withStories(withLegends([])));
  const game = await openExpedition('continue', { storage });
  game.send({ type: 'renameHero', heroId: 'hero_1', name: '<b>{{name}}</b>' });
  lose(game);
  const legends = storedLegends(game.storage);
  expect(legends.map(({ hero_display_name }) => hero_display_name)).toContain('<b>{{name}}</b>');

  game.send({ type: 'new_run' });
  expect(game.context().expedition.run_state.legends).toHaveLength(3);
  lose(game);
  const { expedition, log } = game.context();
  expect(await hashFromFile(expeditionReplay(expedition, log.entries))).toBe(hashOfRun(expedition));

  const typed = await openExpedition('new_expedition', { storage: game.storage, seed: 'oak' });
  expect(typed.context().expedition.run_state.legends).toEqual([]);
});

it('makes no legend of heroes who give up with nothing to their names', async () => {
  const game = await openExpedition('new_expedition');
  lose(game);
  expect(storedLegends(game.storage)).toEqual([]);
});

it('takes along the legends of a store that the game wrote', async () => {
  const storage = memoryStorage();
  storage.write(FILES.legends, readFileSync('tests/fixtures/legends_v1.json', 'utf8'));
  const game = await openExpedition('new_expedition', { storage });
  expect(game.context().expedition.run_state.legends[0]).toEqual(storedLegends(storage)[0]);
  expect(storedLegends(storage)).toHaveLength(3);
});

it('starts a run with none when the legends cannot be read', async () => {
  const storage = memoryStorage();
  storage.write(FILES.legends, '{"save_ver');
  const game = await openExpedition('new_expedition', { storage });
  expect(game.state()).toBe('chapter_prep');
  expect(game.context().expedition.run_state.legends).toEqual([]);
});
