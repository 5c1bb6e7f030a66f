import type { CSSProperties, ReactElement } from 'react';
import { missileArt } from '../../art/effects/missileArt';
import { STILL_FRAME, STRIKE_MS, strikeFrames } from '../../art/effects/strikeArt';
import type { Family } from '../../content/pieces';
import { Art } from '../kit/Art';
import { useReducedMotion } from '../kit/services';
import { Fleeting, STAGGER_MS } from './Fleeting';
import type { Spot, StrikeSpot } from './staging';
import type { Impact } from './usePlayback';

const ORIGIN = { x: 0, y: 0 };
const CALM_SHARE = 0.7;
/** These stand round a fighter, and are open enough to leave its face clear. */
const ENFOLDING: readonly Family[] = ['shield', 'rally'];

function Frames({ family, scale }: { family: Family; scale: number }): ReactElement {
  const frames = strikeFrames(family);
  const still = frames[STILL_FRAME];
  if (useReducedMotion() && still)
    return <Art drawing={still} scale={scale * CALM_SHARE} at={ORIGIN} />;
  const frameMs = STRIKE_MS / frames.length;
  return (
    <>
      {frames.map((drawing, index) => (
        <Art
          key={index}
          drawing={drawing}
          scale={scale}
          at={ORIGIN}
          className="duel-strike"
          style={{
            animationDuration: `${frameMs}ms`,
            animationDelay: `calc(var(--delay) + ${index * frameMs}ms)`,
          }}
        />
      ))}
    </>
  );
}

interface StrikesProps {
  impacts: readonly Impact[];
  unitId: number;
  spot: StrikeSpot;
}

/** The effects that land on one fighter, each in its family's way. */
export function Strikes({ impacts, unitId, spot }: StrikesProps): ReactElement {
  return (
    <>
      {impacts.flatMap(({ id, strikes }) =>
        strikes
          .filter(({ targetId }) => targetId === unitId)
          .map(({ family, order }) => {
            // A blade comes back the other way.
            const facing = family === 'slash' && order % 2 ? -spot.facing : spot.facing;
            const left = spot.x - (ENFOLDING.includes(family) ? 0 : spot.facing * spot.aside);
            return (
              <Fleeting
                key={`${id}:${order}`}
                delay={order * STAGGER_MS}
                lifeMs={STRIKE_MS}
                style={{ left, top: spot.y, scale: `${facing} 1`, zIndex: 2 }}
              >
                <Frames family={family} scale={spot.scale} />
              </Fleeting>
            );
          }),
      )}
    </>
  );
}

interface MissileProps {
  family: Family;
  from: Spot;
  to: Spot;
  scale: number;
  flightMs: number;
}

/** A shot that crosses the gap while a blow winds up. */
export function Missile({ family, from, to, scale, flightMs }: MissileProps): ReactElement {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const style = {
    left: to.x,
    top: to.y,
    rotate: `${Math.atan2(down, across)}rad`,
    animationDuration: `${flightMs}ms`,
    '--from': `${-across}px ${-down}px`,
  };
  return (
    <span data-floats className="duel-missile" style={style as CSSProperties}>
      <Art drawing={missileArt(family)} scale={scale} at={ORIGIN} />
    </span>
  );
}
