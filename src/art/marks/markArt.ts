import { artFor, type Drawing } from '../kit/drawing';
import { rallyFlagArt } from '../props/structures';
import { postFrames } from '../wagon/moduleArt';

/** Each look's frames, which loop. */
const MARK_LOOKS: Readonly<Record<string, () => readonly Drawing[]>> = {
  flag: () => [rallyFlagArt()],
  post: postFrames,
};

export function markFrames(look: string): readonly Drawing[] {
  return artFor(MARK_LOOKS, 'mark', look)();
}
