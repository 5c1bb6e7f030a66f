import { useState, type ReactElement, type ReactNode } from 'react';
import { pixelOf, toScreen } from '../../play/battle/camera';
import type { FieldSource } from '../../play/battle/fieldSource';
import type { Point } from '../../rules/core/geometry';

interface ClosingInProps {
  source: FieldSource;
  /** The place on the field where a showdown is being fought, while one is. */
  place: Point | undefined;
  children: ReactNode;
}

/** Closes in on the field for a showdown, and hides the interface that follows it in the page. */
export function ClosingIn({ source, place, children }: ClosingInProps): ReactElement {
  const isClose = place !== undefined;
  const [origin, setOrigin] = useState<string>();
  const focus = place && toScreen(source.controls.get().camera, pixelOf(place));
  const wanted = focus && `clamp(0%, ${focus.x}px, 100%) clamp(0%, ${focus.y}px, 100%)`;
  // It is kept after the showdown, so that the view draws back from where it closed in.
  if (wanted && wanted !== origin) setOrigin(wanted);
  return (
    <div
      className="closing-in"
      data-close={isClose}
      inert={isClose}
      style={{ transformOrigin: origin }}
    >
      {children}
    </div>
  );
}
