import type { GlowKind } from '../kit/document';
import { at, cel, flat, glow, inked, line, mirrored, rod } from '../kit/marks';
import { INK, mix, PALETTE, shade } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { skull } from '../props/trinkets';
import type { Pose } from './rig';

const YELLOW_EYE = '#ffe83d';

/** A horn, tusk or claw, 7 long before scaling. */
export function spike(
  x: number,
  y: number,
  turn: number,
  scale = 1,
  colour: string = PALETTE.bone,
): string {
  return at(
    x,
    y,
    cel('M-2 0Q-2-4 0-7Q2-4 2 0Q0 1-2 0Z', colour, 0.9, '', { outline: 1 / scale }),
    turn,
    scale,
  );
}

/** A shard of ice, 12 long before scaling. */
export function shard(x: number, y: number, turn: number, scale = 1, colour = '#aef0ff'): string {
  const outline = 'M-2.2 0L-3-7L0-12L3-7L2.2 0Z';
  return at(
    x,
    y,
    flat(outline, colour) +
      flat('M0 0V-12L3-7L2.2 0Z', mix(colour, PALETTE.blue, 0.4)) +
      line(outline, INK, 1 / scale),
    turn,
    scale,
  );
}

export function limb(path: string, colour: string, width: number): string {
  return (
    rod(path, shade(colour, 0.25), width) +
    at(-width * 0.1, -width * 0.13, line(path, colour, width * 0.68))
  );
}

/** One angry eye looking right, crossed out in death. */
export function sideEye(pose: Pose, x: number, y: number, scale = 1, colour = YELLOW_EYE): string {
  const open =
    inked('M-2.6-1.8L2.5.3Q1.4 2.7-.9 2.2T-2.6-1.8Z', colour, 0.6) +
    flat(ellipse(0.4, 0.7, 0.7, 0.95), INK) +
    line('M-3-2.1L2.7.2', INK, 1);
  const cross = 'M-1.7-1.4l3.4 3.4m0-3.4l-3.4 3.4';
  return at(x, y, pose.fall ? line(cross, colour, 2) + line(cross, INK, 1) : open, 0, scale);
}

export function glare(pose: Pose, x: number, y: number, scale = 1, colour = YELLOW_EYE): string {
  return (
    sideEye(pose, x - 3.4 * scale, y, scale, colour) +
    sideEye(pose, x + 3.4 * scale, y, -0.88 * scale, colour)
  );
}

/** Lights in a hood or visor, which go out in death. */
export function eyeLights(pose: Pose, x: number, y: number, scale: number, colour: string): string {
  const lit = flat('M-5-1.8L-.9 0Q-1.8 2-3.6 1.4T-5-1.8Z', colour);
  const out = line('M-4.2-1.2l2.6 2.6m0-2.6l-2.6 2.6', colour, 0.8);
  return at(x, y, mirrored(pose.fall ? out : lit), 0, scale);
}

export function grin(x: number, y: number, scale = 1): string {
  return at(
    x,
    y,
    flat('M-4.8-1.4Q0 .2 4.8-1.4Q2.8 2.4 0 2.2T-4.8-1.4Z', INK) +
      mirrored(flat('M-3.3-.9L-2.1 1.3L-1.1-.5Z', '#fff')),
    0,
    scale,
  );
}

export const SKULL = skull();

/** A right wing from its root, 21 long before scaling. A negative scale makes it a left wing. */
export function batWing(skin: string, bone: string, scale = 1): string {
  const size = Math.abs(scale);
  const fingers = line('M11-11L14.5 3M11-11L8 4.5', bone, 0.5 + 0.4 / size);
  const membrane = cel(
    'M0-2Q5-11 11-11Q18-8 21 1Q16.5-2 14.5 3Q10.5-1 8 4.5Q4 1 0 4Z',
    skin,
    1.3,
    fingers + line('M0-2Q5-11 11-11Q18-8 21 1', bone, 2.6),
    { outline: 1 / size },
  );
  return at(
    0,
    0,
    inked('M9.8-10.6L10.4-14L12.4-10.4Z', PALETTE.bone, 0.8 / size) + membrane,
    0,
    scale,
  );
}

/** The trail of a blow that ends at (x, y). */
export function slash(x: number, y: number, scale = 1, colour = '#fff'): string {
  return at(x, y, flat('M-15-27Q6-22 0 0Q-1-17-15-27Z', colour, 0.92), 0, scale);
}

export function impact(x: number, y: number, radius: number): string {
  return (
    flat(star(x, y, radius, radius * 0.4, 7), '#fff') +
    flat(star(x, y, radius * 0.5, radius * 0.25, 7), PALETTE.gold)
  );
}

export function spellFlash(x: number, y: number, radius: number, kind: GlowKind): string {
  return glow(x, y, radius, kind) + flat(star(x, y, radius * 0.75, radius * 0.18, 4), '#fff');
}
