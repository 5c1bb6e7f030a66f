import { spike } from '../../enemies/parts';
import { at, cel, contour, glow, inked, line, mirrored, repeat } from '../../kit/marks';
import { light, PALETTE } from '../../kit/palette';
import { box } from '../../kit/paths';
import { bones, pebbles } from '../../props/stones';
import { pennant, skull } from '../../props/trinkets';
import { dais, greatBrazier } from '../arenaProps';
import type { ArenaScene, Site } from '../arenaScene';
import { brickWall, darkAbove, gateway, pier } from '../backWalls';
import { aisles, crack, flagstones, strewn } from '../floors';
import { chasm } from './hallChasm';
import { causeway, lavaChannel, onRing, ringFloor, STONE } from './hallRing';

export const FLAGS = '#625572';
export const WALL = '#43365a';
export const PIER = '#66587c';
export const CLOTH = '#a81f3c';
const PIERS = [-380, -220, -60, 96, 256, 384, 672, 920, 1040, 1200, 1360];
const BANNERS = [-300, -140, 40, 320, 980, 1120, 1280];
/** The side gate, behind the last lane's portal. */
const WEST_GATE = 176;

/** The hall is planned as the screen shows it when the battle opens. This lays the plan on the tiles. */
function planned(markup: string): string {
  return at(16, 45, markup, 0, 0.8);
}

export function throne(): string {
  return contour(
    mirrored(spike(-25, -44, -50, 3.6) + spike(-28, -28, -72, 2.8) + spike(-15, -54, -22, 2.6)) +
      cel('M-27 0L-30-46L-16-58L0-66L16-58L30-46L27 0Z', '#3a2c50', 3) +
      cel(
        'M-17-14L-19-42L0-54L19-42L17-14Z',
        CLOTH,
        3,
        line('M-17-14L-19-42L0-54L19-42L17-14', PALETTE.gold, 4),
      ) +
      cel(box(-22, -18, 44, 11, 4), light(CLOTH, 0.12), 2) +
      cel(box(-26, -8, 52, 12, 2), '#3a2c50', 2, line('M-26-5H26', PALETTE.gold, 2)) +
      mirrored(cel(box(-36, -22, 14, 28, 3), '#4d3d68', 2) + at(-29, -25, skull(), 0, 1.25)),
  );
}

export function kingsBanner(): string {
  return pennant(CLOTH, at(0, 13, skull(), 0, 0.55) + line('M-6 18L0 23L6 18', PALETTE.gold, 1.6));
}

function wall(site: Site): string {
  const banner = kingsBanner();
  const portcullis = (top: number): string =>
    glow(0, 0, 70, 'portal', 60) +
    repeat(9, (bar) => inked(`M${bar * 14 - 59} ${top}v30l3 8 3-8v-30Z`, PALETTE.iron));
  const horns = mirrored(spike(52, -78, 48, 5) + spike(70, -48, 72, 3.6));
  return (
    brickWall(site, WALL) +
    PIERS.map((x) => pier(site, x, PIER)).join('') +
    BANNERS.map((x) => at(x, 92, banner, 0, 2.1)).join('') +
    darkAbove(site) +
    gateway(WEST_GATE, 54, STONE, portcullis(-76)) +
    at(site.gateX, 162, horns) +
    gateway(site.gateX, 76, STONE, portcullis(-104)) +
    at(site.gateX, 62, contour(skull()), 0, 2.4)
  );
}

function crossings(): string {
  return (
    at(...onRing(-50), causeway(52, 62, -52)) +
    at(...onRing(-130), causeway(52, 62, 52)) +
    at(...onRing(52), causeway(52, 62, 52)) +
    at(...onRing(160), causeway(56, 66, -16))
  );
}

export const throneHall: ArenaScene = {
  ground: (site) =>
    flagstones(site, FLAGS) +
    planned(ringFloor()) +
    strewn(site, 34, [crack(FLAGS)]) +
    planned(lavaChannel(28, 326) + crossings()) +
    at(130, 590, bones()) +
    at(980, 520, bones()) +
    at(350, 190, pebbles(STONE)) +
    aisles(site, '#382b4c', '#5d4f72') +
    planned(chasm(STONE)) +
    wall(site) +
    at(528, 172, dais(STONE, CLOTH, PALETTE.gold) + throne(), 0, 0.8) +
    at(528, 0, mirrored(at(90, 200, greatBrazier(STONE)))),
  standing: () => ({ pillar: [greatBrazier(STONE)] }),
};
