import isEqual from 'fast-deep-equal';
import { expect, it } from 'vitest';
import { assign, createActor, createMachine } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { CATALOGUE } from '../../src/content/catalogue';
import { chartOf, descendants } from '../../src/flow/chart';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { loadRun, saveRun } from '../../src/flow/expedition/saves';
import { screenOf } from '../../src/flow/screens';
import { canWalkOn } from '../../src/rules/expedition/endless/crossroads';
import { invitedHeroes } from '../../src/rules/expedition/jobs';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { battleEnd, edited, reach } from '../support/expedition';
import { atEventOf } from '../support/events';
import { memoryStorage } from '../support/storage';
import { modeInput } from '../support/modes';

const BATTLE_DONE = 'xstate.done.actor.battle';

/** Every move between two screens, and what it does to the save. */
const ROUTES = {
  'chapter_prep march world_map': 'saves',
  'world_map chooseNode battle': 'saves',
  'world_map chooseNode village': 'saves',
  'world_map chooseNode event': 'saves',
  'world_map chooseNode item': 'saves',
  'world_map startTrial duel': 'saves',
  'village leaveVillage node_result': 'saves',
  'item claim node_result': 'saves',
  'event chooseEvent recruit': 'saves',
  'event chooseEvent node_result': 'saves',
  'event chooseEvent duel': 'saves',
  'duel duel_done node_result': 'saves',
  'recruit recruit node_result': 'saves',
  [`battle ${BATTLE_DONE} deed`]: 'keeps',
  [`battle ${BATTLE_DONE} spoils`]: 'keeps',
  [`battle ${BATTLE_DONE} node_result`]: 'keeps',
  [`battle ${BATTLE_DONE} run_result`]: 'keeps',
  [`battle ${BATTLE_DONE} anvil`]: 'keeps',
  'deed chooseTrait anvil': 'saves',
  'deed chooseTrait spoils': 'saves',
  'anvil leaveAnvil spoils': 'saves',
  'spoils claim node_result': 'saves',
  'spoils recruit node_result': 'saves',
  'node_result proceed world_map': 'saves',
  'node_result proceed chapter_result': 'saves',
  'duel duel_done job_select': 'saves',
  'duel duel_done world_map': 'saves',
  'job_select chooseJob world_map': 'saves',
  'chapter_result proceed chapter_prep': 'saves',
  'chapter_result proceed run_result': 'erases',
  'run_result new_run chapter_prep': 'keeps',
  'run_result walkOn crossroads': 'saves',
  'crossroads takeRoad chapter_prep': 'saves',
  'chapter_result proceed crossroads': 'saves',
};

/** The innermost state's name. */
const nameOf = (value) => value.node_resolve ?? value.battle_reward ?? value;

/** The chart with its fights left out. Only the first hero ever wins a trial. */
const machine = expeditionMachine.provide({
  actors: { battle: createMachine({}) },
  actions: {
    openDuel: assign(({ context }) => ({
      duel: {
        summary: () => ({
          won: context.expedition.run_state.pending.hero_id === 'hero_1',
          hp: 1,
          potions: [],
        }),
      },
    })),
  },
});

/** A victory that leaves the party in need of every service and ready for its trials. */
function costlyVictory(expedition) {
  const sword = { item_id: 'iron_sword', upgrade_level: 0, paid: 50 };
  const heroes = battleEnd(expedition).summary.heroes.map((hero, index) => ({
    ...hero,
    level: 10,
    current_health: index === 2 ? 0 : 1,
    is_dead: index === 2,
    equipment: { ...hero.equipment, WEAPON: sword },
  }));
  const deeds = expedition.run_state.chapter_index === 0 ? [{ slain: 500 }] : [];
  // Each chapter completes another way of one card, so the anvil follows a deed and also comes alone.
  const forging = [[{ kills: 99, crowd: expedition.run_state.chapter_index > 0 ? 99 : 0 }]];
  return battleEnd(expedition, { heroes, deeds, forging, gold: 999, core_health: 50 }).summary;
}

