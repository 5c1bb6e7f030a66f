import { loadRun } from './saves';
import { trialsSetup } from './trialsSetup';

const AWAITING_CHOICE = {
  choose: { guard: 'legal', target: 'routing', actions: ['carryOut', 'saveRun'] },
} as const;

const START_OVER = { target: 'class_select', actions: ['eraseRun', 'forgetRun'] } as const;

/** Trials: the rules say what is pending, and this turns it into screens and save points. */
export const trialsMachine = trialsSetup.createMachine({
  id: 'trials',
  context: ({ input }) => ({ ...input, ...loadRun(input), session: null }),
  initial: 'routing',
  on: { back: '.left' },
  states: {
    routing: {
      always: [
        {
          guard: 'isDeparting',
          target: 'ladder',
          actions: ['startSharedRun', 'eraseJournal', 'saveRun'],
        },
        { guard: 'hasNoRun', target: 'class_select' },
        { guard: 'isOver', target: 'trial_result' },
        { guard: 'atDeed', target: 'deed' },
        { guard: 'atAnvil', target: 'anvil' },
        { guard: 'atJob', target: 'job_select' },
        { guard: 'atCard', target: 'card_reward' },
        { guard: 'atRelic', target: 'relic_reward' },
        { guard: 'atRest', target: 'rest' },
        { guard: 'atWayside', target: 'wayside' },
        { guard: 'atPedlar', target: 'pedlar' },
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
      },
    },
    ladder: {
      meta: { screen: 'ladder' },
      on: {
        ...AWAITING_CHOICE,
        fight: 'duel',
        abandon: START_OVER,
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
      },
    },
    deed: { meta: { screen: 'deed' }, on: AWAITING_CHOICE },
    anvil: { meta: { screen: 'anvil' }, on: AWAITING_CHOICE },
    job_select: { meta: { screen: 'job_select' }, on: AWAITING_CHOICE },
    card_reward: { meta: { screen: 'card_reward' }, on: AWAITING_CHOICE },
    relic_reward: { meta: { screen: 'relic_reward' }, on: AWAITING_CHOICE },
    rest: { meta: { screen: 'rest' }, on: AWAITING_CHOICE },
    wayside: { meta: { screen: 'wayside' }, on: AWAITING_CHOICE },
    pedlar: { meta: { screen: 'pedlar' }, on: AWAITING_CHOICE },
    trial_result: {
      meta: { screen: 'trial_result' },
      on: { again: START_OVER },
    },
    left: { type: 'final' },
  },
});
