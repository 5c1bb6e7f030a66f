import { shard } from '../../enemies/parts';
import { at, cel, fade, flat, glow, inked, line, repeat, rod, scaled } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { blob, box, ellipse } from '../../kit/paths';
import { SNOW } from '../../props/plants';
import { barrel, skull, twinkle, wheel } from '../../props/trinkets';
import { pointIn } from '../../terrain/ground';
import { crate, grounded } from '../arenaProps';
import { WALL_FOOT, type ArenaScene, type Site } from '../arenaScene';
import { along, backdrop, BOLD, crags, footShadow, GLOOM } from '../backWalls';
import { crack, earth, pools, strewn, wornWays } from '../floors';

const FLOE = '#aed2e4';
const SEA = '#24608c';
const HULL = '#6a4a3a';
const GHOST_LIGHT = '#9dffc8';
const { gold: GOLD, iron: IRON, woodDark: SPAR } = PALETTE;

function auroraSky(site: Site): string {
  const curtain = (y: number, colour: string): string => {
    const wave = `M${site.bounds.x} ${y}q120-60 240 0${'t240 0'.repeat(9)}`;
    return (
      line(wave, colour, 54, 'opacity=".16"') + at(0, 14, line(wave, colour, 20, 'opacity=".3"'))
    );
  };
  const stars = along(site, 18, (x) =>
    twinkle(x, 110 - site.scatter() * 280, 1.5 + site.scatter() * 2),
  );
  return (
    backdrop(site, '#1c2c5a') +
    stars +
    curtain(64, '#5cf0b0') +
    at(-130, 0, curtain(-40, '#b58cf0'))
  );
}

function mast(height: number): string {
  const sail = `M-58 ${30 - height}H58Q70 ${80 - height} 56 ${128 - height}l-14-20l-10 26l-16-34l-14 22l-12-18l-16 26l-10-24l-20 14Q-48 ${80 - height} -58 ${30 - height}Z`;
  return (
    line(`M0 ${-height}L-90 0M0 ${-height}L-70 0M0 ${-height}L84 0`, '#9a8f86', 1.2) +
    rod(`M0 0V${-height}`, SPAR, 9) +
    cel(sail, '#b9c9c4', 5, at(0, 66 - height, fade(0.6, skull()), 0, 3), BOLD) +
    rod(`M-66 ${30 - height}H66`, SPAR, 5)
  );
}

const FALLEN_SAIL =
  cel(
    'M-66 0H66Q72 40 58 78l-14-20l-10 30l-16-32l-14 20l-12-18l-16 26l-10-26l-22 14Q-58 36-66 0Z',
    '#c9d6cf',
    4,
    at(0, 30, fade(0.7, skull()), 0, 2.8),
    BOLD,
  ) + rod('M-84 0H78', SPAR, 5);

/** She lies along the back of the bay, bow to the west. The origin is the foot of the breach. */
function wreck(): string {
  const hull = 'M-560-104Q-480-76-380-72H70L84-100H196L186-40Q180-6 160 6H-440Q-520-24-560-104Z';
  const planks = line(
    repeat(
      7,
      (plank) => `M-570 ${plank * 13 - 96}Q-470 ${plank * 12 - 66} -380 ${plank * 11 - 62}H200`,
    ),
    shade(HULL, 0.45),
    1.2,
  );
  const wale =
    rod('M-560-100Q-480-72-380-68H70L84-96H196', GOLD, 3) +
    line('M-540-58Q-460-36-380-36H190', '#2b4a9a', 22);
  const port =
    inked(box(-11, -10, 22, 20, 2), GLOOM, 1.4) +
    cel(ellipse(0, 1, 7), IRON, 1.6) +
    flat(ellipse(0, 1, 3.6), INK);
  const breach =
    'M-62 8L-54-22L-64-34L-44-44L-46-62L-22-56L-10-72L6-58L28-68L34-48L58-44L50-24L64 8Z';
  const cabin = repeat(3, (pane) =>
    inked(`M${pane * 26 + 104}-58v-18q8-10 16 0v18Z`, GHOST_LIGHT, 1.4),
  );
  return (
    at(-350, -66, mast(170), -9) +
    at(-130, -66, mast(200), 6) +
    rod('M-540-96L-640-132', SPAR, 7) +
    repeat(22, (rail) => rod(`M${rail * 21 - 380}-72v-11`, SPAR, 2.4)) +
    rod('M-386-84H72', SPAR, 3) +
    cel(
      hull,
      HULL,
      6,
      planks + wale + flat('M-520 8V-12q60-10 120 0t130-2t140 2t160-2t160 0V8Z', '#3f7a64'),
      { outline: 2 },
    ) +
    repeat(6, (gun) => at(gun * 62 - 420, -37, port)) +
    cabin +
    fade(0.5, glow(138, -68, 60, 'poison', 30)) +
    inked(breach, GLOOM, 2) +
    fade(0.6, glow(0, -18, 54, 'magic', 36)) +
    at(-250, -96, FALLEN_SAIL, 7) +
    at(-544, -78, skull(), -18, 2.6) +
    repeat(24, (drip) =>
      shard(
        drip * 19 - 500 + (drip % 3) * 4,
        -66 - Math.max(0, 6 - drip) ** 2 * 0.4,
        180,
        0.6 + (drip % 4) * 0.25,
      ),
    )
  );
}

