import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH } from '../../src/content/rulesHash';
import { loadRun } from '../../src/flow/expedition/saves';
import { createBattle } from '../../src/rules/battle/simulation';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { legalChoices } from '../../src/rules/trials/run';
import { FILES, storeOf, type StoreName } from '../../src/save/files';
import { FORMATS } from '../../src/save/formats';
import { openingChanges } from '../../src/save/openingChanges';
import { importProgress, readProgress } from '../../src/save/progressFile';
import { createSettingsStore } from '../../src/save/settings';
import { decode, openSlot } from '../../src/save/slot';
import type { Files } from '../../src/save/storage';
import { wander } from '../support/expedition';
import { modeInput } from '../support/modes';
import { memoryStorage, storageHolding } from '../support/storage';
import { openFromTitle, type MenuButton, type OpenMode, type StoredScene } from './storedScene';

const RELEASES = 'tests/fixtures/releases';

/** These follow from the content's tables, which a release may tune. */
const DERIVED = ['max_health', 'required_exp'];

function recordOf(files: Files, store: StoreName) {
  const withoutDerived = (key: string, value: unknown) =>
    key === 'save_version' || DERIVED.includes(key) ? undefined : value;
  return JSON.parse(files[FILES[store]] ?? 'null', withoutDerived);
}

function expectEveryFileReadable(files: Files) {
  for (const [file, text] of Object.entries(files)) {
    expect(decode(FORMATS[storeOf(file)!], text), file).toMatchObject({ status: 'ok' });
  }
}

function expectPreferencesKept(files: Files) {
  const storage = storageHolding(files);
  expect(createSettingsStore(storage).get()).toMatchObject(recordOf(files, 'settings'));
  expect(openSlot(storage, FORMATS.hints).read()).toMatchObject({
    value: recordOf(files, 'hints'),
  });
}

function expectProgressKept(game: OpenMode, button: MenuButton, files: Files) {
  const { expedition, progress, run } = game.context();
  if (button === 'continue') {
    expect(expedition).toMatchObject(recordOf(files, 'run') ?? recordOf(files, 'runResult').run);
  }
  if (button === 'trials')
    expect({ run }).toMatchObject(recordOf(files, 'trials') ?? { run: null });
  if (button === 'frontier') {
    // Opening the map shows the unseen stars, and so clears them.
    const shown = game.screen() === 'stage_map' ? { unseen: null } : {};
    expect(progress).toMatchObject({ ...recordOf(files, 'frontier'), ...shown });
  }
}

/** A fight resumes where it stood. Under other rules it starts again, and the player is told. */
function expectFightKept(game: OpenMode, button: MenuButton, files: Files) {
  if (game.screen() === 'battle') {
    const journal = recordOf(files, button === 'frontier' ? 'frontierJournal' : 'journal');
    const { opening, commands, battle } = game.battle();
    if (journal.rules_hash !== RULES_HASH) expect(opening).toBe('otherRules');
    else
      expect({ commands, tick: battle.state.tick }).toEqual({
        commands: journal.commands,
        tick: journal.tick,
      });
  }
  const journal = recordOf(files, button === 'trials' ? 'trialsDuel' : 'jobDuel');
  if (game.screen() === 'duel' && journal) {
    if (journal.rules_hash !== RULES_HASH) expect(game.duel().wasRestarted).toBe(true);
    else expect(game.duel().commands).toEqual(journal.commands);
  }
}

/** Does one thing that a player could do on this screen. */
function playOn(game: OpenMode, button: MenuButton) {
  const screen = game.screen();
  const { expedition, run } = game.context();
  if (screen === 'battle') {
    const session = game.battle();
    session.send(session.battle.state.pick ? { type: 'pick', offer: 0 } : { type: 'callWave' });
    session.runTo(session.battle.state.tick + 5);
    session.setPaused(true);
  } else if (screen === 'duel') {
    if (!game.duel().summary()) game.duel().send({ type: 'endTurn' });
    else game.send({ type: button === 'trials' ? 'duel_over' : 'duel_done' });
  } else if (screen === 'stage_map') {
    const select = { type: 'select', stageId: Object.keys(CATALOGUE.stages)[0] };
    for (const event of [select, select, { type: 'start' }]) game.send(event);
  } else if (screen === 'class_select') game.send({ type: 'begin', classId: 'archer' });
  else if (screen === 'ladder') game.send({ type: 'fight' });
  else if (screen === 'stage_result') game.send({ type: 'exit' });
  else if (screen === 'trial_result') game.send({ type: 'again' });
  else if (screen === 'run_result') game.send({ type: 'new_run' });
  else if (button === 'trials')
    game.send({ type: 'choose', command: legalChoices(CATALOGUE, run)[0] });
  else game.send(legalCommands(CATALOGUE, expedition).at(-1));
}

async function expectToPlayOn(button: MenuButton, files: Files, screen: string) {
  const game = await openFromTitle(button, storageHolding(files), null);
  expect(game.screen() ?? 'main_menu').toBe(screen);
  if (screen === 'main_menu') return;
  expectProgressKept(game, button, files);
  expectFightKept(game, button, files);

  const standing = () => [game.screen(), game.context().expedition, game.storage.readAll()];
  const before = standing();
  playOn(game, button);
  expect(standing()).not.toEqual(before);
  game.close();
  expectEveryFileReadable(game.storage.readAll());
}

/** Scenes of one fight differ in their journals alone, so their run is walked once. */
const walkedRuns = new Set<string | undefined>();

/** Every battle on the way opens, and is then taken as won. */
function expectRunToReachItsEnd(files: Files) {
  let last = loadRun(modeInput(storageHolding(files)));
  if (!last || walkedRuns.has(files[FILES.run])) return;
  walkedRuns.add(files[FILES.run]);
  for (const { expedition, command, next } of wander('released', last)) {
    if (command.type === 'finishBattle')
      createBattle(CATALOGUE, battleSetupOf(CATALOGUE, expedition));
    last = next;
  }
  expect(last.run_state.pending).toEqual({ kind: 'run_result', defeat: null });
}

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const read = (path: string) => readFileSync(`${RELEASES}/${release}/storage/${path}`, 'utf8');

  it.each(readdirSync(`${RELEASES}/${release}/storage/scenes`))(
    'opens whole and plays on: %s',
    async (name) => {
      const { button, files, reopensOn }: StoredScene = JSON.parse(read(`scenes/${name}`));
      expectEveryFileReadable(files);
      expectPreferencesKept(files);
      expect(openingChanges(CATALOGUE, files)).toEqual([]);
      await expectToPlayOn(button, files, reopensOn);
      if (button === 'continue') expectRunToReachItsEnd(files);
    },
  );

  it.each(['export.json', 'crash-dump.json'])('imports with all three fights: %s', async (name) => {
    const reading = await readProgress(new Blob([read(name)]));
    const storage = memoryStorage();
    expect(reading.ok && importProgress(storage, reading.files)).toBe(true);
    const files = storage.readAll();
    expect(files).toEqual(JSON.parse(read('crash-dump.json')));
    await expectToPlayOn('continue', files, 'battle');
    await expectToPlayOn('frontier', files, 'battle');
    await expectToPlayOn('trials', files, 'duel');
  });
});
