import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playExpedition } from '../../src/bots/expedition/playExpedition';
import { playStage } from '../../src/bots/frontier/playStage';
import { playTrials } from '../../src/bots/trials/playTrials';
import { CATALOGUE } from '../../src/content/catalogue';
import { trialsEntriesOf } from '../../src/replay/recording';
import { HINTS_FORMAT } from '../../src/save/hints';
import { rebind } from '../../src/save/keyBindings';
import { exportProgress } from '../../src/save/progressFile';
import { createSettingsStore } from '../../src/save/settings';
import { openSlot } from '../../src/save/slot';
import type { Files } from '../../src/save/storage';
import { storageHolding } from '../support/storage';
import { openFromTitle, type MenuButton, type OpenMode, type StoredScene } from './storedScene';

const SEEDS = ['acorn', 'birch', 'cedar', 'daisy', 'elder', 'fern', 'gorse', 'hazel'];

type Scenes = Map<string, Omit<StoredScene, 'reopensOn'>>;

/** Keeps the storage under a name, the first time that the name comes up. */
type Keep = (name: string) => void;

function keeper(scenes: Scenes, mode: string, button: MenuButton, game: OpenMode): Keep {
  return (name) => {
    const scene = { screen: game.screen(), button, files: game.storage.readAll() };
    if (!scenes.has(`${mode}-${name}`)) scenes.set(`${mode}-${name}`, scene);
  };
}

/** The first seed's game that a bot wins. */
function firstWin<Played>(play: (seed: string) => Played, isWon: (played: Played) => boolean) {
  for (const seed of SEEDS) {
    const played = play(seed);
    if (isWon(played)) return { seed, played };
  }
  throw new Error('The skilled bot won on none of the seeds');
}

/** Storage with every setting changed, two keys rebound and some hints seen. */
function customisedStorage() {
  const storage = storageHolding({});
  const settings = createSettingsStore(storage);
  settings.change({ resolution: '1600x900', language: 'ko', reduced_motion: true });
  settings.change({ music: { volume: 0.35, muted: true }, effects: { volume: 0.5, muted: false } });
  settings.change({ keys: rebind(settings.get().keys, 'panUp', 'ArrowUp') });
  // Keys that a later release might want as the default of a new action.
  settings.change({ keys: rebind(rebind(settings.get().keys, 'pause', 'KeyP'), 'speed', 'KeyR') });
  openSlot(storage, HINTS_FORMAT).write({ seen: ['move', 'towers', 'start', 'cards'] });
  return storage;
}

function fightBattle(game: OpenMode, commands, keep: Keep): void {
  const session = game.battle();
  keep('battle-start');
  for (const [index, { tick, command }] of commands.entries()) {
    session.runTo(tick);
    if (session.battle.state.pick) keep('battle-pick');
    session.send(command);
    const isMidWave = session.battle.state.phase === 'waveRunning';
    if (isMidWave && index > commands.length / 2) keep('battle-wave');
  }
  session.runTo(Infinity);
  keep('battle-over');
  session.leave();
}

function fightDuel(game: OpenMode, commands, keep: Keep): void {
  keep('duel-start');
  for (const [index, { command }] of commands.entries()) {
    if (index > commands.length / 2) keep('duel-turn');
    game.duel().send(command);
  }
  keep('duel-over');
}

async function recordExpedition(scenes: Scenes): Promise<void> {
  const { seed, played } = firstWin(
    (seed) => playExpedition(CATALOGUE, { seed, bot: 'skilled', difficulty: 'easy' }),
    ({ won }) => won,
  );
  const game = await openFromTitle('new_expedition', customisedStorage(), seed);
  const keep = keeper(scenes, 'expedition', 'continue', game);
  const run = () => game.context().expedition.run_state;
  const heroId = run().party_state.heroes[0].hero_id;
  game.send({ type: 'renameHero', heroId, name: '용사 Zoë' });
  keep('first-prep');
  for (const { command, battle, duel } of played.log) {
    if (battle) fightBattle(game, battle, keep);
    else if (duel) {
      fightDuel(game, duel, keep);
      game.send({ type: 'duel_done' });
    } else game.send(command);

    const { pending, chapter_index } = run();
    if (pending.kind === 'prep' && chapter_index === 0) continue;
    if (!['battle', 'trial', 'event_duel'].includes(pending.kind)) keep(pending.kind);
    if (pending.kind === 'village' && command.type !== 'chooseNode') keep('village-spent');
    if (pending.kind === 'route' && chapter_index === 2) keep('last-chapter');
  }
  if (game.screen() !== 'run_result') throw new Error('The machine did not follow the bot');
}

