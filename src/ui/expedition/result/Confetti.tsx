import type { ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { seeded } from '../../../art/kit/scatter';
import { Art } from '../../kit/Art';
import './confetti.css';

const scatter = seeded(7);
const PIECES = Array.from({ length: 22 }, (_, index) => ({
  drawing: index % 3 === 0 ? ICONS.coin : ICONS.star,
  size: 20 + scatter() * 20,
  style: {
    left: `${scatter() * 100}%`,
    animationDelay: `${scatter() * 3}s`,
    animationDuration: `${3 + scatter() * 2}s`,
  },
}));

/** One shower of stars and coins. */
export function Confetti(): ReactElement {
  return (
    <div className="pointer-events-none absolute inset-0 z-1 overflow-hidden [container-type:size]">
      {PIECES.map((piece, index) => (
        <Art key={index} {...piece} className="confetti" />
      ))}
    </div>
  );
}
