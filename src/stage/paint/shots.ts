import { shotArt } from '../../art/effects/shotArt';
import { towerArt } from '../../art/towers/towerArt';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { SceneShot } from '../../scene/field';
import type { SceneUnit } from '../../scene/fieldUnits';
import { figureOf } from '../sprites/looks';
import type { Frame } from './frame';

/** The height of a shot's arc, as a share of the ground that it covers. */
const LOB_ARC = 0.45;
const ARROW_ARC = 0.08;
const WEAPON_REACH = 12;
const STRUCTURE_HEIGHT = 14;

/** How far above its feet a unit is struck. */
export function chestHeightOf(unit: SceneUnit | undefined): number {
  const isFighter = unit?.kind === 'hero' || unit?.kind === 'enemy' || unit?.kind === 'soldier';
  return isFighter ? figureOf(unit).height * 0.55 : STRUCTURE_HEIGHT;
}

function muzzleOf(shot: SceneShot, source: SceneUnit | undefined): Pixel {
  const { x, y } = pixelOf(shot.from);
  const facing = shot.to.x < shot.from.x ? -1 : 1;
  if (source?.kind !== 'tower')
    return { x: x + facing * WEAPON_REACH, y: y - chestHeightOf(source) };
  const { muzzle } = towerArt(source.defId);
  return { x: x + facing * muzzle.x, y: y + muzzle.y };
}

function arcOf({ type, look }: SceneShot): number {
  if (type === 'artillery' && look === 'shell') return LOB_ARC;
  return look === 'arrow' ? ARROW_ARC : 0;
}

export function paintShots({ brush, scene, clock }: Frame): void {
  if (clock.isStopped) return;
  for (const shot of scene.state.shots) {
    if (shot.look === null || clock.now < shot.releasedAt) continue;
    // A shot from the very spot where its target stands has no flight at all.
    const share = (clock.now - shot.releasedAt) / Math.max(1, shot.landsAt - shot.releasedAt);
    const from = muzzleOf(shot, scene.units.get(shot.sourceId));
    const to = pixelOf(shot.to);
    const across = to.x - from.x;
    const down = to.y - chestHeightOf(scene.units.get(shot.targetId)) - from.y;
    const lift = 4 * arcOf(shot) * Math.hypot(across, down);
    const y = from.y + down * share - lift * share * (1 - share);
    const heading = Math.atan2(down - lift * (1 - 2 * share), across);
    brush.transformed(shotArt(shot.look), from.x + across * share, y, 1, heading);
  }
}
