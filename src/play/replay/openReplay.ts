import { RELEASES, type Edition } from '../../replay/releases/releases';
import type { OpenedReplay, Rulebook, ShownStep } from '../../replay/rulebook';
import { legsOf, type SavedReplay } from '../../replay/savedReplay';
import { ticksOf } from '../../rules/battle/clock';
import { hashOf } from '../../rules/core/hash';
import { sumOf } from '../../rules/core/numbers';
import { refuse, type Refusal } from '../../rules/core/outcome';
import type { TextFile } from '../../save/jsonFile';
import { readReplay, REPLAY_LIMITS, type ReplayFault } from '../../save/replayFile';

interface Leg extends OpenedReplay {
  readonly edition: Edition;
}

/** A sound replay, with the rules that play each part of it. */
export interface PlayableReplay {
  readonly saved: SavedReplay;
  readonly legs: readonly Leg[];
  readonly ticks: number;
}

export type Opened = { readonly ok: true; readonly replay: PlayableReplay } | Refusal<ReplayFault>;

export type PlayedStep = ShownStep & { readonly edition: Edition };

export type Verdict =
  | {
      readonly ok: true;
      readonly hash: string;
      readonly steps: readonly PlayedStep[];
      readonly score?: number;
    }
  | { readonly ok: false; readonly hash: string | null; readonly detail: string };

const TICKS_PER_HOUR = ticksOf(60 * 60);

/** A part that carries a run on must start from the very state that the one before ends in. */
function followsOn({ earlier, from, kind, seed }: SavedReplay): boolean {
  if (!earlier || !from) return !earlier && !from;
  return earlier.kind === kind && earlier.seed === seed && earlier.hash === hashOf(from);
}

async function openLeg(leg: SavedReplay, live: Rulebook): Promise<Leg | ReplayFault> {
  const load =
    leg.rules_hash === live.hash ? async () => ({ rulebook: live }) : RELEASES.get(leg.rules_hash);
  if (!load) return 'other_rules';
  const edition = await load().catch(() => null);
  if (!edition) return 'rules_not_fetched';
  const opened = followsOn(leg) && edition.rulebook.open(leg);
  return opened ? { ...opened, edition } : 'wrong_shape';
}

/** Finds the rules of a replay and checks its fields. Nothing is simulated. */
export async function openReplay(saved: SavedReplay, live: Rulebook): Promise<Opened> {
  const legs: Leg[] = [];
  for (const each of legsOf(saved)) {
    const leg = await openLeg(each, live);
    if (typeof leg === 'string') return refuse(leg);
    legs.push(leg);
  }
  const ticks = sumOf(legs, (leg) => leg.ticks);
  const waited = sumOf(legs, (leg) => leg.waitedTicks);
  const isTooLong =
    ticks - waited > REPLAY_LIMITS.hours * TICKS_PER_HOUR ||
    waited > REPLAY_LIMITS.waitingHours * TICKS_PER_HOUR;
  return isTooLong ? refuse('too_long') : { ok: true, replay: { saved, legs, ticks } };
}

export async function openReplayFile(file: TextFile, live: Rulebook): Promise<Opened> {
  const reading = await readReplay(file, [live.hash, ...RELEASES.keys()]);
  return reading.ok ? openReplay(reading.replay, live) : reading;
}

/** Plays a replay through, a little at a time, so that a page can show progress and give up. */
export function* verifying({ saved, legs }: PlayableReplay): Generator<number, Verdict, void> {
  const steps: PlayedStep[] = [];
  let score: number | undefined;
  for (const leg of legs) {
    const verdict = yield* leg.play(leg === legs.at(-1) ? 'finished' : 'unfinished');
    if (!verdict.ok) return verdict;
    score = verdict.score;
    for (const step of verdict.steps) steps.push({ ...step, edition: leg.edition });
  }
  return { ok: true, hash: saved.hash, steps, score };
}

export function verify(replay: PlayableReplay): Verdict {
  const work = verifying(replay);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