function eventsAt({ value, context: { expedition } }) {
  const { pending, chapter_index } = expedition.run_state;
  // The endless road is followed as far as its second chapter.
  if (value === 'left' || chapter_index > CATALOGUE.chapters.length) return [];
  if (value === 'battle') {
    if (pending.kind !== 'battle') return [{ type: BATTLE_DONE }];
    const defeat = battleEnd(expedition, { victory: false, reason: 'gave_up' }).summary;
    return [costlyVictory(expedition), defeat].map((summary) => ({
      type: 'battle_ended',
      summary,
      commands: [],
    }));
  }
  // The last of a type takes gold over a revival and turns recruits away, which keeps both in play.
  const legal = legalCommands(CATALOGUE, expedition);
  const branches = (command) =>
    chapter_index === 0 && ['chooseNode', 'chooseEvent', 'startTrial'].includes(command.type);
  const commands = legal.filter(
    (command) =>
      branches(command) || command === legal.findLast(({ type }) => type === command.type),
  );
  const heroId = 'hero_1';
  const arranging = [
    { type: 'placeHero', heroId, spot: 5 },
    { type: 'unequip', heroId, slot: 'WEAPON' },
  ];
  const others = {
    chapter_prep: [
      ...arranging,
      { type: 'setSeed', seed: 'other' },
      { type: 'setDifficulty', difficulty: 'hard' },
      { type: 'setOaths', oaths: ['vigil'] },
      { type: 'setHero', heroId, raceId: 'elf', classId: 'assassin' },
      { type: 'renameHero', heroId, name: 'Ada' },
    ],
    world_map: arranging,
    village: arranging,
    node_result: expedition.run_state.spare_potion ? [{ type: 'swapPotion', pocket: 0 }] : [],
    duel: [{ type: 'duel_done' }],
    run_result: [{ type: 'new_run' }, ...(canWalkOn(expedition) ? [{ type: 'walkOn' }] : [])],
  };
  return [...commands, ...(others[nameOf(value)] ?? []), { type: 'suspend' }];
}

function placeOf({ value, context: { expedition } }) {
  const { pending, chapter_index } = expedition.run_state;
  const hasNoPlace = value === 'left' || value === 'run_result';
  const place = [
    pending.kind,
    pending.hero_id,
    value === 'world_map' &&
      chapter_index === 0 &&
      invitedHeroes(CATALOGUE, expedition)[0]?.hero_id,
    chapter_index,
    expedition.chapter_state.current_node_id,
  ];
  return hasNoPlace ? `${value} ${canWalkOn(expedition)}` : [nameOf(value), ...place].join();
}

const taken = new Set();

function start(options) {
  const inspect = (seen) =>
    seen.type === '@xstate.microstep' && seen._transitions.forEach((each) => taken.add(each));
  return createActor(machine, { ...options, inspect }).start();
}

/** Sends one event from one state, over a save that tells an untouched slot from a written one. */
function step({ value, context }, event, earlier) {
  const storage = memoryStorage();
  saveRun(storage, earlier);
  const actor = start({
    snapshot: machine.resolveState({ value, context: { ...context, storage } }),
  });
  actor.send(event);
  const next = actor.getSnapshot();
  const saved = loadRun(modeInput(storage));
  let effect = saved ? 'saves' : 'erases';
  if (saved?.run_state.seed === earlier.run_state.seed) effect = 'keeps';
  const isChanged = !isEqual(next.context.expedition, context.expedition);
  return { from: nameOf(value), isChanged, type: event.type, next, storage, saved, effect };
}

