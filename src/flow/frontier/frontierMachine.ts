import { battleInputOf, frontierSetup, openFrontier } from './frontierSetup';

const CHOOSING = {
  choose: { guard: 'isLegal', actions: ['applyChoice', 'saveProgress'] },
  close: 'browsing',
} as const;

const TO_BATTLE = { target: '#frontier.battle', actions: ['enterStage', 'saveProgress'] } as const;

/** Frontier: the stage map, a battle, its result, and back. */
export const frontierMachine = frontierSetup.createMachine({
  id: 'frontier',
  context: ({ input }) => openFrontier(input),
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'isInMidBattle', target: 'battle' },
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
          on: { set_difficulty: { actions: 'setDifficulty' }, start: TO_BATTLE, close: 'browsing' },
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
        battle_ended: { actions: ['finishStage', 'saveProgress'] },
        suspend: 'left',
      },
    },
    result: {
      meta: { screen: 'stage_result' },
      initial: 'defeat',
      states: { victory: {}, defeat: { on: { retry: TO_BATTLE } } },
      on: { exit: 'routing' },
    },
    left: { type: 'final' },
  },
});
