// Takes over `requestAnimationFrame`, so that the game runs only while it is being measured.

import { markPart } from './parts';

const SCREEN_FRAME_MS = 1000 / 60;

export interface Timing {
  frameMs: number[];
  /** The time that the page was told had passed. */
  clockMs: number;
}

const nextFrame = window.requestAnimationFrame.bind(window);
const waiting = new Map<number, FrameRequestCallback>();
let lastRequest = 0;
let clockMs = 0;

window.requestAnimationFrame = (callback) => {
  lastRequest += 1;
  waiting.set(lastRequest, callback);
  return lastRequest;
};
window.cancelAnimationFrame = (request) => void waiting.delete(request);

function frameStart(): Promise<number> {
  return new Promise((resolve) => nextFrame(() => resolve(performance.now())));
}

/** Gives the game a frame. */
export function runWaitingCallbacks(stepMs: number): void {
  clockMs += stepMs;
  for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(clockMs);
}

/**
 * Times frames until `isDone`. Each is told that its real length has passed, but never less than
 * a 60 Hz frame: so with the cap lifted, a quick frame still does all the work of a capped one.
 */
export async function runFrames(
  onFrame: (stepMs: number, elapsedMs: number) => void,
  isDone: (elapsedMs: number) => boolean,
): Promise<Timing> {
  const frameMs: number[] = [];
  let elapsedMs = 0;
  await frameStart();
  let start = await frameStart();
  while (!isDone(elapsedMs)) {
    const stepMs = Math.max(SCREEN_FRAME_MS, frameMs.at(-1) ?? 0);
    elapsedMs += stepMs;
    markPart('frame');
    onFrame(stepMs, elapsedMs);
    const end = await frameStart();
    frameMs.push(end - start);
    start = end;
  }
  return { frameMs, clockMs: elapsedMs };
}
