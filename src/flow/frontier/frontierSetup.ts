import { assertEvent, assign, setup } from 'xstate';
import { CATALOGUE } from '../../content/catalogue';
import { stageReplay } from '../../replay/recording';
import type { StageReplay } from '../../replay/replay';
import type { BattleSummary } from '../../rules/battle/summary';
import type { Difficulty } from '../../rules/core/difficulty';
import type { Attempt, Progress } from '../../rules/frontier/definitions';
import {
  advanceProgress,
  canEnter,
  newProgress,
  restoreProgress,
  type FrontierCommand,
} from '../../rules/frontier/progress';
import { stageSetupOf } from '../../rules/frontier/stageBattle';
import { revealOf, type Reveal } from '../../rules/frontier/stageMap';
import { FRONTIER_JOURNAL } from '../../save/battleJournal';
import { FRONTIER_FORMAT } from '../../save/frontier';
import { openSlot } from '../../save/slot';
import { battleMachine, type BattleEnded, type BattleInput } from '../battle/battleMachine';
import type { ModeInput } from '../mode';
import type { ScreenMeta } from '../screens';
import { seedFrom } from '../seeds';

export interface StageResult {
  attempt: Attempt;
  summary: BattleSummary;
  replay: StageReplay;
}

export interface FrontierContext extends ModeInput {
  progress: Progress;
  selectedId: string | null;
  difficulty: Difficulty;
  result: StageResult | null;
  /** Lasts for one stay on the stage map. */
  reveal: Reveal | null;
}

type MapCommand = Extract<FrontierCommand, { type: 'chooseHero' | 'buyUpgrade' | 'resetUpgrades' }>;

export type FrontierEvent =
  | BattleEnded
  | { type: 'select'; stageId: string }
  | { type: 'choose'; command: MapCommand }
  | { type: 'set_difficulty'; difficulty: Difficulty }
  | { type: 'open_hero' | 'open_upgrades' | 'close' | 'start' | 'back' }
  | { type: 'suspend' | 'retry' | 'exit' };

export function openFrontier(input: ModeInput): FrontierContext {
  const saved = openSlot(input.storage, FRONTIER_FORMAT).read();
  const progress =
    saved.status === 'ok' ? restoreProgress(CATALOGUE, saved.value) : newProgress(CATALOGUE);
  return {
    ...input,
    progress,
    resume: progress.attempt !== null,
    selectedId: progress.attempt?.stage_id ?? null,
    difficulty: progress.attempt?.difficulty ?? 'normal',
    result: null,
    reveal: null,
  };
}

export function battleInputOf({ progress, storage, resume }: FrontierContext): BattleInput {
  if (!progress.attempt) throw new Error('No stage has been entered');
  const battle = stageSetupOf(CATALOGUE, progress, progress.attempt);
  return { setup: battle, storage, journal: FRONTIER_JOURNAL, resume };
}

function advanced({ progress }: FrontierContext, command: FrontierCommand): Progress {
  const outcome = advanceProgress(CATALOGUE, progress, command);
  return outcome.ok ? outcome.progress : progress;
}

export const frontierSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as FrontierContext,
    events: {} as FrontierEvent,
    meta: {} as ScreenMeta,
    children: {} as { battle: 'battleMachine' },
  },
  actors: { battleMachine },
  guards: {
    isInMidBattle: ({ context }) => context.progress.attempt !== null,
    hasUnseenStars: ({ context }) => context.progress.unseen !== null,
    isSelected: ({ context, event }) =>
      event.type === 'select' && event.stageId === context.selectedId,
    isUnlocked: ({ context, event }) =>
      event.type === 'select' && canEnter(CATALOGUE, context.progress, event.stageId),
    isLegal: ({ context, event }) =>
      event.type === 'choose' && advanceProgress(CATALOGUE, context.progress, event.command).ok,
    isVictory: ({ context }) => context.result?.summary.victory === true,
  },
  actions: {
    selectStage: assign(({ event }) => {
      assertEvent(event, 'select');
      return { selectedId: event.stageId };
    }),
    setDifficulty: assign(({ event }) => {
      assertEvent(event, 'set_difficulty');
      return { difficulty: event.difficulty };
    }),
    applyChoice: assign(({ context, event }) => {
      assertEvent(event, 'choose');
      return { progress: advanced(context, event.command) };
    }),
    enterStage: assign(({ context }) => {
      const { selectedId, difficulty, seed } = context;
      if (selectedId === null) throw new Error('No stage is selected');
      const attempt = { stage_id: selectedId, difficulty, seed: seedFrom(seed) };
      return { progress: advanced(context, { type: 'enterStage', attempt }), resume: false };
    }),
    finishStage: assign(({ context, event }) => {
      assertEvent(event, 'battle_ended');
      const { attempt } = context.progress;
      return {
        progress: advanced(context, { type: 'finishStage', outcome: event.summary }),
        result: attempt && {
          attempt,
          summary: event.summary,
          replay: stageReplay(context.progress, attempt, event),
        },
      };
    }),
    takeReveal: assign(({ context }) => ({
      reveal: revealOf(CATALOGUE, context.progress),
      progress: advanced(context, { type: 'seeMap' }),
      selectedId: null,
    })),
    forgetReveal: assign({ reveal: null }),
    saveProgress: ({ context }) =>
      openSlot(context.storage, FRONTIER_FORMAT).write(context.progress),
  },
});
