import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { PARTY_NAMES, STOCK_NAMES } from '../../src/content/expedition/names';
import { saveRun } from '../../src/flow/expedition/saves';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../src/rules/expedition/party';
import { stockName } from '../../src/text/en/names';
import { openExpedition } from '../support/expeditionFlow';
import { memoryStorage } from '../support/storage';

const open = (seed: string) => openExpedition('new_expedition', { seed });
const namesIn = (game: Awaited<ReturnType<typeof open>>) =>
  heroesOf(game.context().expedition).map((hero) => hero.hero_display_name);

it('has names for every race, each in one list and with a spelling', () => {
  expect(Object.keys(PARTY_NAMES).sort()).toEqual(Object.keys(CATALOGUE.races).sort());
  expect([...STOCK_NAMES, ...Object.values(PARTY_NAMES).flat()]).toEqual(Object.keys(stockName));
});

it('draws the same names from a seed, whether it is in the address or typed', async () => {
  const [oak, elm] = [await open('oak'), await open('elm')];
  expect(namesIn(elm)).not.toEqual(namesIn(oak));
  elm.send({ type: 'setSeed', seed: 'oak' });
  expect(namesIn(elm)).toEqual(namesIn(oak));
});

it('gives a drawn name to a new race, and leaves a typed one alone', async () => {
  const game = await open('oak');
  game.send({ type: 'renameHero', heroId: 'hero_1', name: 'Ada' });
  for (const heroId of ['hero_1', 'hero_2', 'hero_3']) {
    game.send({ type: 'setHero', heroId, raceId: 'demon', classId: 'archer' });
  }
  const [typed, ...drawn] = namesIn(game);
  expect(typed).toBe('Ada');
  expect(PARTY_NAMES.demon.filter((name) => drawn.includes(name))).toHaveLength(2);
});

it('keeps the names of a run that was saved with others', async () => {
  const storage = memoryStorage();
  saveRun(storage, createExpedition(CATALOGUE, 'oak'));
  const game = await openExpedition('continue', { storage });
  game.send({ type: 'setSeed', seed: 'elm' });
  expect(namesIn(game)).toEqual(['Bram', 'Sylvie', 'Orin']);
});
