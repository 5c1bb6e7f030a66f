import { loadRun } from './saves';
import { trialsSetup } from './trialsSetup';

const AWAITING_CHOICE = {
  choose: { guard: 'legal', target: 'routing', actions: ['carryOut', 'saveRun'] },
  back: 'left',
} as const;

const START_OVER = { target: 'class_select', actions: ['eraseRun', 'forgetRun'] } as const;

/** Trials: the rules say what is pending, and this turns it into screens and save points. */
export const trialsMachine = trialsSetup.createMachine({
  id: 'trials',
  context: ({ input }) => ({ ...input, ...loadRun(input), session: null }),
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'hasNoRun', target: 'class_select' },
        { guard: 'isOver', target: 'trial_result' },
        { guard: { type: 'awaits', params: 'job' }, target: 'job_select' },
        { guard: { type: 'awaits', params: 'card' }, target: 'card_reward' },
        { guard: { type: 'awaits', params: 'relic' }, target: 'relic_reward' },
        { guard: { type: 'awaits', params: 'rest' }, target: 'rest' },
        { guard: 'isInMidDuel', target: 'duel' },
        { target: 'ladder' },
      ],
    },
    class_select: {
      meta: { screen: 'class_select' },
      on: {
        begin: {
          guard: 'isClass',
          target: 'ladder',
          actions: ['startRun', 'eraseJournal', 'saveRun'],
        },
        back: 'left',
      },
    },
    ladder: {
      meta: { screen: 'ladder' },
      on: {
        fight: 'duel',
        abandon: START_OVER,
        back: 'left',
      },
    },
    duel: {
      meta: { screen: 'duel' },
      entry: 'openDuel',
      on: {
        duel_over: {
          guard: 'legal',
          target: 'routing',
          actions: ['carryOut', 'saveRun', 'eraseJournal'],
        },
        back: 'left',
      },
    },
    job_select: { meta: { screen: 'job_select' }, on: AWAITING_CHOICE },
    card_reward: { meta: { screen: 'card_reward' }, on: AWAITING_CHOICE },
    relic_reward: { meta: { screen: 'relic_reward' }, on: AWAITING_CHOICE },
    rest: { meta: { screen: 'rest' }, on: AWAITING_CHOICE },
    trial_result: {
      meta: { screen: 'trial_result' },
      on: { again: START_OVER, back: 'left' },
    },
    left: { type: 'final' },
  },
});
