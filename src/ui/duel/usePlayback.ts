import { useEffect, useReducer } from 'react';
import type { DuelEvent } from '../../rules/duel/state';
import { isHerosPlay, type Beat, type Cue, type DuelScene } from '../../scene/duel';
import { isHeavy, strikesOf, type Strike } from './blows';
import { soundBeat } from './duelSounds';

/** Milliseconds before a beat's effects land, and after. */
const TIMING: Readonly<Record<Cue['type'], readonly [windUp: number, rest: number]>> = {
  cardPlayed: [220, 300],
  cardChosen: [0, 150],
  potionUsed: [380, 360],
  turnEnded: [0, 300],
  poisonActed: [0, 480],
  foeActed: [280, 520],
  parried: [320, 620],
  turnStarted: [0, 0],
  ended: [550, 0],
};

/** A heavy blow is held this much longer where it lands. */
const STOP_MS = 110;

export function windUpOf({ cue }: Beat): number {
  return TIMING[cue.type][0];
}

function restOf(beat: Beat): number {
  return TIMING[beat.cue.type][1] + (isHeavy(beat) ? STOP_MS : 0);
}

/** No mark outlives this many beats. */
const KEPT_IMPACTS = 4;

export interface Impact {
  readonly id: number;
  readonly events: readonly DuelEvent[];
  readonly strikes: readonly Strike[];
}

export interface Playback<Scene extends DuelScene = DuelScene> {
  /** The first is being shown. */
  readonly queue: readonly Beat<Scene>[];
  readonly hasLanded: boolean;
  /** The duel as far as it has been shown. */
  readonly view: Scene;
  readonly impacts: readonly Impact[];
  /** How many times each relic has fired. */
  readonly fired: Readonly<Record<string, number>>;
}

/** The hand keeps up with the player, who may play on while earlier cards are still landing. */
export function playsAheadOf<Scene extends DuelScene>({
  queue,
  view,
}: Playback<Scene>): { plays: readonly Beat<Scene>[]; latest: Scene } {
  const plays = queue.filter(({ cue }) => isHerosPlay(cue));
  return { plays, latest: plays.at(-1)?.view ?? view };
}

function land<Scene extends DuelScene>(
  playback: Playback<Scene>,
  beat: Beat<Scene>,
): Playback<Scene> {
  const { events, view } = beat;
  const fired = { ...playback.fired };
  for (const event of events) {
    if (event.type !== 'triggered' || event.origin.kind !== 'relic') continue;
    fired[event.origin.id] = (fired[event.origin.id] ?? 0) + 1;
  }
  const id = (playback.impacts.at(-1)?.id ?? 0) + 1;
  const impacts = [...playback.impacts, { id, events, strikes: strikesOf(beat) }].slice(
    -KEPT_IMPACTS,
  );
  return { ...playback, hasLanded: true, view, impacts, fired };
}

function advance<Scene extends DuelScene>(
  playback: Playback<Scene>,
  action: readonly Beat<Scene>[] | 'tick',
): Playback<Scene> {
  if (action !== 'tick') return { ...playback, queue: [...playback.queue, ...action] };
  const [beat, ...later] = playback.queue;
  if (!beat) return playback;
  return playback.hasLanded
    ? { ...playback, queue: later, hasLanded: false }
    : land(playback, beat);
}

/** Shows beats one after another, however far ahead of them the duel itself already is. */
export function usePlayback<Scene extends DuelScene>(
  firstView: () => Scene,
  /** In times the usual speed; 0 pauses. */
  pace = 1,
): [Playback<Scene>, (beats: readonly Beat<Scene>[]) => void] {
  const [playback, dispatch] = useReducer(advance<Scene>, null, (): Playback<Scene> => ({
    queue: [],
    hasLanded: false,
    view: firstView(),
    impacts: [],
    fired: {},
  }));
  const {
    queue: [beat],
    hasLanded,
  } = playback;

  useEffect(() => {
    if (beat && hasLanded) soundBeat(beat);
  }, [beat, hasLanded]);

  useEffect(() => {
    if (!beat || pace === 0) return;
    const timer = setTimeout(dispatch, (hasLanded ? restOf(beat) : windUpOf(beat)) / pace, 'tick');
    return () => clearTimeout(timer);
  }, [beat, hasLanded, pace]);

  return [playback, dispatch];
}
