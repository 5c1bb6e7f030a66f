import Konva from 'konva';
import type { BattleSession } from '../../../src/play/battle/session';
import { ticksOf } from '../../../src/rules/battle/clock';
import { runFrames, runWaitingCallbacks } from './frameClock';
import { commitsSoFar } from './reactCommits';

export interface CommitCount {
  frames: number;
  /** Those in which neither the page nor a Konva node changed. */
  stillFrames: number;
  commits: number;
  commitsInStillFrames: number;
}

/** A straggler where no hero stands would hold a wave open for good. */
const LONGEST_WAVE_TICKS = ticksOf(12);

/** Plays up to the last wave's start, skipping each pick. Waves leave marks on the timeline. */
export async function playWaves(session: BattleSession, beforeFrame = () => {}): Promise<number> {
  const { state, setup } = session.battle;
  let startedAt = state.tick;
  const stopMarking = session.onEvents((events) => {
    for (const { type } of events) {
      if (type === 'waveStarted' || type === 'waveCleared') performance.mark(type);
      if (type === 'waveStarted') startedAt = state.tick;
    }
  });
  session.send({ type: 'callWave' });
  const { frameMs } = await runFrames(
    (stepMs) => {
      beforeFrame();
      if (state.pick) session.send({ type: 'pick', offer: null });
      else if (state.tick - startedAt > LONGEST_WAVE_TICKS) session.send({ type: 'callWave' });
      runWaitingCallbacks(stepMs);
    },
    () => state.waves.length === setup.waves.length || state.result !== null,
  );
  stopMarking();
  return frameMs.length;
}

export async function countCommits(session: BattleSession): Promise<CommitCount> {
  const stage = Konva.stages[0]!;
  const count = { stillFrames: 0, commits: 0, commitsInStillFrames: 0 };
  let before = { commits: commitsSoFar(), nodes: '' };
  let hasPageChanged = false;
  const observer = new MutationObserver(() => (hasPageChanged = true));
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document.body, everything);

  const frames = await playWaves(session, () => {
    const now = { commits: commitsSoFar(), nodes: stage.toJSON() };
    count.commits += now.commits - before.commits;
    if (!hasPageChanged && now.nodes === before.nodes) {
      count.stillFrames += 1;
      count.commitsInStillFrames += now.commits - before.commits;
    }
    before = now;
    hasPageChanged = false;
  });
  observer.disconnect();
  return { frames, ...count };
}
