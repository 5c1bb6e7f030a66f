import { lookingAt, pixelOf } from './camera';
import type { FieldSource } from './fieldSource';
import { soughtMarksOf } from './outOfSight';

/** Takes the camera to one of the sought marks, wherever it is by now. */
export function showGoal({ scene, controls }: FieldSource, index: number): void {
  const goal = soughtMarksOf(scene)[index];
  if (goal) controls.set({ camera: lookingAt(controls.get().camera, pixelOf(goal)) });
}
