import { battleSetupOf } from '../../rules/expedition/battles';
import { EXPEDITION_JOURNAL } from '../../save/battleJournal';
import { expeditionSetup, openingContext } from './expeditionSetup';

const CARRY_OUT_AND_SAVE = ['carryOut', 'saveRun'] as const;

/** A change that stays on its screen. */
const CHANGE = { guard: 'legal', actions: CARRY_OUT_AND_SAVE } as const;

const TO_RESULT = { target: '#expedition.node_result', actions: CARRY_OUT_AND_SAVE } as const;
const LEAVE_NODE = { guard: 'legal', ...TO_RESULT } as const;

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
        { guard: 'isDeparting', target: 'chapter_prep', actions: 'saveRun' },
        { guard: 'atPrep', target: 'chapter_prep' },
        { guard: 'atMap', target: 'world_map' },
        { guard: 'atBattle', target: 'battle' },
        { guard: 'atNodeResult', target: 'node_result' },
        { guard: 'atDuel', target: 'duel' },
        { guard: 'atJob', target: 'job_select' },
        { guard: 'atChapterEnd', target: 'chapter_result' },
        { guard: 'atCrossroads', target: 'crossroads' },
        { guard: 'atRunEnd', target: 'run_result' },
        { guard: 'atVillage', target: 'node_resolve.village' },
        { guard: 'atEvent', target: 'node_resolve.event' },
        { guard: 'atItem', target: 'node_resolve.item' },
        { guard: 'atDeed', target: 'battle_reward.deed' },
        { guard: 'atAnvil', target: 'battle_reward.anvil' },
        { guard: 'afterFight', target: 'battle_reward' },
        { target: 'node_resolve.recruit' },
      ],
    },
    chapter_prep: {
      meta: { screen: 'chapter_prep' },
      on: {
        setSeed: CHANGE,
        setDifficulty: CHANGE,
        setOaths: CHANGE,
        setHero: CHANGE,
        renameHero: CHANGE,
        placeHero: CHANGE,
        equip: CHANGE,
        unequip: CHANGE,
        march: { guard: 'legal', target: 'world_map', actions: CARRY_OUT_AND_SAVE },
      },
    },
    world_map: {
      meta: { screen: 'world_map' },
      on: {
        placeHero: CHANGE,
        equip: CHANGE,
        unequip: CHANGE,
        forgeCard: CHANGE,
        chooseNode: [
          { guard: 'toFight', target: 'battle', actions: CARRY_OUT_AND_SAVE },
          { guard: 'toVillage', target: 'node_resolve.village', actions: CARRY_OUT_AND_SAVE },
          { guard: 'toEvent', target: 'node_resolve.event', actions: CARRY_OUT_AND_SAVE },
          { guard: 'toItem', target: 'node_resolve.item', actions: CARRY_OUT_AND_SAVE },
        ],
        startTrial: { guard: 'legal', target: 'duel', actions: CARRY_OUT_AND_SAVE },
      },
    },
    node_resolve: {
      meta: { screen: 'node_resolve' },
      initial: 'village',
      states: {
        village: {
          on: {
            healHero: CHANGE,
            reviveHero: CHANGE,
            repairWagon: CHANGE,
            upgradeItem: CHANGE,
            upgradeCard: CHANGE,
            removeCard: CHANGE,
            buyItem: CHANGE,
            sellItem: CHANGE,
            buyModule: CHANGE,
            sellModule: CHANGE,
            buyPotion: CHANGE,
            equip: CHANGE,
            unequip: CHANGE,
            leaveVillage: LEAVE_NODE,
          },
        },
        event: {
          on: {
            chooseEvent: [
              { guard: 'toRecruit', target: 'recruit', actions: CARRY_OUT_AND_SAVE },
              { guard: 'toDuel', target: '#expedition.duel', actions: CARRY_OUT_AND_SAVE },
              { guard: 'toResult', ...TO_RESULT },
            ],
          },
        },
        item: { on: { claim: LEAVE_NODE } },
        recruit: { on: { recruit: LEAVE_NODE } },
      },
    },
    battle: {
      meta: { screen: 'battle' },
      invoke: {
        id: 'battle',
        src: 'battle',
        input: ({ context: { catalogue, rulesHash, expedition, storage } }) => ({
          catalogue,
          rulesHash,
          setup: battleSetupOf(catalogue, expedition),
          storage,
          journal: EXPEDITION_JOURNAL,
          resume: true,
        }),
        onDone: [
          { guard: 'atRunEnd', target: 'run_result' },
          { guard: 'atNodeResult', target: 'node_result' },
          { guard: 'atDeed', target: 'battle_reward.deed' },
          { guard: 'atAnvil', target: 'battle_reward.anvil' },
          { target: 'battle_reward.spoils' },
        ],
      },
      on: {
        // The outcome counts at once. The screen stays until the battle's last scene has played.
        battle_ended: [
          { guard: 'won', actions: CARRY_OUT_AND_SAVE },
          { guard: 'lost', actions: CARRY_OUT_AND_SAVE },
        ],
      },
    },
    battle_reward: {
      meta: { screen: 'battle_reward' },
      initial: 'spoils',
      states: {
        deed: {
          on: {
            chooseTrait: [
              { guard: 'toAnvil', target: 'anvil', actions: CARRY_OUT_AND_SAVE },
              { guard: 'legal', target: 'spoils', actions: CARRY_OUT_AND_SAVE },
            ],
          },
        },
        anvil: {
          on: {
            forgeCard: CHANGE,
            leaveAnvil: { guard: 'legal', target: 'spoils', actions: CARRY_OUT_AND_SAVE },
          },
        },
        spoils: {
          on: {
            keepPick: CHANGE,
            claim: [
              { guard: 'toRecruit', actions: CARRY_OUT_AND_SAVE },
              { guard: 'toResult', ...TO_RESULT },
            ],
            recruit: LEAVE_NODE,
          },
        },
      },
    },
    node_result: {
      meta: { screen: 'node_result' },
      on: {
        swapPotion: CHANGE,
        proceed: [
          { guard: 'toMap', target: 'world_map', actions: CARRY_OUT_AND_SAVE },
          { guard: 'toChapterEnd', target: 'chapter_result', actions: CARRY_OUT_AND_SAVE },
        ],
      },
    },
    duel: {
      meta: { screen: 'duel' },
      entry: 'openDuel',
      on: {
        duel_done: [
          { guard: 'toResult', ...TO_RESULT },
          { guard: 'won', target: 'job_select', actions: CARRY_OUT_AND_SAVE },
          { guard: 'lost', target: 'world_map', actions: CARRY_OUT_AND_SAVE },
        ],
      },
    },
    job_select: {
      meta: { screen: 'job_select' },
      on: { chooseJob: { guard: 'legal', target: 'world_map', actions: CARRY_OUT_AND_SAVE } },
    },
    chapter_result: {
      meta: { screen: 'chapter_result' },
      on: {
        proceed: [
          { guard: 'toNextChapter', target: 'chapter_prep', actions: CARRY_OUT_AND_SAVE },
          { guard: 'toCrossroads', target: 'crossroads', actions: CARRY_OUT_AND_SAVE },
          { guard: 'toRunEnd', target: 'run_result', actions: CARRY_OUT_AND_SAVE },
        ],
      },
    },
    crossroads: {
      meta: { screen: 'crossroads' },
      on: { takeRoad: { guard: 'legal', target: 'chapter_prep', actions: CARRY_OUT_AND_SAVE } },
    },
    run_result: {
      meta: { screen: 'run_result' },
      on: {
        walkOn: { guard: 'legal', target: 'crossroads', actions: CARRY_OUT_AND_SAVE },
        new_run: { target: 'chapter_prep', actions: 'startAfresh' },
      },
    },
    left: { type: 'final' },
  },
});
