import { describe, expect, it } from 'vitest';
import { assign, createMachine } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { frontierMachine } from '../../src/flow/frontier/frontierMachine';
import { screenOf } from '../../src/flow/screens';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { DIFFICULTIES } from '../../src/rules/core/difficulty';
import { pickOne, rollChance, streamOf } from '../../src/rules/core/random';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { duelSetupOf } from '../../src/rules/trials/ladder';
import { legalChoices } from '../../src/rules/trials/run';
import { battleEnd, reach } from '../support/expedition';
import { STAGE_IDS } from '../support/frontier';
import { openMode } from '../support/modes';
import { memoryStorage, reloaded } from '../support/storage';

/** A walk goes on past its steps until a run has ended, but no further than this. */
const MOST_STEPS = 300;
const BATTLE_DONE = { type: 'xstate.done.actor.battle' };
const NO_FIGHT = createMachine({});
const anyBattle = reach('battle');

const typed = (...types: string[]) => types.map((type) => ({ type }));
const battleEnded = (run, changes) => ({
  type: 'battle_ended',
  summary: battleEnd(run, changes).summary,
  commands: [],
});
const verdict = (victory: boolean) => ({ victory, reason: victory ? null : 'gave_up' });

/** Each mode with its fights left out, what a player may do in it, and what must be kept of that. */
const MODES = {
  expedition: {
    machine: expeditionMachine.provide({ actors: { battle: NO_FIGHT } }),
    steps: 60,
    kept: ({ expedition, log }) => [expedition, log],
    moves({ value, context: { expedition } }) {
      if (value === 'battle') {
        const changes = {
          ...verdict(expedition.run_state.history.battles_won < 2),
          gold: 400,
          core_health: 300,
        };
        return [[battleEnded(expedition, changes), BATTLE_DONE]];
      }
      if (value === 'run_result') return [typed('new_run', 'march')];
      const heroId = 'hero_2';
      return [
        ...legalCommands(CATALOGUE, expedition),
        { type: 'renameHero', heroId, name: 'Ada' },
        { type: 'setHero', heroId, raceId: 'elf', classId: 'assassin' },
        { type: 'setDifficulty', difficulty: 'hard' },
        { type: 'placeHero', heroId, spot: 5 },
        { type: 'unequip', heroId, slot: 'BOOTS' },
      ].map((event) => [event]);
    },
    first: [{ type: 'setSeed', seed: 'typed' }],
  },
  frontier: {
    machine: frontierMachine.provide({ actors: { battleMachine: NO_FIGHT } }),
    steps: 50,
    kept: ({ progress, result, log }) => [progress, result, log],
    moves({ value }, random) {
      if (value === 'battle') {
        return [[battleEnded(anyBattle, verdict(rollChance(random, 60))), BATTLE_DONE]];
      }
      if (value.result) return [typed('retry'), typed('exit')];
      const select = { type: 'select', stageId: pickOne(random, STAGE_IDS.slice(0, 2)) };
      const difficulty = pickOne(random, DIFFICULTIES);
      const upgradeId = pickOne(random, Object.keys(CATALOGUE.starUpgrades));
      const hero = { race_id: 'elf', class_id: pickOne(random, Object.keys(CATALOGUE.skillSets)) };
      const choosing = (open: string, command) => [
        ...typed('close', open),
        { type: 'choose', command },
      ];
      return [
        [{ type: 'close' }, select, select, { type: 'set_difficulty', difficulty }],
        [{ type: 'close' }, select, select, { type: 'start' }],
        choosing('open_hero', { type: 'chooseHero', hero }),
        choosing('open_upgrades', { type: 'buyUpgrade', upgradeId }),
        choosing('open_upgrades', { type: 'resetUpgrades' }),
      ];
    },
    first: [],
  },
  trials: {
    machine: trialsMachine.provide({
      actions: {
        openDuel: assign(({ context }) => {
          const won = context.run.duels_won < 3 + context.run.seed.length;
          const summary = { won, hp: won ? context.run.hp - 1 : 0, turns: 1, potions: [] };
          return {
            session: {
              summary: () => summary,
              commands: [],
              setup: duelSetupOf(CATALOGUE, context.run),
            },
          };
        }),
      },
    }),
    steps: 40,
    kept: ({ run, log }) => [run, run && log],
    moves({ value, context: { run } }) {
      if (value === 'class_select') return [[{ type: 'begin', classId: 'archer' }]];
      if (value === 'ladder') {
        const [way] = legalChoices(CATALOGUE, run).filter(({ type }) => type === 'chooseWay');
        return [
          [...(way ? [{ type: 'choose', command: way }] : []), ...typed('fight', 'duel_over')],
        ];
      }
      if (value === 'trial_result') return [typed('again')];
      return legalChoices(CATALOGUE, run).map((command) => [{ type: 'choose', command }]);
    },
    first: [],
  },
};

describe.each(Object.entries(MODES))('in %s', (name, { machine, steps, kept, moves, first }) => {
  it.each(['a', 'longer seed'])(
    'a reload after any change loses none of it: %s',
    (seed) => {
      const random = streamOf(seed, 'walk');
      const storage = memoryStorage();
      const flow = openMode(machine, storage, { seed, resume: false });
      const endings = [];
      flow.on('run_ended', (event) => endings.push(event));
      for (const event of first) flow.send(event);

      let results = 0;
      for (let step = 0; step < (endings.length > 0 ? steps : MOST_STEPS); step += 1) {
        const before = screenOf(flow.getSnapshot());
        // By kind first, so that a village's many wares do not keep the party there for good.
        const all = moves(flow.getSnapshot(), random);
        const kind = pickOne(random, [...new Set(all.map((move) => move.at(-1).type))]);
        const move = pickOne(
          random,
          all.filter((each) => each.at(-1).type === kind),
        );
        for (const event of move) flow.send(event);

        const live = flow.getSnapshot();
        const again = openMode(machine, reloaded(storage), { seed });
        expect(screenOf(again.getSnapshot())).toBe(screenOf(live));
        expect(kept(again.getSnapshot().context)).toEqual(kept(live.context));
        const isResult = /^(run|stage|trial)_result$/.test(screenOf(live));
        if (isResult && screenOf(live) !== before) results += 1;
      }
      expect(endings).toHaveLength(results);
      expect(new Set(endings.map(({ mode }) => mode))).toEqual(new Set([name]));
    },
    30_000,
  );
});
