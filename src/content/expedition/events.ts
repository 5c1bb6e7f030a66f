import type { EventPiece } from '../pieces';
import { LAND_EVENTS } from './landEvents';
import { MEETING_EVENTS } from './meetingEvents';
import { PLACE_EVENTS } from './placeEvents';

export const EVENTS: readonly EventPiece[] = [...MEETING_EVENTS, ...PLACE_EVENTS, ...LAND_EVENTS];
