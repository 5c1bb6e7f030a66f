import { at, cel, line } from '../kit/marks';
import { shade } from '../kit/palette';
import { ellipse, type Point } from '../kit/paths';
import { limb } from './parts';
import type { Pose } from './rig';

/** The parts of anything that stands upright and holds a weapon. */
export interface Biped {
  /** Left out by those who glide. Each leg hangs from its hip; the far hip is `hip`. */
  legs?: { hip: Point; colour: string; draw: (colour: string) => string };
  back?: string;
  body: string;
  neck: Point;
  head: string;
  /** The weapon arm. The other mirrors its shoulder and hangs down. */
  shoulder: Point;
  hand: Point;
  arms: { colour: string; width: number; fist?: string };
  weapon: string;
  /** The weapon's angle at rest. */
  grip: number;
  /** How much of a full swing the arm makes: little to aim, half to cast. */
  sweep?: number;
  offHand?: string;
  /** Worn over the near shoulder, behind the head. */
  pauldron?: string;
}

const THICK_ARM = 7;

function fist({ colour, width, fist: skin = colour }: Biped['arms']): string {
  const radius = width * 0.55 + 0.9;
  const fingers =
    width < THICK_ARM ? '' : line(`M1 ${-radius / 3}h${radius}M1 ${radius / 3}h${radius}`);
  return cel(ellipse(0, 0, radius), skin, radius / 3.5, fingers);
}

function drawLegs({ legs }: Biped, stride: number): string {
  if (!legs) return '';
  const [x, y] = legs.hip;
  // Long legs cover the same ground with a smaller swing.
  const angle = stride * (34 + y * 0.7);
  return (
    at(x, y, legs.draw(shade(legs.colour, 0.18)), -angle) + at(-x, y, legs.draw(legs.colour), angle)
  );
}

export function biped(pose: Pose, parts: Biped): string {
  const { arms, sweep = 1 } = parts;
  const [shoulderX, shoulderY] = parts.shoulder;
  const reachX = parts.hand[0] - shoulderX;
  const reachY = parts.hand[1] - shoulderY;
  const length = Math.hypot(reachX, reachY);
  const swing = pose.fall ? 0 : pose.swing * sweep;
  // A falling body lets its arm and weapon drop along its side.
  const armTurn = swing * (swing < 0 ? 72 : 4) + pose.stride * 4 + pose.fall * 36;
  const wristTurn =
    parts.grip * (1 - pose.fall) + Math.abs(swing) * (swing < 0 ? 24 : 52) + pose.fall * 128;
  const withArm = (markup: string): string => at(shoulderX, shoulderY, markup, armTurn);

  const weaponArm = limb(
    `M0 0Q${reachX * 0.3} ${reachY} ${reachX} ${reachY}`,
    shade(arms.colour, 0.1),
    arms.width,
  );
  const held = at(reachX, reachY, at(0, 0, parts.weapon, wristTurn) + fist(arms));
  const [offX, offY] = [-length * 0.3 - pose.stride, length * 0.85];
  const offArm =
    limb(`M0 0Q${-length * 0.45} ${length * 0.3} ${offX} ${offY}`, arms.colour, arms.width) +
    at(offX, offY, fist(arms));

  const upper =
    (parts.back ?? '') +
    withArm(weaponArm) +
    parts.body +
    at(-shoulderX, shoulderY, offArm + (parts.pauldron ?? '')) +
    at(...parts.neck, parts.head, pose.stride * 2) +
    at(offX - shoulderX, offY + shoulderY, parts.offHand ?? '') +
    withArm(held);
  const hipY = parts.legs?.hip[1] ?? 0;
  return (
    drawLegs(parts, pose.stride) +
    at(0, hipY + pose.bob, at(0, -hipY, upper), pose.fall ? 0 : pose.swing * 9)
  );
}
