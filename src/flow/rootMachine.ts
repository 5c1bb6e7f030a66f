import {
  assertEvent,
  assign,
  emit,
  enqueueActions,
  fromPromise,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
  type AnyEventObject,
  type AnyStateMachine,
  type DoneActorEvent,
} from 'xstate';
import type { Bookmark, ViewerOpening } from '../replay/bookmark';
import type { SavedReplay } from '../replay/savedReplay';
import type { RunEvent } from '../rules/expedition/runEvents';
import type { GameStorage } from '../save/storage';
import { FLOW_EVENT_NAMES, type FlowEventName } from './flowEvents';
import type { OpenRun } from './hall/place';
import type { Departure, GameContent, ModeInput, ModeLoaders, ModeName } from './mode';
import type { ScreenMeta } from './screens';

export interface RootInput {
  modes: ModeLoaders;
  loadContent: () => Promise<GameContent>;
  storage: GameStorage;
  seed: string | null;
}

interface RootContext extends RootInput {
  /** The mode last chosen on the menu. */
  mode: ModeName;
  resume: boolean;
  departure?: Departure;
  /** The `road` of the link that the page was opened by, while it is shown. */
  link: string | null;
  /** That mode's machine, while it runs. */
  child: AnyActorRef | null;
  loadFailed: boolean;
  /** The replay being watched. */
  replay: SavedReplay | null;
  /** Where in it the viewer opens. Practice starts there, and comes back to it. */
  opening: ViewerOpening | null;
  /** The run last opened on this visit to the Hall. */
  openedRun: OpenRun | null;
}

interface LoadedMode {
  machine: AnyStateMachine;
  content: GameContent;
}

export type MenuEvent = {
  type:
    | 'new_expedition'
    | 'continue'
    | 'frontier'
    | 'trials'
    | 'daily'
    | 'hall'
    | 'replays'
    | 'codex'
    | 'settings'
    | 'credits'
    | 'back';
};

type RootEvent =
  | MenuEvent
  | { type: 'open_link'; link: string }
  | { type: 'depart'; departure: Departure }
  | RunEvent
  | OpenRun
  | DoneActorEvent
  | { type: 'watch'; replay: SavedReplay; opening?: ViewerOpening }
  | { type: 'take_over'; bookmark: Bookmark };

const root = setup({
  types: {
    input: {} as RootInput,
    context: {} as RootContext,
    events: {} as RootEvent,
    emitted: {} as AnyEventObject,
    meta: {} as ScreenMeta,
  },
  actors: {
    loadMode: fromPromise<LoadedMode, RootContext>(
      async ({ input: { modes, mode, loadContent } }) => {
        const load = modes[mode];
        if (!load) throw new Error(`The game has no mode named "${mode}"`);
        const [{ machine }, content] = await Promise.all([load(), loadContent()]);
        return { machine, content };
      },
    ),
  },
  guards: {
    isExpedition: ({ context }) => context.mode === 'expedition',
    isFrontier: ({ context }) => context.mode === 'frontier',
    isTrials: ({ context }) => context.mode === 'trials',
  },
  actions: {
    choose: assign((_, choice: { mode: ModeName; resume?: boolean }) => ({
      mode: choice.mode,
      resume: choice.resume ?? false,
      departure: undefined,
      loadFailed: false,
    })),
    takeDeparture: assign(({ event }) => {
      assertEvent(event, 'depart');
      const { departure } = event;
      const mode: ModeName = departure.kind === 'trials' ? 'trials' : 'expedition';
      return { mode, departure, resume: departure.kind === 'saved_daily', loadFailed: false };
    }),
    takeLink: assign(({ event }) => {
      assertEvent(event, 'open_link');
      return { link: event.link };
    }),
    dropLink: assign({ link: null }),
    // Spawned, since `invoke` needs its machine up front and a mode's arrives late.
    startMode: assign(
      ({ context: { storage, seed, resume, departure }, spawn }, loaded: LoadedMode) => {
        const input: ModeInput = { ...loaded.content, storage, seed, resume, departure };
        return { child: spawn(loaded.machine, { input }) };
      },
    ),
    listenToMode: ({ context, self }) => {
      context.child?.on('*', (emitted) => self.send(emitted));
    },
    reEmit: emit(({ event }) => event),
    stopMode: enqueueActions(({ context, enqueue }) => {
      if (context.child) enqueue.stopChild(context.child);
      enqueue.assign({ child: null });
    }),
    noteFailure: assign({ loadFailed: true }),
    takeReplay: assign(({ event }) => {
      assertEvent(event, 'watch');
      return { replay: event.replay, opening: event.opening ?? null };
    }),
    keepBookmark: assign(({ event }) => {
      assertEvent(event, 'take_over');
      return { opening: event.bookmark };
    }),
    takeRun: assign(({ event }) => {
      assertEvent(event, 'open_run');
      return { openedRun: event };
    }),
    dropRun: assign({ openedRun: null }),
    dropReplay: assign({ replay: null, opening: null }),
  },
});

