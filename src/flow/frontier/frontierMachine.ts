import { battleInputOf, frontierSetup, openFrontier } from './frontierSetup';

/** A change that stays on its screen. */
const CHANGE = { guard: 'legal', actions: ['carryOut', 'saveProgress'] } as const;
const CHOOSING = { choose: CHANGE, close: 'browsing' } as const;

const TO_BATTLE = {
  guard: 'legal',
  target: '#frontier.battle',
  // A retry reads from the result how the stage was played.
  actions: ['carryOut', 'forgetResult', 'saveProgress'],
} as const;

/** Frontier: the stage map, a battle, its result, and back. */
export const frontierMachine = frontierSetup.createMachine({
  id: 'frontier',
  context: ({ input }) => openFrontier(input),
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'isInMidBattle', target: 'battle' },
        { guard: 'isVictory', target: 'result.victory' },
        { guard: 'isDefeat', target: 'result.defeat' },
        { guard: 'hasUnseenStars', target: 'stage_map', actions: ['takeReveal', 'saveProgress'] },
        { target: 'stage_map' },
      ],
    },
    stage_map: {
      meta: { screen: 'stage_map' },
      exit: 'forgetReveal',
      initial: 'browsing',
      states: {
        browsing: {
          on: {
            select: [
              { guard: 'isSelected', target: 'briefing' },
              { guard: 'isUnlocked', actions: 'selectStage' },
            ],
            open_hero: 'hero',
            open_upgrades: 'upgrades',
            back: '#frontier.left',
          },
        },
        briefing: {
          on: { set_difficulty: CHANGE, start: TO_BATTLE, close: 'browsing' },
        },
        hero: { on: CHOOSING },
        upgrades: { on: CHOOSING },
      },
    },
    battle: {
      meta: { screen: 'battle' },
      invoke: {
        id: 'battle',
        src: 'battleMachine',
        input: ({ context }) => battleInputOf(context),
        onDone: [{ guard: 'isVictory', target: 'result.victory' }, { target: 'result.defeat' }],
      },
      on: {
        battle_ended: { actions: ['takeResult', 'carryOut', 'saveProgress'] },
        suspend: 'left',
      },
    },
    result: {
      meta: { screen: 'stage_result' },
      initial: 'defeat',
      states: { victory: {}, defeat: { on: { retry: TO_BATTLE } } },
      on: { exit: { target: 'routing', actions: ['forgetResult', 'saveProgress'] } },
    },
    left: { type: 'final' },
  },
});