function driftIce(site: Site): string {
  return repeat(170, () => {
    const size = 8 + site.scatter() * 22;
    const floe = blob(
      ...pointIn(site.bounds, site.scatter),
      size,
      size * 0.5,
      site.scatter,
      6,
      0.5,
    );
    return at(0, 4, inked(floe, '#6fa8cc', 1.2)) + inked(floe, '#dcedf6', 1.2);
  });
}

const CANNON =
  at(
    0,
    -14,
    cel('M-20-7L22-5V5L-20 7Q-27 0-20-7Z', IRON, 2) + cel(box(19, -7, 6, 14, 2), IRON, 1),
    -16,
  ) + at(-5, -6, wheel(9));
const ANCHOR = at(
  0,
  0,
  rod('M0 0V-44M-12-34H12M-20-14Q-16 0 0 0T20-14', '#6f7c8c', 4.4) +
    rod(ellipse(0, -50, 6), '#6f7c8c', 2.6),
  14,
);
const LONGBOAT = at(
  0,
  0,
  rod('M6-26L34-66', PALETTE.wood, 3) +
    inked(ellipse(0, -28, 52, 11), shade(HULL, 0.4)) +
    at(-16, -36, skull(), -12, 1.5) +
    cel(
      'M-56-32Q0-10 54-30Q46 4 0 4T-56-32Z',
      PALETTE.wood,
      3,
      line('M-54-22Q0 0 52-20M-50-12Q0 8 48-10', SPAR),
    ),
  9,
);
const DRIFT = cel('M-24 4Q-18-6-8-3Q0-9 10-3Q20-5 24 4Q0 9-24 4Z', SNOW, 1.4);

export const wreckBay: ArenaScene = {
  ground: (site) =>
    earth(site, FLOE) +
    wornWays(site, '#8fbcd8', 0.35) +
    fade(
      0.5,
      strewn(site, 26, [scaled(2.4, crack(FLOE)), line('M-12 6L4-6M-2 7L12-4', '#fff', 2)]),
    ) +
    fade(
      0.6,
      strewn(site, 14, [
        inked('M-14 0L12-6L14-1L-12 5Z', PALETTE.wood, 0.8),
        line('M-10 0q4-6 8 0t10-2M-4 4q5-4 9 1', '#3f8a6a', 2),
      ]),
    ) +
    pools(
      site,
      {
        shore: SNOW,
        bank: '#6fa8cc',
        liquid: SEA,
        ripple: line('M-8 0q4 3 8 0q4 3 8 0', '#6fb4dc', 1.4),
      },
      driftIce(site),
    ) +
    footShadow(site) +
    auroraSky(site) +
    crags(site, 50, '#7fb4dc', SNOW) +
    at(site.gateX, WALL_FOOT + 4, wreck(), 1.6) +
    repeat(9, (drift) => at(340 + drift * 44, 158 + drift, DRIFT, 0, 1 + (drift % 3) * 0.2)),
  standing: () => ({
    pillar: [grounded(20, ANCHOR + DRIFT)],
    rock: [
      grounded(
        24,
        at(-10, 0, crate('#9a7a5a'), -8) + at(13, 1, barrel(), 12, 1.5) + at(0, 3, DRIFT),
      ),
    ],
    landmark: [grounded(50, LONGBOAT + at(-30, 8, DRIFT, 0, 1.2) + at(14, 10, DRIFT, 0, 1.5))],
    grave: [grounded(24, CANNON + at(0, 3, DRIFT))],
  }),
};
