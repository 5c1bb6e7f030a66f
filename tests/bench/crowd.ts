import { frameTimeOf } from './support/frameTime';

/** A battle with 3,000 enemies, against a bare canvas loop. */
export const crowd = frameTimeOf(3000, 1.3);
