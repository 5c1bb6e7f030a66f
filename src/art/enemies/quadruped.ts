import { at } from '../kit/marks';
import { shade } from '../kit/palette';
import type { Point } from '../kit/paths';
import type { Pose } from './rig';

/** The parts of anything that goes on four legs. */
export interface Quadruped {
  hind: Point;
  fore: Point;
  /** How far ahead of the near legs the far pair stands. */
  depth: number;
  colour: string;
  leg: (colour: string) => string;
  /** Degrees a leg swings in a stride. */
  gait: number;
  back: string;
  body: string;
  neck: Point;
  head: string;
}

export function quadruped(pose: Pose, parts: Quadruped): string {
  const { hind, fore, colour } = parts;
  const angle = pose.stride * parts.gait;
  const pair = (tone: string, turn: number): string =>
    at(...hind, parts.leg(tone), turn) + at(...fore, parts.leg(tone), -turn);
  const upper = (markup: string): string => at(0, pose.bob, markup, pose.swing * 3);
  return (
    at(parts.depth, 0, pair(shade(colour), -angle * 0.8)) +
    upper(parts.back) +
    pair(colour, angle) +
    upper(parts.body + at(...parts.neck, parts.head, pose.swing * (pose.swing < 0 ? 20 : 6)))
  );
}
