import { at, cel, fade, flat, glow, line, repeat, scaled } from '../../kit/marks';
import { ellipse } from '../../kit/paths';
import { bush, fern, flower, pine, tuft } from '../../props/plants';
import { bones, cappedRock } from '../../props/stones';
import { skull, twinkle } from '../../props/trinkets';
import { grounded } from '../arenaProps';
import type { ArenaScene, Site } from '../arenaScene';
import { along, backdrop, caveMouth, crags, footShadow, watchingEyes } from '../backWalls';
import { earth, pools, strewn, surround, wornWays } from '../floors';

const TURF = '#4f8a80';
const STONE = '#7583a8';
const MOSS = '#5fa08e';
const MOON = '#fffbe0';
const MOON_X = 330;

function nightSky(site: Site): string {
  const { scatter } = site;
  const stars = along(site, 14, (x) =>
    twinkle(x, 110 - scatter() * 280, 1.5 + scatter() * 2.5, MOON),
  );
  const craters = flat(
    ellipse(-16, -14, 9) + ellipse(14, 6, 12) + ellipse(-12, 18, 5) + ellipse(16, -24, 4),
    '#e3dfc0',
  );
  const moon =
    repeat(3, (halo) => flat(ellipse(0, 0, 60 + halo * 20), MOON, 0.08)) +
    flat(ellipse(0, 0, 46), MOON) +
    craters;
  const firs = along(site, 24, (x) =>
    at(
      x,
      140,
      flat('M-18 0L-8-22H-13L-4-40H-8L0-60L8-40H4L13-22H8L18 0Z', '#1d3654'),
      0,
      Math.abs(x - MOON_X) < 70 ? 0.5 : 0.8 + scatter() * 0.5,
    ),
  );
  return backdrop(site, '#26306a') + stars + at(MOON_X, 98, moon) + firs;
}

const PAW_PRINT = flat(
  ellipse(0, 0, 4.5, 3) +
    ellipse(-6, -4, 1.7) +
    ellipse(-2, -6, 1.7) +
    ellipse(2.5, -6, 1.7) +
    ellipse(6, -3.5, 1.7),
  '#3c6a6c',
);

function standingStone(height: number): string {
  const clawed = line(
    `M-6 ${18 - height}l5 20M-1 ${15 - height}l5 22M4 ${16 - height}l4 17`,
    '#bff6ff',
    1.6,
  );
  const stone = `M-15 2L-14 ${12 - height}L-3 ${-height}L11 ${6 - height}L16 1Q0 6-15 2Z`;
  return grounded(
    19,
    cel(stone, STONE, 3, clawed + flat('M-16 4V-9q7-5 11 1q8-2 9 9Z', MOSS), { slant: 2 }),
  );
}

export const moonlitDen: ArenaScene = {
  ground: (site) =>
    earth(site, TURF) +
    wornWays(site, '#7fa8a0', 0.5) +
    strewn(site, 190, [tuft('#3f7470'), tuft('#3f7470'), tuft('#7dbba6')]) +
    strewn(site, 34, [PAW_PRINT, flower('#cfe9ff', '#35666a'), flower('#9fb8ff', '#35666a')]) +
    pools(
      site,
      {
        shore: '#86ada6',
        bank: '#2a4660',
        liquid: '#2f4a8e',
        ripple: line('M-7 0h14', '#6f8fd8', 1.4),
      },
      flat(ellipse(262, 502, 30, 17), MOON, 0.9) +
        line('M226 497h24M268 507h30M244 513h22', '#2f4a8e', 2.4),
    ) +
    surround(site, '#1f4450') +
    flat('M290 160H370L700 620H420Z', MOON, 0.07) +
    flat('M390 160H420L840 620H750Z', MOON, 0.05) +
    footShadow(site) +
    nightSky(site) +
    crags(site, 44, STONE, MOSS) +
    caveMouth(site.gateX, STONE, watchingEyes('#ffd23d')) +
    at(site.gateX - 84, 176, bones(), 0, 1.2) +
    strewn(site, 14, [fade(0.7, glow(0, 0, 7, 'gold')) + flat(ellipse(0, 0, 1.4), MOON)]),
  standing: () => ({
    pillar: [standingStone(62), standingStone(48)],
    rock: [cappedRock(STONE, MOSS)],
    grave: [scaled(1.5, bones()) + at(4, -14, grounded(0, skull()), 14, 1.3)],
    edge: [
      bush(2, '#3a7f78'),
      scaled(1.4, bush(5, '#2f6f70', '#9fd0ff')),
      scaled(1.3, fern('#4a9a8a')),
    ],
    beyond: [
      scaled(1.45, pine('#1f5a66')),
      scaled(1.2, pine('#27686c')),
      scaled(1.6, pine('#1b4c60')),
    ],
  }),
};
