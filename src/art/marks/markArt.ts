import { GRIP_MARKS } from '../effects/gripArt';
import { BREAKDOWN_MARKS } from '../errands/breakdownMarks';
import { NIGHT_MARKS } from '../errands/nightMarks';
import { RAID_MARKS } from '../errands/raidMarks';
import { RESCUE_MARKS } from '../errands/rescueMarks';
import { artFor, type Drawing } from '../kit/drawing';
import { rallyFlagArt } from '../props/structures';
import { postFrames } from '../wagon/moduleArt';
import { quarryFrames } from './quarryArt';
import { ROAD_MARKS } from './roadMarks';

/** The looks within each of these turn into one another. */
const FAMILIES = [RAID_MARKS, BREAKDOWN_MARKS, RESCUE_MARKS, NIGHT_MARKS, ROAD_MARKS];

/** Each look's frames, which loop. */
const MARK_LOOKS: Readonly<Record<string, () => readonly Drawing[]>> = {
  flag: () => [rallyFlagArt()],
  post: postFrames,
  quarry: quarryFrames,
  ...RAID_MARKS,
  ...BREAKDOWN_MARKS,
  ...RESCUE_MARKS,
  ...NIGHT_MARKS,
  ...ROAD_MARKS,
  ...GRIP_MARKS,
};

export function markFrames(look: string): readonly Drawing[] {
  return artFor(MARK_LOOKS, 'mark', look)();
}

/** A look's frames and those of all that it can become, so that no change of look flickers. */
export function markFramesToBake(look: string): readonly Drawing[] {
  const family = FAMILIES.find((looks) => look in looks);
  return family ? Object.keys(family).flatMap(markFrames) : markFrames(look);
}
