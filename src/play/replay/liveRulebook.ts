import type { Catalogue } from '../../rules/catalogue';
import { battlesOf, type BattleRecord, type Replay } from '../../replay/replay';
import type { OpenedReplay, Rulebook, ShownStep } from '../../replay/rulebook';
import type { Step } from '../../replay/steps';
import { playThrough } from '../../replay/verify';
import { sumOf } from '../../rules/core/numbers';
import { checkShape } from '../../save/checkShape';
import { replaySchema } from '../../save/replaySchemas';
import { printedIn } from '../printed';
import { shownBattle } from './battleReel';
import { chapterTitle, shownDecision } from './decisions';
import { shownDuel } from './duelReel';

function shownStep(catalogue: Catalogue, step: Step): ShownStep {
  switch (step.kind) {
    case 'battle':
      return shownBattle(catalogue, step);
    case 'duel':
      return shownDuel(catalogue, step);
    case 'chapter':
      return { kind: 'chapter', title: chapterTitle(catalogue, step.run) };
    default:
      return shownDecision(catalogue, step);
  }
}

function ticksBeforeFirstWave({ ticks, commands }: BattleRecord): number {
  const call = commands.find(({ command }) => command.type === 'callWave');
  return Math.min(call?.tick ?? ticks, ticks);
}

function opened(catalogue: Catalogue, replay: Replay): OpenedReplay {
  const battles = battlesOf(replay);
  return {
    ticks: sumOf(battles, ({ ticks }) => ticks),
    waitedTicks: sumOf(battles, ticksBeforeFirstWave),
    *play(ending) {
      const verdict = yield* playThrough(catalogue, replay, ending);
      if (!verdict.ok) return verdict;
      return { ...verdict, steps: verdict.steps.map((step) => shownStep(catalogue, step)) };
    },
  };
}

/** The rules that this build plays by. `npm run freeze` keeps a release's for good. */
export function liveRulebook(catalogue: Catalogue, hash: string): Rulebook {
  return {
    hash,
    printed: printedIn(catalogue),
    printedInDuels: printedIn(catalogue, 'duel'),
    open(fields) {
      const checked = checkShape(replaySchema, fields);
      return checked.ok ? opened(catalogue, checked.value) : null;
    },
  };
}
