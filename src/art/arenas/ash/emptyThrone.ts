import { kingsRegalia } from '../../enemies/bosses/demonKing';
import { SCREEN, type Drawing } from '../../kit/drawing';
import { at, cel, contour, fade, flat, glow, inked, line, mirrored, repeat } from '../../kit/marks';
import { PALETTE } from '../../kit/palette';
import { star } from '../../kit/paths';
import { seeded, type Scatter } from '../../kit/scatter';
import { dais, greatBrazier } from '../arenaProps';
import { WALL_FOOT, type Canvas } from '../arenaScene';
import { brickWall, darkAbove, pier } from '../backWalls';
import { coursed } from '../floors';
import { STONE } from './hallRing';
import { CLOTH, FLAGS, kingsBanner, PIER, throne, WALL } from './throneHall';

/** The hall is drawn in the arena's units, with the throne at x = 0, and enlarged. */
const ZOOM = 2;
const VIEW = { x: -320, y: 0, width: 640, height: 360 };
const ASH = '#6f6679';
const DAWN = '#ffe9a8';

function hall(canvas: Canvas): string {
  const { x, width, height } = canvas.bounds;
  const carpet =
    inked(`M-36 200H36L70 ${height + 4}H-70Z`, CLOTH, 1.6) +
    mirrored(line(`M31 200L62 ${height + 4}`, PALETTE.gold, 2.4));
  return (
    coursed([x, WALL_FOOT], [x + width, height], 25, FLAGS, canvas.scatter) +
    brickWall(canvas, WALL) +
    [-300, -190, -80, 80, 190, 300].map((across) => pier(canvas, across, PIER)).join('') +
    [-245, -135, 135, 245].map((across) => at(across, 46, kingsBanner(), 0, 2.1)).join('') +
    darkAbove(canvas) +
    carpet +
    at(0, 172, dais(STONE, CLOTH, PALETTE.gold), 0, 0.9, 0.6) +
    at(0, 166, throne(), 0, 1.25) +
    mirrored(at(66, 170, greatBrazier(STONE)))
  );
}

function remains(): string {
  const { crown, sword } = kingsRegalia();
  const embers = line('M-64-4l12-8l10 5M22-22l10 9l14-2M58-4l12-3', '#ff8a1f', 3);
  const heap = 'M-104 6Q-84-16-56-20Q-30-46 4-40Q40-44 62-20Q90-14 106 6Q0 26-104 6Z';
  return (
    glow(-12, -34, 120, 'gold') +
    at(62, -14, contour(sword), 14, 0.8) +
    cel(heap, ASH, 6, embers, { outline: 3 }) +
    at(-8, -4, contour(crown), -16, 1.35)
  );
}

/** The first daylight that the hall has seen, with ash glinting in it. */
function daylight(scatter: Scatter): string {
  const shaft = (half: number): string =>
    flat(`M${-half * 0.4} 0H${half * 0.4}L${half} 490Q0 540 ${-half} 490Z`, DAWN, 0.09);
  const mote = (): string =>
    flat(star(scatter() * 300 - 150, 110 + scatter() * 330, 3 + scatter() * 5, 1.5, 4), DAWN);
  return shaft(250) + shaft(185) + shaft(125) + fade(0.8, repeat(18, mote));
}

/** The Demon King's hall after his fall, from the floor: his crown and sword lie in his ashes. */
export function emptyThroneArt(): Drawing {
  const scatter = seeded(31);
  const middle = SCREEN.width / 2;
  const markup =
    at(middle, 0, hall({ bounds: VIEW, scatter }), 0, ZOOM) +
    `<rect width="${SCREEN.width}" height="${SCREEN.height}" fill="url(#vignette)"/>` +
    at(middle, 0, daylight(scatter)) +
    at(middle, 468, remains());
  return { markup, bounds: SCREEN };
}
