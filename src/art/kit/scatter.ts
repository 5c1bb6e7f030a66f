/** Gives numbers from 0 up to 1. For looks only: the rules have their own generator. */
export type Scatter = () => number;

/** The same seed always scatters the same way, so a picture never changes between visits. */
export function seeded(seed: number): Scatter {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
