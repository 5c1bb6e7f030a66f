import { memoise, type Drawing } from '../kit/drawing';
import { at } from '../kit/marks';
import { BOSS_DRAWINGS } from './bosses/bossDrawings';
import { closeUpMarkup, type BossCloseUpPose } from './bosses/closeUpPoses';
import { enemyFigure, figureNameOf } from './enemyFigure';

export type { BossCloseUpPose };

/** A boss that borrows an ordinary enemy's figure is enlarged to this height. */
const BORROWED_STATURE = 280;
const BORROWED_FRAMES = {
  idle: ['idle', 0],
  windUp: ['attack', 1],
  attack: ['attack', 2],
  hurt: ['death', 0],
} as const;

function borrowed(bossId: string, pose: BossCloseUpPose, phase: number): Drawing {
  const { frames, height } = enemyFigure(bossId, phase);
  const [animation, frame] = BORROWED_FRAMES[pose];
  const markup = frames[animation][frame]?.markup ?? '';
  return {
    markup: at(0, 0, markup, 0, -BORROWED_STATURE / height),
    bounds: { x: -400, y: -420, width: 700, height: 460 },
  };
}

/**
 * A boss for a showdown: facing left, 260 to 370 high, with its origin between its feet.
 * All its poses share their bounds, which leave room for a swung weapon.
 */
export const bossCloseUp = memoise(
  (bossId: string, pose: BossCloseUpPose, phase: number = 0): Drawing => {
    const boss = BOSS_DRAWINGS[figureNameOf(bossId, phase)];
    if (!boss) return borrowed(bossId, pose, phase);
    const [left, up, right, down] = boss.reach;
    return {
      markup: closeUpMarkup(boss, pose),
      bounds: { x: -right, y: -up, width: left + right, height: up + down },
    };
  },
);
