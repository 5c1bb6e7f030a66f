import { swingArt } from '../../art/effects/swingArt';
import { pixelOf } from '../../play/battle/camera';
import type { FieldScene } from '../../scene/field';
import type { SceneEventOf } from '../../scene/fieldEvents';
import { easeOut, fadeLate, type Look, type ParticlePool } from './particles';

const SWING_MS = 260;
/** In pixels: how far above the ground it is drawn, and how far it travels. */
const HEIGHT = 16;
const TRAVEL = 14;
/** Each heading is baked once, so there are few of them. */
const HEADING_STEP = Math.PI / 8;

export function spawnSwing(
  pool: ParticlePool,
  scene: FieldScene,
  { unitId, look, at }: SceneEventOf<'swung'>,
): void {
  const hero = scene.units.get(unitId);
  if (!hero) return;
  const heading =
    Math.round(Math.atan2(at.y - hero.y, at.x - hero.x) / HEADING_STEP) * HEADING_STEP;
  const swing: Look = (brush, x, y, share) => {
    const ahead = TRAVEL * (easeOut(share) - 1);
    const across = ahead * Math.cos(heading);
    const down = ahead * Math.sin(heading) - HEIGHT;
    fadeLate(brush, share);
    brush.transformed(swingArt(look), x + across, y + down, 1, heading);
  };
  pool.spawn(swing, pixelOf(at), SWING_MS);
}