const WATCH = { target: 'watching', actions: 'takeReplay' } as const;

type StateConfig = ReturnType<typeof root.createStateConfig>;

/** The viewer and the practice that it leads to, beside the state from which they are opened. */
function replayStates(opener: string): Record<'watching' | 'practising', StateConfig> {
  return {
    watching: root.createStateConfig({
      meta: { screen: 'replay' },
      on: {
        take_over: { target: 'practising', actions: 'keepBookmark' },
        back: { target: opener, actions: 'dropReplay' },
      },
    }),
    practising: root.createStateConfig({ meta: { screen: 'practice' }, on: { back: 'watching' } }),
  };
}

const DEPART = { target: 'loading_mode', actions: 'takeDeparture' } as const;

const START_MODE = {
  type: 'startMode',
  params: ({ event }: { event: DoneActorEvent<LoadedMode> }) => event.output,
} as const;

/** The state in which a mode's machine runs, and the flow events that it sends up. */
function modeState(events: readonly FlowEventName[]): StateConfig {
  return root.createStateConfig({
    entry: 'listenToMode',
    exit: 'stopMode',
    initial: 'playing',
    states: {
      playing: { on: { watch: WATCH } },
      // The mode waits on its result screen, and hears nothing of this.
      ...replayStates('playing'),
    },
    on: {
      ...Object.fromEntries(events.map((name) => [name, { actions: 'reEmit' }])),
      'xstate.done.actor.*': 'main_menu',
    },
  });
}

/** The menus, and whichever mode is being played, as a child whose events it emits again. */
export const rootMachine = root.createMachine({
  id: 'game',
  context: ({ input }) => ({
    ...input,
    mode: 'expedition',
    resume: false,
    link: null,
    child: null,
    loadFailed: false,
    replay: null,
    opening: null,
    openedRun: null,
  }),
  initial: 'main_menu',
  states: {
    main_menu: {
      meta: { screen: 'main_menu' },
      on: {
        new_expedition: {
          target: 'loading_mode',
          actions: { type: 'choose', params: { mode: 'expedition' } },
        },
        continue: {
          target: 'loading_mode',
          actions: { type: 'choose', params: { mode: 'expedition', resume: true } },
        },
        frontier: {
          target: 'loading_mode',
          actions: { type: 'choose', params: { mode: 'frontier' } },
        },
        trials: { target: 'loading_mode', actions: { type: 'choose', params: { mode: 'trials' } } },
        hall: 'hall',
        replays: 'replays',
        daily: 'daily',
        open_link: { target: 'shared_link', actions: 'takeLink' },
        codex: 'codex',
        settings: 'settings',
        credits: 'credits',
      },
    },
    hall: {
      exit: 'dropRun',
      initial: 'visiting',
      states: {
        visiting: {
          meta: { screen: 'hall' },
          on: { open_run: { target: 'reading', actions: 'takeRun' }, back: '#game.main_menu' },
        },
        reading: { meta: { screen: 'hall_run' }, on: { watch: WATCH, back: 'visiting' } },
        ...replayStates('reading'),
      },
    },
    replays: {
      initial: 'choosing',
      states: {
        choosing: { meta: { screen: 'replays' }, on: { watch: WATCH, back: '#game.main_menu' } },
        ...replayStates('choosing'),
      },
    },
    daily: { meta: { screen: 'daily' }, on: { depart: DEPART, back: 'main_menu' } },
    shared_link: {
      meta: { screen: 'shared_link' },
      exit: 'dropLink',
      on: { depart: DEPART, back: 'main_menu' },
    },
    codex: { meta: { screen: 'codex' }, on: { back: 'main_menu' } },
    settings: { meta: { screen: 'settings' }, on: { back: 'main_menu' } },
    credits: { meta: { screen: 'credits' }, on: { back: 'main_menu' } },
    loading_mode: {
      meta: { screen: 'main_menu' },
      invoke: {
        id: 'loadMode',
        src: 'loadMode',
        input: ({ context }) => context,
        onDone: [
          { guard: 'isExpedition', target: 'expedition', actions: START_MODE },
          { guard: 'isFrontier', target: 'frontier', actions: START_MODE },
          { guard: 'isTrials', target: 'trials', actions: START_MODE },
        ],
        onError: { target: 'main_menu', actions: 'noteFailure' },
      },
    },
    expedition: modeState(FLOW_EVENT_NAMES),
    frontier: modeState(['run_ended']),
    trials: modeState(['run_ended']),
  },
});

export type RootActor = ActorRefFrom<typeof rootMachine>;
