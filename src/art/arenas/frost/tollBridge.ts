import { shard, spike } from '../../enemies/parts';
import { at, cel, clip, flat, inked, line, mirrored, repeat, rod, scaled } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { blob, box, ellipse, polyline, type Point } from '../../kit/paths';
import { SNOW, snowyPine, tuft } from '../../props/plants';
import { bones, cappedRock } from '../../props/stones';
import { skull, treasureChest, wheel } from '../../props/trinkets';
import { goldHeap, grounded } from '../arenaProps';
import type { ArenaScene, Site } from '../arenaScene';
import { arch, backdrop, BOLD, caveMouth, crags, footShadow, watchingEyes } from '../backWalls';
import { coursed, crack, earth, strewn, surround, wornWays } from '../floors';

const BANK = '#cfe0f2';
const ROCK = '#7b86ab';
const STONE = '#9a9cb0';
const DECK = '#a3aac0';
const DEPTHS = '#1c2650';
/** The edges of the bridge's tiles. */
const SPAN = { left: 320, right: 736, top: 256, bottom: 480 };

function gorge({ bounds, scatter }: Site): string {
  const lip = (x: number, inward: number): Point[] =>
    Array.from({ length: Math.ceil((bounds.y + bounds.height) / 26) }, (_, step) => {
      const y = 150 + step * 26;
      return [x + inward * ((y > 540 ? 32 : 0) + scatter() * 12 - 4), y];
    });
  const [west, east] = [lip(SPAN.left, 1), lip(SPAN.right, -1)];
  const outline = `${polyline([...west, ...east.toReversed()])}Z`;
  const ledges = repeat(3, (ledge) => {
    const wall = (lipLine: Point[]): string =>
      line(polyline(lipLine), shade(ROCK, 0.75 - ledge * 0.25), 130 - ledge * 44);
    return wall(west) + wall(east);
  });
  const river =
    flat(box(470, 150, 116, 900, 0), '#2a4a8a') +
    repeat(26, (ripple) => line(`M${482 + scatter() * 80} ${200 + ripple * 28}h14`, '#6fa8dc', 2));
  return (
    line(outline, SNOW, 14) +
    clip(outline, flat(outline, DEPTHS) + river + ledges) +
    line(outline, INK, 1.8)
  );
}

function frozenFall({ bounds, scatter }: Site): string {
  return repeat(13, (strand) => {
    const across = (strand % 2 ? 1 : -1) * (6 - Math.floor(strand / 2)) * 29;
    const drop = 236 - Math.abs(across) * 0.3 + scatter() * 14;
    const colour = ['#9fe4fb', '#7cc8f0', '#c9f3ff'][strand % 3] ?? SNOW;
    const ice = `M-19 ${drop - 52}V${bounds.y}H19V${drop - 44}L10 ${drop - 22}L6 ${drop - 36}L0 ${drop}L-8 ${drop - 40}L-12 ${drop - 28}Z`;
    return at(
      528 + across,
      0,
      cel(ice, colour, 3, line(`M-7 ${60 - scatter() * 200}V${drop - 70}`, '#fff', 2.4), {
        slant: 2,
        dark: '#5fa4dc',
        ink: '#2f5a96',
        outline: 1.4,
      }),
    );
  });
}

