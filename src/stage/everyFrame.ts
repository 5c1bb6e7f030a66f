/** Calls back on every frame with the time since the last, until the returned function is called. */
export function everyFrame(onFrame: (elapsedMs: number) => void): () => void {
  let last: number | undefined;
  let isRunning = true;
  let request = requestAnimationFrame(function step(now) {
    onFrame(now - (last ?? now));
    last = now;
    // After the callback, so that a `batchDraw` that it asked for comes before the next call.
    // The other way round, that call would find a draw waiting, and every other frame be skipped.
    if (isRunning) request = requestAnimationFrame(step);
  });
  return () => {
    isRunning = false;
    cancelAnimationFrame(request);
  };
}
