// Finds moments worth a picture in a run that a bot really played, so retuning breaks none.
import { playExpedition, type RunEntry } from '../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../src/content/catalogue';
import type { BattleSession } from '../../src/play/battle/session';
import { BattleTape } from '../../src/replay/battleTape';
import type { Battle } from '../../src/rules/battle/battle';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import type { Expedition } from '../../src/rules/expedition/state';
import { savedBattle } from '../e2e/saves';
import { after } from '../support/expedition';

const SEED = process.env.PICTURE_SEED ?? 'acorn';
const PARTY = [
  { raceId: 'dwarf', classId: 'warrior' },
  { raceId: 'elf', classId: 'archer' },
  { raceId: 'human', classId: 'magician' },
];
const TICKS_BETWEEN_LOOKS = 10;

/** The run as it stood, and what the bot then did. */
export interface Step extends RunEntry {
  readonly run: Expedition;
}

export interface Moment {
  readonly step: Step;
  readonly tick: number;
}

function playToVictory(): { steps: Step[]; end: Expedition } {
  for (let number = 1; number <= 10; number += 1) {
    const seed = `${SEED}-${number}`;
    const options = { seed, bot: 'skilled', difficulty: 'easy', party: PARTY } as const;
    const { won, log } = playExpedition(CATALOGUE, options);
    if (!won) continue;
    let run = createExpedition(CATALOGUE, seed);
    const steps = log.map((entry) => {
      const step = { ...entry, run };
      run = after(run, entry.command);
      return step;
    });
    return { steps, end: run };
  }
  throw new Error('The bot won no run. Try another PICTURE_SEED.');
}

let played: ReturnType<typeof playToVictory> | undefined;

export const wonRun = () => (played ??= playToVictory());

export function battlesOf(kinds: readonly string[]): Step[] {
  return wonRun().steps.filter(
    ({ run, battle }) => battle && kinds.includes(battleSetupOf(CATALOGUE, run).kind),
  );
}

export function tapeOf({ run, battle: commands = [] }: Step): BattleTape {
  return BattleTape.open(CATALOGUE, battleSetupOf(CATALOGUE, run), { ticks: Infinity, commands });
}

/** The moment of these battles that scores highest, and above 0. */
export function bestMoment(steps: readonly Step[], scoreOf: (battle: Battle) => number): Moment {
  let best: Moment | undefined;
  let bestScore = 0;
  for (const step of steps) {
    const tape = tapeOf(step);
    for (let tick = 0; tape.windTo(tick); tick += TICKS_BETWEEN_LOOKS) {
      const score = scoreOf(tape.battle);
      if (score <= bestScore) continue;
      bestScore = score;
      best = { step, tick };
    }
  }
  if (!best) throw new Error('The run has no such moment. Try another PICTURE_SEED.');
  return best;
}

export function playUpTo(session: BattleSession, log: Step['battle'] = [], lastTick: number) {
  for (const { tick, command } of log.filter((entry) => entry.tick <= lastTick)) {
    session.runTo(tick);
    session.send(command);
  }
  session.runTo(lastTick);
}

export function savedAt({ step, tick }: Moment) {
  return savedBattle(step.run, (session) => playUpTo(session, step.battle, tick));
}
