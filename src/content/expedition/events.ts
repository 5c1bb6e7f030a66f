import type { EventPiece } from '../pieces';
import { BARGAIN_EVENTS } from './bargainEvents';
import { CHALLENGE_EVENTS } from './challengeEvents';
import { LAND_EVENTS } from './landEvents';
import { MEETING_EVENTS } from './meetingEvents';
import { PLACE_EVENTS } from './placeEvents';
import { SEQUEL_EVENTS } from './sequelEvents';

/** An event that has a sequel is at least this likely, so that most runs start a story. */
const STORY_WEIGHT = 3;

function weighted(event: EventPiece): EventPiece {
  const hasSequel = SEQUEL_EVENTS.some(({ sequelTo }) => sequelTo === event.id);
  return hasSequel ? { ...event, weight: Math.max(STORY_WEIGHT, event.weight) } : event;
}

export const EVENTS: readonly EventPiece[] = [
  ...MEETING_EVENTS,
  ...PLACE_EVENTS,
  ...LAND_EVENTS,
  ...CHALLENGE_EVENTS,
  ...BARGAIN_EVENTS,
  ...SEQUEL_EVENTS,
].map(weighted);
