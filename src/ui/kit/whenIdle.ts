/** Where a browser cannot say when it is idle, this leaves it time for a frame or two. */
const BREATHER_MS = 30;

/** Resolves once the page has nothing else to do, or after `patienceMs` if it never rests. */
export function whenIdle(patienceMs: number): Promise<void> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === 'undefined') setTimeout(resolve, BREATHER_MS);
    else requestIdleCallback(() => resolve(), { timeout: patienceMs });
  });
}
