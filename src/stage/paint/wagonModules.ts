import { STUN_FRAMES, stunStarsArt } from '../../art/effects/effectArt';
import { isBehindWagon, middleOfModule, mountedArt } from '../../art/wagon/moduleArt';
import type { FieldScene } from '../../scene/field';
import { standingModules } from '../sprites/moduleSprites';
import { STOREYS, type DepthList } from './depthList';
import type { Frame } from './frame';

/** How long a module is drawn going off. */
const ACTING_TICKS = 12;
const STARS_PACE = 3;
const JAMMED_OPACITY = 0.6;

/** How much higher the wagon's bar floats over a module on its roof. */
const ROOF_CLEARANCE = 34;

export function roofClearanceOf(scene: FieldScene): number {
  return standingModules(scene).some(({ mount }) => mount === 'roof') ? ROOF_CLEARANCE : 0;
}

/** Call before and after placing the wagon, since one row is drawn in the order it was placed. */
export function placeModules(
  { scene, clock }: Frame,
  list: DepthList,
  layer: 'behind' | 'inFront',
): void {
  for (const { module_id: id, level, actedAt, isJammed } of standingModules(scene)) {
    if (isBehindWagon(id) !== (layer === 'behind')) continue;
    const { x, y } = clock.placeOf(scene.state.base);
    const drawing = mountedArt(id, level, clock.ticksSince(actedAt) < ACTING_TICKS);
    list.add(drawing, { x, y }).opacity = isJammed ? JAMMED_OPACITY : 1;
    if (!isJammed) continue;
    const middle = middleOfModule(id);
    const stars = stunStarsArt(Math.floor(clock.loopTicks / STARS_PACE) % STUN_FRAMES);
    list.add(stars, { x: x + middle.x, y: y + middle.y }).storey = STOREYS.topmost;
  }
}