const meetsRecruits = reach(
  'event',
  ({ run_state }) =>
    run_state.chapter_index === 0 && run_state.pending.event_id === 'wandering_hero',
);
const earlier = { ...meetsRecruits, run_state: { ...meetsRecruits.run_state, seed: 'earlier' } };
const input = modeInput(memoryStorage(), { seed: meetsRecruits.run_state.seed, resume: false });
const states = getShortestPaths(machine, {
  input,
  events: eventsAt,
  serializeState: placeOf,
  serializeEvent: JSON.stringify,
}).map(({ state }) => state);
const atEvent = states.find(({ value }) => nameOf(value) === 'event');
const challenged = {
  ...atEvent.context,
  expedition: atEventOf('boar_joust', atEvent.context.expedition),
};
const challenge = machine.resolveState({ value: atEvent.value, context: challenged });
states.push(challenge, step(challenge, { type: 'chooseEvent', choiceId: 'enter' }, earlier).next);
const onJobTrial = states.find(
  ({ context }) => context.expedition.run_state.pending.kind === 'trial',
);
const lostDuel = { summary: () => ({ won: false }) };
states.push(
  machine.resolveState({ value: 'duel', context: { ...onJobTrial.context, duel: lostDuel } }),
);
// The search keeps the last state at each place, which at the anvil has nothing left to forge.
const atDeed = states.find(({ value }) => nameOf(value) === 'deed');
states.push(step(atDeed, { type: 'chooseTrait', traitId: null }, earlier).next);
const atSpoils = states.find(({ value }) => nameOf(value) === 'spoils');
const atResult = states.find(({ value }) => value === 'node_result');
const withChoices = edited(atSpoils.context.expedition, ({ run_state }) => {
  run_state.pending.picks = [{ kind: 'card', card_id: 'Barrage', hero_id: null }];
});
const withFullBelt = edited(atResult.context.expedition, ({ run_state }) => {
  [run_state.spare_potion, ...run_state.potions] = Object.keys(CATALOGUE.potions).slice(0, 4);
});
for (const [{ value, context }, expedition] of [
  [atSpoils, withChoices],
  [atResult, withFullBelt],
]) {
  states.push(machine.resolveState({ value, context: { ...context, expedition } }));
}
const steps = states.flatMap((state) =>
  eventsAt(state).map((event) => step(state, event, earlier)),
);
const resumed = steps
  .filter(({ effect }) => effect !== 'keeps')
  .map((each) => ({
    ...each,
    again: start({ input: modeInput(each.storage, { seed: null, resume: true }) }).getSnapshot(),
  }));
const withoutSave = start({
  input: modeInput(memoryStorage(), { seed: null, resume: true }),
}).getSnapshot();

it('reaches every state, and each shows the screen of its name', () => {
  const keys = descendants(chartOf(machine).root).map(({ key }) => key);
  expect(
    new Set([
      'opening',
      'node_resolve',
      'battle_reward',
      ...states.map(({ value }) => nameOf(value)),
    ]),
  ).toEqual(new Set(keys));
  expect(
    states.filter((state) => state.value !== 'left' && !state.matches(screenOf(state))),
  ).toEqual([]);
});

it('names the stop that the rules are waiting at', () => {
  const stops = states.filter((state) => state.matches('node_resolve'));
  expect(stops.map(({ value }) => nameOf(value))).toEqual(
    stops.map(({ context }) => context.expedition.run_state.pending.kind),
  );
});

it('takes every transition', () => {
  const nodes = [machine.root, ...getStateNodes(machine)];
  const all = nodes.flatMap((node) => [...node.transitions.values(), node.always ?? []].flat());
  // Links and the daily road are in departures.test.ts.
  const missed = all.filter((each) => !taken.has(each) && each.guard !== 'isDeparting');
  expect(
    missed.map(({ source, eventType, guard }) => `${source.key} ${eventType} ${guard}`),
  ).toEqual([]);
});

it('moves between screens only by the designed routes, saving where they say', () => {
  const moves = steps.filter(
    ({ from, next }) => nameOf(next.value) !== from && next.value !== 'left',
  );
  const seen = moves.map(
    ({ from, type, next, effect }) => `${from} ${type} ${nameOf(next.value)}: ${effect}`,
  );
  expect(new Set(seen)).toEqual(new Set(Object.entries(ROUTES).map((route) => route.join(': '))));
});

it('saves every change, but for a new run that the player has not touched yet', () => {
  const unsaved = steps.filter(({ isChanged, effect }) => isChanged && effect === 'keeps');
  expect(new Set(unsaved.map(({ type }) => type))).toEqual(new Set(['new_run']));
});

it('leaves only the result, its log and what is bound for the Hall in storage once a run has ended', () => {
  const ended = steps.filter(({ effect }) => effect === 'erases');
  expect(ended.length).toBeGreaterThan(0);
  for (const { storage } of ended) {
    const files = Object.keys(storage.readAll()).filter((file) => !/^(hall|legends)/.test(file));
    expect(files).toEqual(['run_result_v1.json', 'run_log_v1.json']);
  }
});

it('continues from every save point exactly where it stood, and an ended battle at what follows it', () => {
  for (const { next, again, type } of resumed) {
    const { kind } = next.context.expedition.run_state.pending;
    const step = { reward: 'spoils', deed: 'deed', anvil: 'anvil' }[kind];
    const afterBattle = step ? { battle_reward: step } : kind;
    expect(again.value).toEqual(type === 'battle_ended' ? afterBattle : next.value);
    expect(again.context.expedition).toEqual(next.context.expedition);
  }
});

it('goes back to the menu when there is nothing to continue', () => {
  expect(withoutSave.status).toBe('done');
});