/** The stops that the winning run may not have come by. */
async function recordExpeditionStops(scenes: Scenes): Promise<void> {
  const stops = ['item', 'village', 'event', 'recruit'];
  for (const seed of SEEDS) {
    if (stops.every((stop) => scenes.has(`expedition-${stop}`))) return;
    const game = await openFromTitle('new_expedition', customisedStorage(), seed);
    const keep = keeper(scenes, 'expedition', 'continue', game);
    const { log } = playExpedition(CATALOGUE, { seed, bot: 'random', difficulty: 'easy' });
    for (const { command, battle, duel } of log) {
      if (duel) break;
      if (battle) fightBattle(game, battle, keep);
      else game.send(command);
      const { kind } = game.context().expedition.run_state.pending;
      if (stops.includes(kind)) keep(kind);
    }
  }
}

async function recordExpeditionDefeat(scenes: Scenes): Promise<void> {
  const game = await openFromTitle('new_expedition', customisedStorage(), 'acorn');
  const { log } = playExpedition(CATALOGUE, { seed: 'acorn', bot: 'idle', difficulty: 'hard' });
  for (const { command, battle } of log) {
    if (battle) fightBattle(game, battle, () => {});
    else game.send(command);
  }
  keeper(scenes, 'expedition', 'continue', game)('defeat');
}

async function recordFrontier(scenes: Scenes): Promise<void> {
  const [stageId, nextStageId] = Object.keys(CATALOGUE.stages) as [string, string];
  const hero = { race_id: 'elf', class_id: 'archer' };
  const { seed, played } = firstWin(
    (seed) => playStage(CATALOGUE, { stageId, seed, hero, bot: 'skilled', difficulty: 'normal' }),
    ({ stars }) => stars > 0,
  );
  const game = await openFromTitle('frontier', customisedStorage(), seed);
  const keep = keeper(scenes, 'frontier', 'frontier', game);
  function choose(panel: string, command): void {
    for (const event of [{ type: panel }, { type: 'choose', command }, { type: 'close' }]) {
      game.send(event);
    }
  }
  function enter(id: string): void {
    const select = { type: 'select', stageId: id };
    for (const event of [select, select, { type: 'start' }]) game.send(event);
  }

  choose('open_hero', { type: 'chooseHero', hero });
  keep('first-map');
  enter(stageId);
  fightBattle(game, played.log, keep);
  keep('victory');
  game.send({ type: 'exit' });
  choose('open_upgrades', {
    type: 'buyUpgrade',
    upgradeId: Object.keys(CATALOGUE.starUpgrades)[0],
  });
  keep('map');
  enter(nextStageId);
  game.battle().send({ type: 'callWave' });
  game.battle().runTo(200);
  keep('second-stage');
  game.battle().send({ type: 'giveUp' });
  game.battle().leave();
  keep('defeat');
}

async function recordClimb(scenes: Scenes, { seed, classId, log, won }): Promise<void> {
  const game = await openFromTitle('trials', customisedStorage(), seed);
  const keep = keeper(scenes, 'trials', 'trials', game);
  keep('class_select');
  game.send({ type: 'begin', classId });
  for (const entry of trialsEntriesOf(log)) {
    const isFirstDuel = game.context().run.duels_won === 0;
    if (!isFirstDuel) keep(game.screen());
    if ('choice' in entry) game.send({ type: 'choose', command: entry.choice });
    else {
      game.send({ type: 'fight' });
      fightDuel(game, entry.duel, isFirstDuel ? () => {} : keep);
      game.send({ type: 'duel_over' });
    }
  }
  keep(won ? 'victory' : 'defeat');
}

async function recordTrials(scenes: Scenes): Promise<void> {
  const climb = (seed, bot) => playTrials(CATALOGUE, { seed, bot, classId: 'magician' });
  const { played } = firstWin(
    (seed) => climb(seed, 'skilled'),
    ({ won }) => won,
  );
  await recordClimb(scenes, played);
  await recordClimb(scenes, climb('acorn', 'idle'));
}

async function screenOnReopening(button: MenuButton, files: Files): Promise<string> {
  const game = await openFromTitle(button, storageHolding(files), null);
  // With no run to continue, the mode ends at once.
  const screen = game.screen() ?? 'main_menu';
  game.close();
  return screen;
}

/**
 * Has bots play every mode through the real machines, and writes the whole storage as it stands
 * on each screen into `folder/scenes`. Beside that go an export and a crash dump, taken with a
 * fight under way in every mode.
 */
export async function recordStorage(folder: string): Promise<void> {
  const scenes: Scenes = new Map();
  await recordExpedition(scenes);
  await recordExpeditionStops(scenes);
  await recordExpeditionDefeat(scenes);
  await recordFrontier(scenes);
  await recordTrials(scenes);

  mkdirSync(join(folder, 'scenes'), { recursive: true });
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  for (const [name, { screen, button, files }] of scenes) {
    const reopensOn = await screenOnReopening(button, files);
    write(`scenes/${name}.json`, `${JSON.stringify({ screen, button, reopensOn, files })}\n`);
  }

  const fights = ['expedition-battle-wave', 'frontier-second-stage', 'trials-duel-turn'];
  const everything = Object.assign({}, ...fights.map((name) => scenes.get(name)!.files));
  write('export.json', exportProgress(storageHolding(everything)));
  write('crash-dump.json', JSON.stringify(storageHolding(everything).readAll(), null, 2));
}
