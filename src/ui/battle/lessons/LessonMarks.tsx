import type { CSSProperties, ReactElement } from 'react';
import { POINTING_HAND } from '../../../art/icons/pointingHand';
import { pixelOf, toScreen, type Pixel } from '../../../play/battle/camera';
import type { Cue, Step } from '../../../play/battle/lessons/cues';
import { along, clamp, distance } from '../../../rules/core/geometry';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { useDevice } from '../../kit/input/device';
import { grown, middleOf, type Box } from '../overlays/placeClear';
import { useControl, type SessionProps } from '../useSession';
import type { LessonLayout } from './useLessonLayout';

/** In world pixels. */
const RING_RADIUS = 28;
const HERO_WAIST = 18;
/** These are looked at, not pressed. */
const METERS: readonly Step[] = ['guard', 'showdown'];

/** It presses at a point, or drags there from another. A gamepad has no use for a hand. */
function GhostHand({ at, from }: { at: Pixel; from?: Pixel }): ReactElement | null {
  const { isCompact } = useFrame();
  if (useDevice() === 'gamepad') return null;
  const start = from && { '--from': `${from.x - at.x}px ${from.y - at.y}px` };
  return (
    <div
      className={from ? 'lesson-drag absolute' : 'lesson-press absolute'}
      style={{ left: at.x, top: at.y, ...start } as CSSProperties}
    >
      <Art drawing={POINTING_HAND} scale={isCompact ? 0.65 : 0.95} at={{ x: 0, y: 0 }} />
    </div>
  );
}

function Dots({
  from,
  to,
  className,
}: {
  from: Pixel;
  to: Pixel;
  className: string;
}): ReactElement {
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <svg aria-hidden className={`lesson-dots absolute inset-0 size-full ${className}`}>
      <path d={path} />
      <path d={path} />
    </svg>
  );
}

function nearestIn({ left, top, width, height }: Box, { x, y }: Pixel): Pixel {
  return { x: clamp(x, left, left + width), y: clamp(y, top, top + height) };
}

interface LessonMarksProps extends SessionProps {
  cue: Cue;
  layout: LessonLayout;
}

/** A ring on the ground or a frame round a control, a hand that shows how, and a thread to the words. */
export function LessonMarks({ session, cue, layout }: LessonMarksProps): ReactElement | null {
  const camera = useControl(session, 'camera');
  const isDragging = useControl(session, 'draggedHeroId') !== null;
  const { subject, words } = layout;

  if (cue.ground) {
    const at = toScreen(camera, pixelOf(cue.ground));
    const radius = RING_RADIUS / camera.zoom;
    const feet = cue.walker && toScreen(camera, pixelOf(cue.walker.at));
    const waist = feet && { x: feet.x, y: feet.y - HERO_WAIST / camera.zoom };
    const rimTowards = (point: Pixel): Pixel =>
      distance(at, point) > radius ? along(at, point, radius) : point;
    const corner = nearestIn(words, at);
    return (
      <>
        <Dots from={corner} to={rimTowards(corner)} className="lesson-thread" />
        {feet && <Dots from={feet} to={rimTowards(feet)} className="lesson-trail" />}
        <div
          className="lesson-frame absolute -translate-1/2 rounded-[50%]"
          style={{ left: at.x, top: at.y, width: 2 * radius, height: 1.5 * radius }}
        />
        {!isDragging && <GhostHand at={at} from={waist} />}
      </>
    );
  }

  if (!subject) return null;
  const frame = grown(subject, 4);
  const edge = nearestIn(frame, middleOf(words));
  const middle = middleOf(subject);
  return (
    <>
      {/* In a showdown a thread would strike out the notes that lie between. */}
      {cue.step !== 'showdown' && (
        <Dots from={nearestIn(words, edge)} to={edge} className="lesson-thread" />
      )}
      <div className="lesson-frame absolute rounded-xl" style={frame} />
      {!METERS.includes(cue.step) && (
        <GhostHand at={{ x: middle.x + subject.width / 4, y: middle.y + subject.height / 8 }} />
      )}
    </>
  );
}
