// Small things that several centrepieces share. Each stands on its origin.
import { enemyFigure } from '../enemies/enemyFigure';
import { atRest } from '../figure';
import { at, cel, contour, flat, inked, line, repeat, rod, shadow } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';

/** An enemy at rest. A negative scale faces it left. */
export function extra(enemyId: string, x: number, y: number, scale: number): string {
  return at(x, y, shadow(12) + atRest(enemyFigure(enemyId)), 0, scale);
}

export function coins(count: number): string {
  return repeat(count, (index) =>
    cel(box(-4.5 + (index % 2), -3 - index * 2.4, 9, 3, 1.4), PALETTE.gold, 0.7, '', {
      outline: 0.6,
    }),
  );
}

export function crate(width: number, height: number, colour: string = PALETTE.wood): string {
  const half = width / 2;
  const brace = `M${-half} ${-height}L${half} 0M${half} ${-height}L${-half} 0`;
  return cel(
    box(-half, -height, width, height, 1.5),
    colour,
    2,
    line(brace, PALETTE.woodDark, 1.6),
  );
}

export function signboard(picture: string): string {
  const board =
    rod('M0 0V-28', PALETTE.woodDark, 2.4) + cel(box(-12, -46, 24, 20, 2), PALETTE.paper, 1.4);
  return shadow(7) + contour(board + at(0, -36, picture));
}

/** A striped roof on two posts, 80 across. */
export function awning(colour: string): string {
  const stripes = line('M-28-64L-34-46M-10-64L-12-46M10-64L12-46M28-64L34-46', '#fff6e0', 8);
  const roof = `M-34-64H34L44-48${repeat(8, () => 'q-5.5 7-11 0')}Z`;
  return rod('M-37 0V-50M37 0V-50', PALETTE.woodDark, 2.6) + cel(roof, colour, 1.6, stripes);
}

export function bunting(halfWidth: number): string {
  const colours = [PALETTE.red, PALETTE.gold, PALETTE.blue];
  const flags = repeat(9, (index) => {
    const along = (index - 4) / 5;
    const flag = inked('M-4 0H4L0 9Z', colours[index % colours.length] ?? PALETTE.red, 0.7);
    return at(along * halfWidth, 10 * (1 - along * along), flag, -along * 16);
  });
  return line(`M${-halfWidth} 0Q0 20 ${halfWidth} 0`, INK, 1) + flags;
}

export function sheet(): string {
  const writing = line('M-4-11h8M-4-8h6M-4-5h8', PALETTE.woodDark, 0.7);
  return cel(
    box(-6, -14, 12, 15, 0.6),
    PALETTE.bone,
    0.8,
    writing + flat(ellipse(3, -2, 1.6), PALETTE.red),
  );
}

export function tooth(colour = '#ffffff'): string {
  return cel('M-5-9Q-3-12 0-10Q3-12 5-9Q6-5 4 0Q2 1 1-4H-1Q-2 1-4 0Q-6-5-5-9Z', colour, 0.9);
}

/** A roofed well with eyes in the dark under its roof. `mouth` is a path on its wall. */
export function well(mouth: string): string {
  const courses = line('M-22-14H22M-22-7H22M-12-21v7M10-21v7M-16-7v7M16-7v7', '#7d8088', 0.8);
  const eye = inked(ellipse(0, 0, 4, 5), '#fff', 0.8) + flat(ellipse(-1, 1, 1.8, 2.2), INK);
  return (
    rod('M-18-20V-50M18-20V-50M-18-43H26v7h5', PALETTE.wood, 2.4) +
    cel('M-22-22V-2Q0 7 22-2V-22Z', PALETTE.stone, 2.4, courses) +
    cel(ellipse(0, -22, 23, 6), '#cfd2d0', 1) +
    flat(ellipse(0, -22, 17, 3.6), '#1d2a52') +
    at(-6, -26, eye) +
    at(6, -26, eye) +
    inked(mouth, '#5a1c2c', 0.9) +
    cel('M-29-47L-15-65H15L29-47Z', PALETTE.blue, 2, line('M-24-53H24M-19-59H19', '#1f56a0', 0.9))
  );
}

export function egg(): string {
  const spots =
    ellipse(-6, -26, 4, 3) + ellipse(8, -16, 5, 4) + ellipse(-8, -9, 3.4) + ellipse(4, -33, 2);
  return cel(
    'M0-42C12-42 19-22 18-13Q16 1 0 1T-18-13C-19-22-12-42 0-42Z',
    '#ffe9b8',
    3,
    flat(spots, '#ff8a2a'),
  );
}
