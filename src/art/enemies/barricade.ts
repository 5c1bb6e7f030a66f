import { at, mirrored, repeat, rod } from '../kit/marks';
import { mix, PALETTE } from '../kit/palette';
import { seeded } from '../kit/scatter';
import { stake } from '../props/masonry';
import { flag, skull } from '../props/trinkets';
import { spike } from './parts';
import type { Creature } from './rig';

/** A log wall across the road, with stakes that point at the wagon. Broken, its logs fly apart. */
export const barricade: Creature = {
  height: 96,
  footRadius: 30,
  room: [
    [74, 122, 52, 58],
    [80, 122, 58, 58],
    [100, 122, 116, 62],
  ],
  death: 'slump',
  draw({ fall }) {
    const scatter = seeded(6);
    const spot = (index: number): [number, number] => [index * 8.4 - 34, index * 11.5 - 42];
    const wall = repeat(9, (index) => {
      const log = stake(52 + scatter() * 12, mix('#c98a42', PALETTE.woodDark, scatter() * 0.6));
      return at(...spot(index), log, fall * (scatter() * 130 - 50), 1.7, 1);
    });
    if (fall) return wall;
    const rails = rod('M-40-78L38 20M-40-58L38 38', PALETTE.woodDark, 4.5);
    const stakes = repeat(4, (index) => {
      const [x, y] = spot(index * 2.5 + 0.4);
      return at(x - 4, y + 2, stake(22 + scatter() * 4, '#d9a35c'), -68, 1.35);
    });
    const trophy = at(2, -30, mirrored(spike(-6, -4, -50, 1.2)) + skull(), 0, 1.8);
    return at(-24, -76, flag(PALETTE.red), 0, 2) + wall + rails + stakes + trophy;
  },
};
