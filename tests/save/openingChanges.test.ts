import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { FILES, type StoreName } from '../../src/save/files';
import { openingChanges } from '../../src/save/openingChanges';
import type { Files } from '../../src/save/storage';
import { loadTranslator } from '../../src/text/translator';
import { changeText } from '../../src/ui/settings/changeText';
import { openFromTitle } from '../releases/storedScene';
import { storageHolding } from '../support/storage';

const text = await loadTranslator('en');

function scene(name: string): Files {
  const path = `tests/fixtures/releases/0.1.0/storage/scenes/${name}.json`;
  return JSON.parse(readFileSync(path, 'utf8')).files;
}

function edited(files: Files, store: StoreName, edit: (record) => void): Files {
  const record = JSON.parse(files[FILES[store]]!);
  edit(record);
  return { ...files, [FILES[store]]: JSON.stringify(record) };
}

const linesOf = (files: Files) =>
  openingChanges(CATALOGUE, files).map((change) => `${change.store}: ${changeText(text, change)}`);

/** Storage in which Frontier shows the result of a stage. */
async function frontierResult(): Promise<Files> {
  const game = await openFromTitle(
    'frontier',
    storageHolding(scene('frontier-second-stage')),
    null,
  );
  game.battle().send({ type: 'giveUp' });
  game.battle().leave();
  game.close();
  return game.storage.readAll();
}

describe('opening a save says what it changes', () => {
  it('for a class, and the battle and replay that go with it', () => {
    const files = edited(scene('expedition-battle-wave'), 'run', ({ run_state }) => {
      Object.assign(run_state.party_state.heroes[1], {
        class_id: 'archex',
        hero_display_name: 'Bo',
      });
    });
    expect(linesOf(files)).toEqual(
      expect.arrayContaining([
        'run: Bo: Class “archex” becomes Warrior.',
        'journal: It is discarded, because the save that it belongs to changes.',
        'runLog: It is discarded, because the save that it belongs to changes.',
      ]),
    );
  });

  it('for an item and its refund, and nothing about the items beside it', () => {
    const { [FILES.run]: run } = scene('expedition-last-chapter');
    const files = edited({ [FILES.run]: run! }, 'run', ({ run_state }) => {
      run_state.gold = 10;
      run_state.inventory_state.items.unshift({ item_id: 'gone', upgrade_level: 0, paid: 30 });
    });
    expect(linesOf(files).filter((line) => !line.includes('HP'))).toEqual([
      'run: Gold 10 becomes 40.',
      'run: Item “gone” is removed.',
    ]);
  });

  it('for a stage, and the upgrades that its stars paid for', () => {
    const files = edited(
      scene('frontier-map'),
      'frontier',
      (record) => (record.stars = { gone: 3 }),
    );
    expect(linesOf(files)).toEqual([
      'frontier: Star upgrade Armoury is removed.',
      'frontier: Stage “gone” is removed.',
    ]);
  });

  it('for a deck that has to be made up again', () => {
    const { [FILES.trials]: trials } = scene('trials-ladder');
    const files = edited({ [FILES.trials]: trials! }, 'trials', ({ run }) => {
      run.deck = [{ card_id: 'Gone', upgraded: false }];
    });
    expect(linesOf(files)).toEqual([
      'trials: Card “Gone” is removed.',
      'trials: Card Energy Bolt is added.',
    ]);
  });

  it('for a result, which is then not shown', async () => {
    const files = edited(
      await frontierResult(),
      'frontierResult',
      ({ hero }) => (hero.race_id = 'imp'),
    );
    expect(linesOf(files)).toEqual([
      'frontierResult: It is discarded. Race “imp” is not in this version of the game.',
    ]);
    expect((await openFromTitle('frontier', storageHolding(files), null)).screen()).toBe(
      'stage_map',
    );
  });

  it('but is silent about a maximum that was only tuned', () => {
    const files = edited(scene('expedition-route'), 'run', ({ run_state }) => {
      run_state.party_state.heroes[0].max_health += 5;
    });
    expect(linesOf(files)).toEqual([]);
  });
});

/** Every kind of field that names content, wherever it is in a record. */
const ID_FIELD =
  /"((?:race|class|job|card|relic|item|event|stage|tower|skill)(?:_id|Id)":|relics":\[|(?:stars|upgrades)":\{)"\w+"/g;

it.each([
  'expedition-battle-wave',
  'expedition-reward',
  'expedition-event',
  'expedition-last-chapter',
  'frontier-battle-wave',
  'frontier-second-stage',
  'trials-victory',
])('no unknown id in %s goes unmentioned', (name) => {
  const stores = Object.entries(scene(name)).filter(([file]) => !file.endsWith('.backup'));
  let tried = 0;
  for (const [file, stored] of stores) {
    const lastOfEach = new Map([...stored.matchAll(ID_FIELD)].map((match) => [match[1], match]));
    for (const [field, { 0: found, index }] of lastOfEach) {
      const changed = `${stored.slice(0, index)}"${field}"unheard_of"${stored.slice(index + found.length)}`;
      expect(linesOf({ [file]: changed }).join(), `${file} ${field}`).toContain('“unheard_of”');
      tried += 1;
    }
  }
  expect(tried).toBeGreaterThan(0);
});
