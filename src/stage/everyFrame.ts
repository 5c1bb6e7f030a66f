/** Calls back on every frame with the time since the last, until the returned function is called. */
export function everyFrame(onFrame: (elapsedMs: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function step(now) {
    request = requestAnimationFrame(step);
    onFrame(now - (last ?? now));
    last = now;
  });
  return () => cancelAnimationFrame(request);
}
