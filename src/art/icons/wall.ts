import type { Drawing } from '../kit/drawing';
import { at, cel, flat, line } from '../kit/marks';
import { INK, PALETTE, mix, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { seeded } from '../kit/scatter';

const WIDTH = 360;
const COURSE = 48;

/** Where the joints fall in each course of stones. Each spans the tile's whole width. */
const COURSES = [
  [0, 96, 164, 276, 360],
  [-44, 40, 146, 222, 316],
  [-14, 62, 184, 254, 346],
  [-60, 28, 112, 208, 300],
];

const leaf = cel('M0 0Q-9-5-6-14Q0-11 0-17Q7-11 8-6Q6 0 0 0Z', shade(PALETTE.leaf, 0.35), 1.6, '', {
  outline: 1.6,
});

const ivy =
  line('M120 20Q150 50 132 84T158 150', INK, 3) +
  at(124, 24, leaf, -50) +
  at(138, 52, leaf, 70, 1.2) +
  at(132, 84, leaf, -80, 1.3) +
  at(132, 116, leaf, 80) +
  at(156, 148, leaf, 150, 1.1);

function course(joints: number[], row: number): string {
  const scatter = seeded(row * 977 + 5);
  const stones = joints.slice(1).map((right, index) => {
    const left = joints[index] ?? 0;
    const top = row * COURSE;
    const chip = flat(
      ellipse(left + 16 + scatter() * 36, top + 14 + scatter() * 18, 5, 2.4),
      INK,
      0.25,
    );
    const colour = mix('#4b4652', '#5d554f', scatter());
    const stone = box(left + 2, top + 2, right - left - 4, COURSE - 4, 8);
    return cel(stone, colour, 4, chip, { outline: 2 });
  });
  // The second copy completes the stones that the tile's edge cuts.
  return stones.join('') + at(WIDTH, 0, stones.join(''));
}

/** An ivied castle wall that tiles without a seam. */
export const WALL: Drawing = {
  markup: COURSES.map(course).join('') + ivy,
  bounds: { x: 0, y: 0, width: WIDTH, height: COURSES.length * COURSE },
};
