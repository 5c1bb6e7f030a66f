import { CHAIN_HEIGHT } from '../effects/gripArt';
import { at, cel, flat, glow, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { ICE } from '../props/stones';
import { shard, twinkle } from '../props/trinkets';
import { cutpurse } from './forest/cutpurse';
import type { Creature } from './rig';

function anchor(height: number, draw: Creature['draw'], aura = ''): Creature {
  const extent = [46, height + 22, 46, 18] as const;
  return { height, footRadius: 18, room: [extent, extent, extent], death: 'slump', draw, aura };
}

export const weakLink: Creature = anchor(
  44,
  ({ flap }) =>
    at(
      0,
      -CHAIN_HEIGHT,
      rod(box(-19, -11, 38, 22, 10), '#ff9425', 7) +
        line(box(-19, -11, 38, 22, 10), '#ffe23d', 3) +
        line('M3-16l-4 4 5 2-3 4', INK, 2),
      -8 + flap * 5,
    ),
  glow(0, -CHAIN_HEIGHT, 44, 'gold', 34),
);

export const silkCocoon: Creature = anchor(58, ({ flap }) => {
  const strands = repeat(6, (row) =>
    line(
      `M-22 ${-8 - row * 9}Q0 ${row % 2 ? -2 - row * 9 : -18 - row * 9} 22 ${-12 - row * 8}`,
      '#a9a2c4',
      1.4,
    ),
  );
  const eyes = mirrored(flat(ellipse(4.5, -37, 3), '#fff') + flat(ellipse(4.2, -36.6, 1.4), INK));
  const gap = flat('M-12-38Q0-46 12-38Q0-29-12-38Z', INK) + eyes;
  return at(0, 0, cel('M0-58Q19-54 20-26T0 3T-20-26T0-58Z', '#f4f1fa', 3, strands + gap), flap * 7);
});

export const frozenHeart: Creature = anchor(
  56,
  ({ flap }) => {
    const facets = line('M0-8L-4 2L0 17M-4 2L-15-4M-4 2L11-2', '#e8fbff', 1.2);
    const heart = cel('M0-9Q6-20 15-14T15 3L0 18L-15 3Q-24-8-15-14T0-9Z', '#59b9f2', 2.6, facets);
    return (
      mirrored(at(11, 1, shard(20, ICE), 26)) +
      at(0, 3, shard(17, ICE)) +
      at(0, -36, heart, 0, 1 + flap * 0.12) +
      twinkle(13, -50, 6)
    );
  },
  glow(0, -34, 38, 'magic'),
);

const COINS = [
  [-18, -6],
  [-5, -3],
  [10, -5],
  [21, -3],
  [-10, -16],
  [5, -15],
  [-2, -26],
] as const;

export const goldHeap: Creature = anchor(
  38,
  ({ flap }) =>
    cel('M-31 2Q-22-14-11-23Q0-38 11-23Q22-14 31 2Q0 9-31 2Z', '#f0a820', 3) +
    COINS.map(([x, y]) => at(x, y, cel(ellipse(0, 0, 6.5, 4.2), PALETTE.gold, 1), x * 2)).join('') +
    twinkle(flap > 0 ? 13 : -13, -27, 7),
  glow(0, -14, 42, 'gold', 30),
);

const RUNNER_EXTENT = [48, 76, 48, 14] as const;

/** A cutpurse with somebody's sword held over his head. */
export const banditRunner: Creature = {
  ...cutpurse,
  height: cutpurse.height + 14,
  room: [RUNNER_EXTENT, RUNNER_EXTENT, RUNNER_EXTENT],
  aura: glow(0, -cutpurse.height - 5, 34, 'gold', 18),
  draw(pose) {
    const sword =
      cel('M-9-3.5H20L27 0L20 3.5H-9Z', PALETTE.steel, 1.2) +
      rod('M-11 0H-21', PALETTE.woodDark, 3) +
      rod('M-10-7V7', PALETTE.gold, 3);
    const held = pose.fall ? '' : at(0, -cutpurse.height - 4 + pose.bob, sword, pose.flap * 9 - 8);
    return cutpurse.draw(pose) + held;
  },
};
