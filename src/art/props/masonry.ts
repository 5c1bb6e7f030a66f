import { cel, flat, inked, line, repeat, type CelStyle } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { ellipse } from '../kit/paths';

/** Walls turn away from the light more sharply than small parts do. */
export const WALL: CelStyle = { slant: 3 };

const COURSE_HEIGHT = 7;

/** Courses of bricks that sag round a curved wall, for use as `cel` detail. */
export function bricks(radius: number, top: number, rows: number, colour: string, sag = 6): string {
  const dip = (x: number): number => sag * (1 - (x / radius) ** 2);
  let mortar = '';
  let glints = '';
  for (let row = 0; row < rows; row++) {
    const y = top + row * COURSE_HEIGHT;
    mortar += `M${-radius} ${y}Q0 ${y + sag * 2} ${radius} ${y}`;
    for (let brick = 0; brick * 11 < radius * 2; brick++) {
      const x = -radius + 4 + brick * 11 + (row % 2) * 5;
      mortar += `M${x} ${y + dip(x)}v${COURSE_HEIGHT}`;
      if ((brick + row * 2) % 3 === 0)
        glints += `M${x + 2.5} ${y + dip(x + 2) + 2.2}L${x + 8} ${y + dip(x + 8) + 2.2}`;
    }
  }
  return line(mortar, shade(colour, 0.55), 0.9) + line(glints, light(colour, 0.6), 1.4);
}

/** A round brick wall with its top showing. */
export function drum(
  baseRadius: number,
  topRadius: number,
  bottom: number,
  top: number,
  colour: string,
): string {
  const side = `M${-topRadius} ${top}L${-baseRadius} ${bottom}A${baseRadius} ${baseRadius * 0.4} 0 0 0 ${baseRadius} ${bottom}L${topRadius} ${top}Z`;
  const rows = Math.ceil((bottom - top) / COURSE_HEIGHT) + 1;
  return (
    cel(side, colour, 2.4, bricks(baseRadius, top, rows, colour, baseRadius * 0.3), WALL) +
    inked(ellipse(0, top, topRadius, topRadius * 0.4), light(colour, 0.3))
  );
}

/** A flat brick wall under a row of merlons. */
export function battlement(
  halfWidth: number,
  height: number,
  merlons: number,
  colour: string,
): string {
  const step = (halfWidth * 2) / (merlons * 2 - 1);
  const crest = `h${step}v6h${step}v-6`.repeat(merlons - 1) + `h${step}`;
  const courses = bricks(halfWidth + 2, 7 - height, Math.ceil(height / COURSE_HEIGHT), colour, 0);
  return cel(`M${-halfWidth} 4V${-height}${crest}V4Z`, colour, 2.4, courses);
}

/** Rows of scalloped roof tiles, for use as `cel` detail. */
export function shingles(top: number, rows: number, colour: string): string {
  const scallops = repeat(
    rows,
    (row) => `M${-40 + (row % 2) * 4} ${top + row * 7}${'q4 6 8 0'.repeat(10)}`,
  );
  return line(scallops, shade(colour, 0.5), 0.9);
}

export function turret(
  height: number,
  radius: number,
  stone: string,
  roof: string,
  lamp = '#ffb52e',
): string {
  const side = `M${-radius - 2} 4L${-radius} ${-height}H${radius}L${radius + 2} 4Z`;
  const eave = radius + 5;
  const cone = `M${-eave} ${-height}Q-4 ${-height - 14} 0 ${-height - radius * 2.8}Q4 ${-height - 14} ${eave} ${-height}Q0 ${5 - height} ${-eave} ${-height}Z`;
  return (
    cel(
      side,
      stone,
      2.4,
      bricks(radius + 3, -height, Math.ceil(height / COURSE_HEIGHT), stone, 2),
      WALL,
    ) +
    cel(cone, roof, 2.2, '', { slant: 1.5 }) +
    inked(`M-3 ${20 - height}v-7q3-6 6 0v7Z`, lamp)
  );
}

export function archway(halfWidth: number, height: number): string {
  return `M${-halfWidth} 0V${halfWidth - height}a${halfWidth} ${halfWidth} 0 0 1 ${2 * halfWidth} 0V0Z`;
}

export function door(halfWidth: number, height: number): string {
  const boards = line(`M0 0V${-height}M${-halfWidth} -4H${halfWidth}`, INK, 0.8);
  return (
    inked(archway(halfWidth + 2.5, height + 2.5), '#dcd8c8') +
    cel(archway(halfWidth, height), PALETTE.woodDark, 1, boards)
  );
}

/** A sharpened log standing on its origin. */
export function stake(height: number, colour: string = PALETTE.wood): string {
  const tip = flat(`M-4 ${-height - 2}h8v9q-4 2-8 0Z`, '#f0d096');
  return cel(`M-3.7 0V${7 - height}L0 ${-height}L3.7 ${7 - height}V0Q0 2-3.7 0Z`, colour, 1.2, tip);
}
