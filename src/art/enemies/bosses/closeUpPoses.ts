import { at, contour, scaled } from '../../kit/marks';
import type { BossDrawing, BossPose } from './bossRig';

export type BossCloseUpPose = 'idle' | 'windUp' | 'attack' | 'hurt';

const REST: BossPose = { stride: 0, flap: 0, bob: 0, swing: 0, fall: 0, recoil: 0 };

const POSES: Readonly<Record<BossCloseUpPose, BossPose>> = {
  idle: REST,
  windUp: { ...REST, swing: -0.8, flap: -1, stride: -0.4 },
  attack: { ...REST, swing: 1, flap: 1, stride: 1 },
  hurt: { ...REST, recoil: 1, flap: -1 },
};

/** The contour is drawn small and enlarged, which thickens it. */
const CONTOUR_WEIGHT = 2;

/** The boss facing left, in its drawing's own units. */
export function closeUpMarkup({ draw, strike = '' }: BossDrawing, pose: BossCloseUpPose): string {
  const outlined = scaled(CONTOUR_WEIGHT, contour(scaled(1 / CONTOUR_WEIGHT, draw(POSES[pose]))));
  return at(0, 0, outlined + (pose === 'attack' ? strike : ''), 0, -1);
}
