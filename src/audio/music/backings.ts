import type { Backing } from '../notation';

/** Nearly nothing, so that what follows is heard afresh. */
export const BREATH: Backing = {
  bass: '1 - - - - - - -',
  harp: '1 . 3 . 4 . 3 .',
  drums: '. . . . . . . .',
  horns: 'x - - - - - - -',
};

export const HALF_TIME: Backing = {
  bass: '1 - - - - - 3 -',
  harp: '1 3 4 3 2 3 4 3',
  drums: 'k . h . s . h .',
  horns: 'x - - - - - - -',
  fill: 'k . h . s . t t',
};

/** Leads from a breath back to the tune. */
export const BUILD: Backing = {
  bass: '1 1 1 1 1 1 1 1',
  harp: '1 2 3 4 1 2 3 4',
  drums: 'k h k h k h k s',
  horns: 'x - . . x - . .',
  fill: 's s t t s s s s',
};
