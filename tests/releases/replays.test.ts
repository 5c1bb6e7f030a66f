import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { wholeReplayOf } from '../../src/flow/runLog';
import { WatchedBattle } from '../../src/play/replay/watchedBattle';
import { expeditionReplay, trialsReplay } from '../../src/replay/recording';
import { RELEASES } from '../../src/replay/releases/releases';
import { hashOf } from '../../src/rules/core/hash';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { legalChoices } from '../../src/rules/trials/run';
import { replayText } from '../../src/save/replayFile';
import { LANGUAGES } from '../../src/text/language';
import { loadTranslatorWith } from '../../src/text/translator';
import { CONTENT } from '../support/modes';
import { forged, hashFromFile, stepsOf, verdictOn } from '../support/replays';
import { storageHolding } from '../support/storage';
import { openFromTitle, type OpenMode, type StoredScene } from './storedScene';

const FIXTURES = 'tests/fixtures/releases';

/** The key of every phrase that lies anywhere in a value. */
function keysIn(value: unknown, keys: Set<string>) {
  if (typeof value !== 'object' || value === null) return;
  if ('key' in value && typeof value.key === 'string') keys.add(value.key);
  for (const inner of Object.values(value)) keysIn(inner, keys);
}

function watchBattle(step, keys: Set<string>) {
  const watched = new WatchedBattle(step);
  watched.setPace(8);
  for (let frame = 0; frame < step.ticks && !watched.panels.result(); frame += 1) {
    watched.advance(250);
    keysIn([watched.orders, watched.panels.hand()], keys);
  }
  expect(watched.scene.state.tick).toBe(step.ticks);
  expect(watched.panels.result()?.victory).toBe(step.victory);
}

function watchDuel(step, keys: Set<string>) {
  const reel = step.open(0);
  keysIn(
    step.moves.map(() => reel.advance()),
    keys,
  );
  expect(reel.scene().result).toBe(step.victory ? 'won' : 'lost');
}

const ONWARD = ['march', 'chooseNode', 'leaveVillage'];

/** Gives up the next fight, making whatever choices come before it. */
function loseRun(game: OpenMode, button: string) {
  for (let step = 0; step < 100 && !/^(run|trial)_result$/.test(game.screen()); step += 1) {
    const { expedition, run } = game.context();
    if (game.screen() === 'battle') {
      const battle = game.battle();
      battle.send({ type: 'giveUp' });
      battle.leave();
    } else if (game.screen() === 'duel') {
      game.duel().send({ type: 'concede' });
      game.send({ type: button === 'trials' ? 'duel_over' : 'duel_done' });
    } else if (game.screen() === 'ladder') game.send({ type: 'fight' });
    else if (button === 'trials')
      game.send({ type: 'choose', command: legalChoices(CONTENT.catalogue, run)[0] });
    else {
      const legal = legalCommands(CONTENT.catalogue, expedition);
      game.send(legal.find(({ type }) => ONWARD.includes(type)) ?? legal.at(-1));
    }
  }
}

describe.each(readdirSync(FIXTURES))('release %s', (release) => {
  const read = (path: string) => readFileSync(`${FIXTURES}/${release}/${path}`, 'utf8');
  const names = readdirSync(`${FIXTURES}/${release}/replays`);

  it('has a replay of every kind', () => {
    const kinds = names.map((name) => JSON.parse(read(`replays/${name}`)).kind);
    expect(new Set(kinds)).toEqual(new Set(['battle', 'expedition', 'stage', 'trials']));
  });

  it.each(names)('verifies %s, and shows it with words in every language', async (name) => {
    const text = read(`replays/${name}`);
    const { hash, rules_hash } = JSON.parse(text);
    const verdict = await verdictOn(text);
    expect(verdict).toMatchObject({ ok: true, hash });

    const keys = new Set<string>();
    for (const step of verdict.steps) keysIn([step.title, step.lines, step.place], keys);
    const [battle] = verdict.steps.filter(({ kind }) => kind === 'battle');
    if (battle) watchBattle(battle, keys);
    for (const duel of verdict.steps.filter(({ kind }) => kind === 'duel')) watchDuel(duel, keys);

    const { words } = await RELEASES.get(rules_hash)!();
    for (const language of LANGUAGES) {
      const { has } = await loadTranslatorWith(language, words[language] ?? words.en);
      expect([...keys].filter((key) => !has(key))).toEqual([]);
    }
  });

  async function openScene(name: string) {
    const { button, files }: StoredScene = JSON.parse(read(`storage/scenes/${name}.json`));
    return { button, game: await openFromTitle(button, storageHolding(files), null) };
  }

  async function replayOfLost(name: string) {
    const { button, game } = await openScene(name);
    loseRun(game, button);
    game.close();
    const { expedition, run, log } = (await openFromTitle(button, game.storage, null)).context();
    const replay = wholeReplayOf(CONTENT.rulesHash, log, (entries) =>
      expedition ? expeditionReplay(expedition, entries) : trialsReplay(run, entries),
    );
    return { replay, ending: hashOf(expedition ?? run) };
  }

  it.each(['expedition-battle-wave', 'expedition-village', 'trials-duel-turn', 'trials-rest'])(
    'keeps the whole replay of a run that is carried on from %s',
    async (name) => {
      const { replay, ending } = await replayOfLost(name);
      expect(await hashFromFile(replay)).toBe(ending);
    },
  );

  it('shows each part of such a run under its own rules, and refuses parts that do not join', async () => {
    const { replay } = await replayOfLost('trials-rest');
    if (!replay.earlier) return expect(replay.rules_hash).toBe(CONTENT.rulesHash);
    const rules = (await stepsOf(replay)).map(({ edition }) => edition.rulebook.hash);
    expect([rules[0], rules.at(-1)]).toEqual([replay.earlier.rules_hash, CONTENT.rulesHash]);
    const richer = forged(replayText(replay), ({ from }) => (from.max_hp += 1));
    expect(await verdictOn(richer)).toEqual({ ok: false, reason: 'wrong_shape' });
  });

  it('keeps the replay of the battle that a reward is for', async () => {
    const { last_battle } = (await openScene('expedition-reward')).game.context().log;
    expect(await hashFromFile(last_battle)).toBe(last_battle.hash);
  });
});

it.each([...RELEASES])('finds rules %s under their own hash', async (hash, load) => {
  expect((await load()).rulebook.hash).toBe(hash);
});
