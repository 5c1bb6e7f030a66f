import type { ReactElement, SVGProps } from 'react';
import { INK, PALETTE } from '../../art/kit/palette';
import { polyline, type Point } from '../../art/kit/paths';

/** `open` can be taken now, and `lit` is where a choice would lead. */
export type RoadLook = 'plain' | 'walked' | 'open' | 'lit';

export interface Road {
  points: readonly Point[];
  look: RoadLook;
}

type Stroke = SVGProps<SVGPathElement>;

const DOTS = '0.1 14';
const MARKINGS: Readonly<Record<RoadLook, readonly Stroke[]>> = {
  plain: [{ stroke: '#a5814e', strokeWidth: 3, strokeDasharray: '4 9' }],
  walked: [
    { stroke: INK, strokeWidth: 9 },
    { stroke: PALETTE.gold, strokeWidth: 5.5 },
  ],
  open: [
    { stroke: INK, strokeWidth: 10, strokeDasharray: DOTS },
    { stroke: '#fff', strokeWidth: 6.5, strokeDasharray: DOTS },
  ],
  lit: [
    { stroke: '#b6ff7a', strokeWidth: 26, opacity: 0.4 },
    { stroke: INK, strokeWidth: 12 },
    { stroke: '#6fe03c', strokeWidth: 8 },
    { stroke: '#fff', strokeWidth: 3.5, strokeDasharray: '6 9' },
  ],
};

/** The markings on a map's roads, for use inside an `<svg>`. The paving is part of the land. */
export function Roads({ roads }: { roads: readonly Road[] }): ReactElement {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {roads.map(({ points, look }, index) => (
        <g key={index} data-road={look}>
          {MARKINGS[look].map((stroke, layer) => (
            <path key={layer} d={polyline(points)} {...stroke} />
          ))}
        </g>
      ))}
    </g>
  );
}
