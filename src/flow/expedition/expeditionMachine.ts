import { CATALOGUE } from '../../content/catalogue';
import { battleSetupOf } from '../../rules/expedition/battles';
import { EXPEDITION_JOURNAL } from '../../save/battleJournal';
import { expeditionSetup, openingContext } from './expeditionSetup';

const CONFIRM = ['carryOut', 'saveRun'] as const;
const END_RUN = ['eraseRun', 'carryOut'] as const;

/** A change that a reload undoes, since the choice it belongs to is still open. */
const UNCONFIRMED = { guard: 'legal', actions: 'carryOut' } as const;
const CONFIRMED = { guard: 'legal', actions: CONFIRM } as const;

const RESOLVE_NODE = [
  { guard: 'toRecruit', actions: CONFIRM },
  { guard: 'toResult', target: 'node_result', actions: CONFIRM },
] as const;
const LEAVE_NODE = { guard: 'legal', target: 'node_result', actions: CONFIRM } as const;

/** The Expedition: the rules say what is pending, and this turns it into screens and save points. */
export const expeditionMachine = expeditionSetup.createMachine({
  id: 'expedition',
  context: openingContext,
  initial: 'opening',
  on: { suspend: '.left' },
  states: {
    opening: {
      always: [
        { guard: 'noSave', target: 'left' },
        { guard: 'atPrep', target: 'chapter_prep' },
        { guard: 'atMap', target: 'world_map' },
        { guard: 'atBattle', target: 'battle' },
        { guard: 'atNodeResult', target: 'node_result' },
        { guard: 'atTrial', target: 'duel' },
        { guard: 'atJob', target: 'job_select' },
        { guard: 'atChapterEnd', target: 'chapter_result' },
        { guard: 'afterFight', target: 'battle_reward' },
        { target: 'node_resolve' },
      ],
    },
    chapter_prep: {
      meta: { screen: 'chapter_prep' },
      on: {
        setSeed: UNCONFIRMED,
        setDifficulty: UNCONFIRMED,
        setHero: UNCONFIRMED,
        renameHero: UNCONFIRMED,
        placeHero: UNCONFIRMED,
        equip: UNCONFIRMED,
        unequip: UNCONFIRMED,
        march: { guard: 'legal', target: 'world_map', actions: CONFIRM },
      },
    },
    world_map: {
      meta: { screen: 'world_map' },
      on: {
        placeHero: CONFIRMED,
        equip: CONFIRMED,
        unequip: CONFIRMED,
        chooseNode: [
          { guard: 'toFight', target: 'battle', actions: CONFIRM },
          { guard: 'toStop', target: 'node_resolve', actions: CONFIRM },
        ],
        startTrial: { guard: 'legal', target: 'duel', actions: CONFIRM },
      },
    },
    node_resolve: {
      meta: { screen: 'node_resolve' },
      on: {
        healHero: UNCONFIRMED,
        reviveHero: UNCONFIRMED,
        repairWagon: UNCONFIRMED,
        upgradeItem: UNCONFIRMED,
        upgradeCard: UNCONFIRMED,
        removeCard: UNCONFIRMED,
        buyItem: UNCONFIRMED,
        sellItem: UNCONFIRMED,
        equip: UNCONFIRMED,
        unequip: UNCONFIRMED,
        leaveVillage: LEAVE_NODE,
        claim: LEAVE_NODE,
        chooseEvent: RESOLVE_NODE,
        recruit: LEAVE_NODE,
      },
    },
    battle: {
      meta: { screen: 'battle' },
      invoke: {
        id: 'battle',
        src: 'battle',
        input: ({ context: { expedition, storage } }) => ({
          setup: battleSetupOf(CATALOGUE, expedition),
          storage,
          journal: EXPEDITION_JOURNAL,
          resume: true,
        }),
        onDone: [{ guard: 'atRunEnd', target: 'run_result' }, { target: 'battle_reward' }],
      },
      on: {
        // The outcome counts at once. The screen stays until the battle's last scene has played.
        battle_ended: [
          { guard: 'won', actions: CONFIRM },
          { guard: 'lost', actions: END_RUN },
        ],
      },
    },
    battle_reward: {
      meta: { screen: 'battle_reward' },
      on: { claim: RESOLVE_NODE, recruit: LEAVE_NODE },
    },
    node_result: {
      meta: { screen: 'node_result' },
      on: {
        proceed: [
          { guard: 'toMap', target: 'world_map', actions: CONFIRM },
          { guard: 'toChapterEnd', target: 'chapter_result', actions: CONFIRM },
        ],
      },
    },
    duel: {
      meta: { screen: 'duel' },
      entry: 'openDuel',
      on: {
        duel_done: [
          { guard: 'won', target: 'job_select', actions: CONFIRM },
          { guard: 'lost', target: 'world_map', actions: CONFIRM },
        ],
      },
    },
    job_select: {
      meta: { screen: 'job_select' },
      on: { chooseJob: { guard: 'legal', target: 'world_map', actions: CONFIRM } },
    },
    chapter_result: {
      meta: { screen: 'chapter_result' },
      on: {
        proceed: [
          { guard: 'toNextChapter', target: 'chapter_prep', actions: CONFIRM },
          { guard: 'toRunEnd', target: 'run_result', actions: END_RUN },
        ],
      },
    },
    run_result: {
      meta: { screen: 'run_result' },
      on: { new_run: { target: 'chapter_prep', actions: 'startAfresh' } },
    },
    left: { type: 'final' },
  },
});
