import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { stageReplay } from '../../replay/recording';
import { savedReplay } from '../../replay/savedReplay';
import type { Difficulty } from '../../rules/core/difficulty';
import type { Variant } from '../../rules/frontier/definitions';
import { applyCommand, canEnter, type FrontierCommand } from '../../rules/frontier/progress';
import { stageSetupOf } from '../../rules/frontier/stageBattle';
import { revealOf, type Reveal } from '../../rules/frontier/stageMap';
import { ruleSetOf } from '../../rules/run/ruleSet';
import type { RunEnded } from '../../rules/run/runEnded';
import { FRONTIER_JOURNAL } from '../../save/battleJournal';
import { battleMachine, type BattleEnded, type BattleInput } from '../battle/battleMachine';
import type { ModeInput } from '../mode';
import { EMPTY_LOG } from '../runLog';
import type { ScreenMeta } from '../screens';
import { seedFrom } from '../seeds';
import { loadFrontier, saveFrontier, type SavedFrontier } from './saves';

export interface FrontierContext extends ModeInput, SavedFrontier {
  selectedId: string | null;
  /** Lasts for one stay on the stage map. */
  reveal: Reveal | null;
}

type MapCommand = Extract<FrontierCommand, { type: 'chooseHero' | 'buyUpgrade' | 'resetUpgrades' }>;

export type FrontierEvent =
  | BattleEnded
  | { type: 'select'; stageId: string }
  | { type: 'choose'; command: MapCommand }
  | { type: 'set_difficulty'; difficulty: Difficulty }
  | { type: 'open_hero' | 'open_upgrades' | 'close' | 'back' }
  | { type: 'start'; variant?: Variant }
  | { type: 'suspend' | 'retry' | 'exit' };

export function openFrontier(input: ModeInput): FrontierContext {
  const saved = loadFrontier(input);
  const attempt = saved.progress.attempt ?? saved.result?.attempt;
  return {
    ...input,
    ...saved,
    resume: saved.progress.attempt !== null,
    selectedId: attempt?.stage_id ?? null,
    reveal: null,
  };
}

export function battleInputOf(context: FrontierContext): BattleInput {
  const { catalogue, rulesHash, progress, storage, resume } = context;
  if (!progress.attempt) throw new Error('No stage has been entered');
  const battle = stageSetupOf(catalogue, progress, progress.attempt);
  return {
    catalogue,
    rulesHash,
    setup: battle,
    storage,
    journal: FRONTIER_JOURNAL,
    resume,
  };
}

/** What an event asks of the rules. */
function commandOf(context: FrontierContext, event: FrontierEvent): FrontierCommand | null {
  const { progress, selectedId, seed } = context;
  switch (event.type) {
    case 'choose':
      return event.command;
    case 'set_difficulty':
      return { type: 'setDifficulty', difficulty: event.difficulty };
    case 'start':
    case 'retry': {
      if (selectedId === null) return null;
      const attempt = { stage_id: selectedId, ...ruleSetOf(progress), seed: seedFrom(seed) };
      const variant = event.type === 'start' ? event.variant : context.result?.attempt.variant;
      return { type: 'enterStage', attempt: variant ? { ...attempt, variant } : attempt };
    }
    case 'battle_ended':
      return { type: 'finishStage', outcome: event.summary };
    default:
      return null;
  }
}

export const frontierSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as FrontierContext,
    events: {} as FrontierEvent,
    emitted: {} as RunEnded,
    meta: {} as ScreenMeta,
    children: {} as { battle: 'battleMachine' },
  },
  actors: { battleMachine },
  guards: {
    legal({ context, event }) {
      const command = commandOf(context, event);
      return command !== null && applyCommand(context.catalogue, context.progress, command).ok;
    },
    isInMidBattle: ({ context }) => context.progress.attempt !== null,
    hasUnseenStars: ({ context }) => context.progress.unseen !== null,
    isSelected: ({ context, event }) =>
      event.type === 'select' && event.stageId === context.selectedId,
    isUnlocked: ({ context, event }) =>
      event.type === 'select' && canEnter(context.catalogue, context.progress, event.stageId),
    isVictory: ({ context }) => context.result?.summary.victory === true,
    isDefeat: ({ context }) => context.result?.summary.victory === false,
  },
  actions: {
    carryOut: enqueueActions(({ context, event, enqueue }) => {
      const command = commandOf(context, event);
      const outcome = command && applyCommand(context.catalogue, context.progress, command);
      if (!outcome?.ok) return;
      enqueue.assign({ progress: outcome.state });
      for (const each of outcome.events) enqueue.emit(each);
    }),
    selectStage: assign(({ event }) => {
      assertEvent(event, 'select');
      return { selectedId: event.stageId };
    }),
    takeResult: assign(({ context, event }) => {
      assertEvent(event, 'battle_ended');
      const { attempt, hero, upgrades } = context.progress;
      if (!attempt) return {};
      const replay = savedReplay(
        context.rulesHash,
        stageReplay({ hero, upgrades }, attempt, event),
      );
      return {
        result: { attempt, hero, upgrades, summary: event.summary },
        log: event.gap
          ? { ...EMPTY_LOG, entries: event.gap }
          : { ...EMPTY_LOG, last_battle: replay },
      };
    }),
    /** The player has moved on, so the next battle starts afresh. */
    forgetResult: assign({ result: null, log: EMPTY_LOG, resume: false }),
    takeReveal: assign(({ context: { catalogue, progress } }) => {
      const seen = applyCommand(catalogue, progress, { type: 'seeMap' });
      const reveal = revealOf(catalogue, progress);
      return { reveal, progress: seen.ok ? seen.state : progress, selectedId: null };
    }),
    forgetReveal: assign({ reveal: null }),
    saveProgress: ({ context }) => saveFrontier(context, context),
  },
});
