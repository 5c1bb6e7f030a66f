import type { Extent, Room } from '../../figure';
import { at, scaled } from '../../kit/marks';
import { shade } from '../../kit/palette';
import type { Point } from '../../kit/paths';
import type { Creature, Pose } from '../rig';

// A boss is drawn once, facing right and about 300 high. The field shrinks it; a close-up does not.

export interface BossPose extends Pose {
  /** 1 while it reels from a blow. */
  recoil: number;
}

export interface BossDrawing {
  /** From the ground to the top of the head, in the drawing's own units. */
  stature: number;
  /** How far any close-up pose reaches, in the same units. */
  reach: Extent;
  draw: (pose: BossPose) => string;
  /** Glows behind the living body. */
  aura?: string;
  /** Flashes in front as the blow lands. */
  strike?: string;
  /** Its size on the field, in game pixels. */
  field: { height: number; footRadius: number; death: Creature['death']; room: Room };
}

export function onTheField({ stature, draw, aura, strike, field }: BossDrawing): Creature {
  const shrunk = (markup = ''): string => scaled(field.height / stature, markup);
  return {
    ...field,
    aura: shrunk(aura),
    strike: shrunk(strike),
    draw: (pose) => shrunk(draw({ ...pose, bob: pose.bob * 2.4, recoil: 0 })),
  };
}

export function isHurt({ recoil, fall }: BossPose): boolean {
  return recoil > 0 || fall > 0;
}

/** How wide the mouth is open, from 0 to 1. */
export function gape(pose: BossPose): number {
  return isHurt(pose) ? 1 : Math.abs(pose.swing);
}

/** The parts of a boss that stands upright. Each limb is drawn about the joint it hangs from. */
export interface Giant {
  /** The far hip; the near one mirrors it. */
  hip: Point;
  legs?: { colour: string; draw: (colour: string, isFar: boolean) => string };
  back?: string;
  body: string;
  neck: Point;
  head: string;
  /** The weapon's shoulder; the other mirrors it. */
  shoulder: Point;
  weaponArm: string;
  /** From the shoulder. */
  wrist: Point;
  /** The weapon and the hand round it, upright. */
  weapon: string;
  /** The weapon's angle at rest. */
  grip: number;
  /** How much of a full swing the arm makes. */
  sweep?: number;
  offArm: string;
  /** Worn over the shoulders, behind the head. */
  mantle?: string;
}

function drawLegs({ legs, hip: [x, y] }: Giant, { stride, recoil }: BossPose): string {
  if (!legs) return '';
  const angle = stride * 15;
  return (
    at(x, y, legs.draw(shade(legs.colour, 0.16), true), -angle - recoil * 22) +
    at(-x, y, legs.draw(legs.colour, false), angle)
  );
}

export function giant(pose: BossPose, parts: Giant): string {
  const { fall, recoil, stride } = pose;
  const [shoulderX, shoulderY] = parts.shoulder;
  const swing = fall ? 0 : pose.swing * (parts.sweep ?? 1);
  const armTurn = swing * (swing < 0 ? 68 : 4) + stride * 4 + fall * 40 - recoil * 14;
  const wristTurn =
    parts.grip * (1 - fall) + Math.abs(swing) * (swing < 0 ? 30 : 50) + fall * 124 + recoil * 34;
  const withArm = (markup: string): string => at(shoulderX, shoulderY, markup, armTurn);
  const offTurn = recoil * 38 + Math.max(swing, 0) * 22 - stride * 7 + pose.flap * 1.5;
  const upper =
    (parts.back ?? '') +
    withArm(parts.weaponArm) +
    parts.body +
    at(-shoulderX, shoulderY, parts.offArm, offTurn) +
    (parts.mantle ?? '') +
    at(...parts.neck, parts.head, stride * 2 - recoil * 13 - swing * 4) +
    withArm(at(...parts.wrist, parts.weapon, wristTurn));
  const [, hipY] = parts.hip;
  const lean = fall ? 0 : pose.swing * 9 - recoil * 10;
  return drawLegs(parts, pose) + at(0, hipY + pose.bob, at(0, -hipY, upper), lean);
}

/** The parts of a boss that goes on four legs. */
export interface Beast {
  hind: Point;
  fore: Point;
  legs: { colour: string; draw: (colour: string, isHind: boolean) => string };
  back: string;
  body: string;
  /** Over the near legs, behind the head. */
  mantle: string;
  neck: Point;
  head: string;
}

/** How far ahead of the near legs the far pair stands. */
const FAR_LEGS = 34;

export function beast(pose: BossPose, parts: Beast): string {
  const { hind, fore, legs } = parts;
  const { recoil } = pose;
  const swing = pose.fall ? 0 : pose.swing;
  const rearing = Math.max(-swing, recoil);
  // It rears about its hips, so that the hind feet stay on the ground.
  const reared = (markup: string): string =>
    at(...hind, at(-hind[0], -hind[1], markup), rearing * -14 + Math.max(swing, 0) * 3);
  const pair = (colour: string, turn: number): string =>
    at(...hind, legs.draw(colour, true), turn) +
    reared(at(...fore, legs.draw(colour, false), -turn - rearing * 24));
  const upper = (markup: string): string => reared(at(0, pose.bob, markup));
  const nod = swing * (swing < 0 ? 22 : 4) - recoil * 12;
  return (
    at(FAR_LEGS, -3, pair(shade(legs.colour), pose.stride * -16)) +
    upper(parts.back + parts.body) +
    pair(legs.colour, pose.stride * 20) +
    upper(parts.mantle + at(...parts.neck, parts.head, nod))
  );
}
