import { frameTimeOf } from './support/frameTime';

/** A battle with 1,000 enemies, against a bare canvas loop. */
export const frame = frameTimeOf(1000, 1.25);
