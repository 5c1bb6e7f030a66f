import { taper } from '../../enemies/bosses/bossParts';
import { spike } from '../../enemies/parts';
import { at, cel, fade, flat, glow, inked, line, repeat, rod, scaled } from '../../kit/marks';
import { shade } from '../../kit/palette';
import { blob, box, ellipse, puff } from '../../kit/paths';
import { bush, fern, flower, mushroom, stump, tree, tuft } from '../../props/plants';
import { grounded } from '../arenaProps';
import { WALL_FOOT, type ArenaScene, type Site } from '../arenaScene';
import { along, arch, backdrop, BOLD, footShadow, GLOOM } from '../backWalls';
import { earth, pools, strewn, surround, weathered, wornWays } from '../floors';

const MOSS = '#5f9150';
const BARK = '#6e4a34';
const BRIAR = '#7a3a9c';
const SAP = '#d6ff5c';
const AUTUMN = ['#c8402c', '#ee7a26', '#e8a22e'] as const;

function trunk({ bounds }: Site, half: number, colour: string): string {
  const top = bounds.y - WALL_FOOT;
  const outline = `M${-half} ${top}V-56Q${-half} -12 ${-half * 1.7} 6L${-half * 0.7} 0L${-half * 0.5} 14L0 2L${half * 0.6} 13L${half * 0.8} 0L${half * 1.7} 7Q${half} -12 ${half} -56V${top}Z`;
  const grain = repeat(5, (groove) => {
    const x = (groove - 2) * half * 0.38;
    return `M${x} ${top}V${-110 + (groove % 2) * 20}q5 30 0 50t${x * 0.3} 46`;
  });
  const moss = flat(
    `M${-half * 2} 16V-8q${half} -26 ${half * 1.5} -4q${half * 0.4} 6 ${half * 0.5} 28Z`,
    MOSS,
  );
  return cel(outline, colour, half / 6, line(grain, shade(colour, 0.4), 1.5) + moss, {
    slant: 2,
    ...BOLD,
  });
}

function ancientWood(site: Site): string {
  const { scatter, gateX } = site;
  const far = along(site, 58, (x) =>
    flat(box(x, site.bounds.y, 16 + scatter() * 14, WALL_FOOT - site.bounds.y, 0), '#24503f'),
  );
  const hedge = along(site, 46, (x) => cel(puff(x, 148, 34, 18, scatter), '#2f6a44', 4, '', BOLD));
  const near = along(site, 128, (x) =>
    Math.abs(x - gateX) < 130
      ? ''
      : at(x, WALL_FOOT, trunk(site, 24 + scatter() * 12, weathered(BARK, scatter))),
  );
  const hollow = inked(arch(52, 84), GLOOM, 2) + fade(0.6, glow(0, -34, 48, 'poison', 40));
  const runes = line('M-68-70l6-10l-6-10M68-74l-6-8l6-8l-6-8M-8-104l8-8l8 8', SAP, 2);
  const canopy = repeat(4, (row) =>
    along(site, 84, (x) =>
      cel(
        puff(x + row * 30, 28 - row * 62 + scatter() * 16, 62, 40, scatter, 12),
        shade(AUTUMN[Math.floor(scatter() * 3)] ?? BARK, 0.15 + row * 0.1),
        7,
        '',
        BOLD,
      ),
    ),
  );
  return (
    footShadow(site) +
    backdrop(site, '#173430') +
    far +
    hedge +
    near +
    at(gateX, WALL_FOOT, trunk(site, 80, '#7d5638') + at(0, 6, hollow) + runes) +
    canopy
  );
}

/** Roots run from every side towards the middle, sunk in the moss so that they hinder nobody. */
function roots({ scatter }: Site): string {
  return repeat(15, (root) => {
    const angle = (root / 15) * Math.PI * 2 + scatter() * 0.2;
    const knot = (reach: number, swerve: number, width: number): [number, number, number] => [
      528 + Math.cos(angle + swerve) * 560 * reach,
      372 + Math.sin(angle + swerve) * 290 * reach,
      width,
    ];
    const main = taper(
      knot(1, 0, 34),
      knot(0.8, 0.26, 20),
      knot(0.62, -0.24, 14),
      knot(0.36 + scatter() * 0.14, 0.1, 1),
    );
    const fork = taper(knot(0.86, 0.07, 13), knot(0.76, -0.14, 9), knot(0.62, -0.17, 1));
    const look = { ink: '#3f5236', dark: '#66603e' };
    return cel(fork, '#7f7448', 2, '', look) + cel(main, '#7f7448', 3, '', look);
  });
}

function bramble(): string {
  const thorns = repeat(6, (thorn) =>
    spike(thorn * 9 - 22, -24 + (thorn - 2.5) ** 2 * 2.4, thorn * 26 - 65, 1, '#f0b8ff'),
  );
  return grounded(
    24,
    thorns + rod('M-24 0Q-22-28 2-25T8-2Q-12 0-8-14T24-14Q27-6 24 1', BRIAR, 4.4),
  );
}

function toadstool(colour: string): string {
  const spots = flat(
    ellipse(-11, -42, 4, 3) + ellipse(5, -48, 3.4, 2.6) + ellipse(15, -38, 3, 2.4),
    '#fff',
  );
  const body =
    cel('M-8 1Q-4-14-6-32H6Q5-14 10 1Q0 5-8 1Z', '#f3e6c8', 2) +
    cel('M-27-31Q-22-55 0-55T27-31Q0-22-27-31Z', colour, 3, spots);
  return (
    fade(0.4, glow(0, -30, 42, 'magic')) + grounded(17, body) + at(17, 4, mushroom(colour), 0, 1.5)
  );
}

export const rootboundGrove: ArenaScene = {
  ground: (site) =>
    earth(site, MOSS) +
    wornWays(site, '#8fb065', 0.4) +
    roots(site) +
    strewn(site, 130, [tuft('#4a7a42'), tuft('#86b562'), flower('#e8d0ff')]) +
    fade(
      0.7,
      strewn(
        site,
        70,
        AUTUMN.map((colour) => flat('M-5 1Q-2-5 5-2Q2 4-5 1Z', colour)),
      ),
    ) +
    pools(
      site,
      {
        shore: '#7d8f55',
        bank: '#2f4a3a',
        liquid: '#2f8a80',
        ripple: line('M-7 0q3 3 7 0q4 3 7 0', '#8fdcc8', 1.3),
      },
      repeat(4, (pad) =>
        inked(blob(764 + pad * 34, 494 + (pad % 2) * 20, 10, 6, site.scatter), '#7cc450', 0.9),
      ),
    ) +
    surround(site, '#24483a') +
    flat('M420 160H500L640 620H470Z', '#fffbd0', 0.07) +
    ancientWood(site),
  standing: () => ({
    pillar: [toadstool('#3fb8d8'), toadstool('#9a5ce0')],
    rock: [scaled(1.9, stump())],
    grave: [bramble()],
    edge: [bramble(), scaled(1.5, fern('#4f9a48')), scaled(1.4, bush(6, '#3f8444', '#e5484d'))],
    beyond: [
      scaled(1.55, tree(1, '#2a6a40')),
      scaled(1.35, tree(4, '#357a44')),
      scaled(1.5, tree(2, '#a8552c', '#c8782c')),
    ],
  }),
};
