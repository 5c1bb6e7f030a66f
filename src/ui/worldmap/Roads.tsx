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
const PAVING: readonly Stroke[] = [
  { stroke: '#5a3d22', strokeWidth: 17, opacity: 0.55 },
  { stroke: '#e0c48a', strokeWidth: 13 },
];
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
    { stroke: '#fff3a6', strokeWidth: 26, opacity: 0.45 },
    { stroke: INK, strokeWidth: 12 },
    { stroke: '#fffbe0', strokeWidth: 8 },
    { stroke: '#f0901a', strokeWidth: 3.5, strokeDasharray: '6 9' },
  ],
};

/** A map's roads, for use inside an `<svg>`. All are paved first, so that forks show no seam. */
export function Roads({ roads }: { roads: readonly Road[] }): ReactElement {
  const network = roads.map(({ points }) => polyline(points)).join('');
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {PAVING.map((stroke, layer) => (
        <path key={layer} d={network} {...stroke} />
      ))}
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
