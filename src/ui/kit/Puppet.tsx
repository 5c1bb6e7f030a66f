import { useEffect, useState, type ReactElement } from 'react';
import type { Animation, Figure } from '../../art/figure';
import { Art } from './Art';
import { useReducedMotion } from './services';

const FRAME_MS: Readonly<Record<Animation, number>> = {
  idle: 260,
  walk: 120,
  attack: 100,
  death: 130,
};
const SHOWN: readonly Animation[] = ['idle', 'attack', 'death'];
const FEET = { x: 0, y: 0 };

interface PuppetProps {
  figure: Figure;
  scale: number;
  animation?: Animation;
}

/** A character that stands on its parent's top left corner. Only its idle animation loops. */
export function Puppet({ figure, scale, animation = 'idle' }: PuppetProps): ReactElement {
  const isStill = useReducedMotion() && animation === 'idle';
  const [clock, setClock] = useState({ animation, step: 0 });
  if (clock.animation !== animation) setClock({ animation, step: 0 });

  useEffect(() => {
    if (isStill) return;
    const tick = (): void => setClock((before) => ({ ...before, step: before.step + 1 }));
    const timer = setInterval(tick, FRAME_MS[animation]);
    return () => clearInterval(timer);
  }, [animation, isStill]);

  const { length } = figure.frames[animation];
  const current = animation === 'idle' ? clock.step % length : Math.min(clock.step, length - 1);
  const radius = figure.footRadius * scale * 1.2;
  return (
    <>
      <span
        className="absolute -translate-1/2 rounded-[50%] bg-[#1c2a22]/30"
        style={{ width: radius * 2, height: radius * 0.6 }}
      />
      {/* Every frame stays in the page, so that none flickers while it is decoded. */}
      {SHOWN.flatMap((each) =>
        figure.frames[each].map((drawing, index) => (
          <Art
            key={`${each}${index}`}
            drawing={drawing}
            scale={scale}
            at={FEET}
            className={each === animation && index === current ? undefined : 'invisible'}
          />
        )),
      )}
    </>
  );
}