function bridge({ scatter }: Site): string {
  const { left, right, top, bottom } = SPAN;
  const [from, width] = [left - 18, right - left + 36];
  const deck = box(from, top - 4, width, bottom - top + 8, 6);
  const parapet = (y: number): string =>
    inked(box(from, y - 8, width, 20, 2), shade(STONE, 0.35), 1.6) +
    repeat(11, (block) =>
      cel(
        box(from + (block * width) / 11, y - 14, width / 11, 13, 3),
        STONE,
        2,
        flat(blob(from + block * 41 + 16, y - 14, 20, 7, scatter), SNOW),
      ),
    );
  const face = `M${left} ${bottom}H${right}V540L${right - 32} 560V700H${right - 64}V600Q${right - 70} 524 528 520Q${left + 70} 524 ${left + 64} 600V700H${left + 32}V560L${left} 540Z`;
  return (
    clip(face, coursed([left, bottom], [right, 700], 18, '#565c84', scatter)) +
    line(face, INK, 1.8) +
    repeat(11, (drip) =>
      shard(428 + drip * 20, 520 + (drip - 5) ** 2 * 0.75, 180, 1.2 + scatter() * 1.4),
    ) +
    clip(deck, coursed([from, top - 4], [from + width, bottom + 4], 29, DECK, scatter)) +
    repeat(14, (drift) =>
      flat(
        blob(
          drift % 2 ? from : from + width,
          top + 14 + drift * 15,
          16 + scatter() * 18,
          16,
          scatter,
        ),
        BANK,
      ),
    ) +
    parapet(top - 8) +
    parapet(bottom + 10) +
    at(528, 508, mirrored(spike(9, -8, 50, 2.6)) + scaled(2.2, skull()))
  );
}

function tollPost(): string {
  const post = cel(
    box(-12, -46, 24, 49, 3),
    STONE,
    3,
    line('M-12-30h24M-12-14h24', shade(STONE, 0.5)),
    { slant: 2 },
  );
  return grounded(
    17,
    post +
      at(0, -54, mirrored(spike(8, -4, 55, 2)) + scaled(1.7, skull())) +
      inked('M-10-63Q0-72 10-63Q0-60-10-63Z', SNOW, 0.8),
  );
}

/** What travellers have paid, and what is left of those who would not. */
function takings(): string {
  const cart = cel(
    'M-34-8L-40-34L4-44L12-18Z',
    PALETTE.wood,
    2,
    line('M-38-25L7-35M-36-16L9-26', PALETTE.woodDark),
  );
  return grounded(
    52,
    at(-8, -6, cart) +
      at(-30, -10, wheel(15), 10) +
      at(14, 6, goldHeap(38, 22)) +
      at(28, -14, treasureChest(), 12) +
      rod('M-6-40l14-16', PALETTE.woodDark, 3),
  );
}

export const tollBridge: ArenaScene = {
  ground: (site) =>
    earth(site, BANK) +
    wornWays(site, '#a9bcd8', 0.55) +
    strewn(site, 120, [
      tuft('#9dbbd6'),
      flat('M-13 1Q-5-6 2-2Q8-5 14 1Q0-2-13 1Z', '#fff'),
      crack(BANK),
    ]) +
    surround(site, '#8aa4cc') +
    footShadow(site) +
    gorge(site) +
    backdrop(site, '#a9c0e0') +
    at(0, -190, crags(site, 150, '#9fb0d4', SNOW)) +
    at(17, -90, crags(site, 130, '#8d9bc2', SNOW)) +
    crags(site, 104, ROCK, SNOW) +
    frozenFall(site) +
    caveMouth(site.gateX, ROCK, watchingEyes('#9fe4fb') + flat(arch(30, 30), '#000', 0.3)) +
    at(
      site.gateX,
      50,
      cel(
        'M-76 26L-36-4L18-10L68 12Q52 26 36 14Q20 24 4 12Q-14 24-32 14Q-50 32-76 26Z',
        SNOW,
        2,
        '',
        BOLD,
      ) + flat(ellipse(0, 2, 12, 2), '#fff'),
    ) +
    bridge(site),
  standing: () => ({
    pillar: [tollPost()],
    rock: [scaled(1.15, cappedRock(ROCK, SNOW))],
    grave: [scaled(1.7, bones())],
    landmark: [takings()],
    edge: [cappedRock(ROCK, SNOW), at(0, 0, cappedRock(ROCK, SNOW), 0, -1.3)],
    beyond: [scaled(1.5, snowyPine()), scaled(1.2, snowyPine('#2f6484'))],
  }),
};
