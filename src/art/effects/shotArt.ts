import { ARROW } from '../heroes/weapons';
import { artFor, memoise, type Drawing } from '../kit/drawing';
import { at, cel, flat, glow, inked, line, rod, scaled } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { ICE } from '../props/stones';
import { blaze, shard, twinkle } from '../props/trinkets';

function trail(colour: string, halfWidth: number): string {
  return flat(`M0 ${-halfWidth}L-23 0L0 ${halfWidth}Z`, colour, 0.6);
}

const BOLT = 'M-20 1L-11-4L-7 4L1-5L4 3L12-1';

const SHOTS = {
  arrow: () => line('M-22 0H-13', '#fff', 1.4, 'opacity=".6"') + scaled(1.1, ARROW),
  broadhead: () =>
    trail('#ffb52e', 5) + scaled(1.25, ARROW) + inked('M2-6L14 0L2 6L5 0Z', '#ff7a2e', 1),
  bolt: () =>
    line('M-23 0H6', '#ff4a5e', 5, 'opacity=".55"') +
    line('M-23 0H6', '#fff', 1.8) +
    cel('M3-4L15 0L3 4Z', '#dfe8f5', 1),
  dart: () =>
    line('M-22-5Q-12-8-4-4M-20 5Q-10 8-2 4', '#8ff5d8', 2) +
    glow(0, 0, 9, 'magic') +
    scaled(0.8, ARROW),
  bullet: () => trail('#fff07a', 2.4) + cel('M-4-2.6H2Q8 0 2 2.6H-4Z', PALETTE.gold, 0.8),
  thorn: () =>
    trail('#8dff4a', 3) +
    cel('M-8-3L-4-2.6L-5-6L0-2L11 0L0 2L-5 6L-4 2.6L-8 3Z', '#6fb83a', 1) +
    flat('M4-1L10 0L4 1Z', '#d85be8'),
  magic: () =>
    trail(PALETTE.magic, 5) +
    glow(0, 0, 12, 'magic') +
    flat(ellipse(0, 0, 5.4), PALETTE.blue) +
    flat(ellipse(0.4, 0, 4), '#fff'),
  frost: () =>
    trail('#d2f6ff', 4) +
    glow(0, 0, 11, 'magic') +
    at(-9, 0, shard(20, ICE), 90) +
    twinkle(-15, -4, 3) +
    twinkle(-12, 5, 2.2),
  fire: () => glow(0, 0, 12, 'fire') + at(7, 0, blaze(), -90, 0.85, 1.3),
  halo: () =>
    trail('#fff0a0', 4) +
    glow(0, 0, 12, 'fire') +
    line(ellipse(0, 0, 7), PALETTE.gold, 3) +
    flat(star(0, 0, 6, 1.8, 4), '#fff'),
  shadow: () =>
    glow(0, 0, 12, 'portal') +
    inked('M7 0Q6-7-2-6L-14-7L-8-3L-21 0L-8 3L-13 7L-2 6Q6 7 7 0Z', '#4a1f78') +
    flat(ellipse(1, 0, 3.2), '#e9a8ff'),
  shell: () =>
    rod('M-3-3L-7-7', PALETTE.paper, 1) +
    cel(ellipse(0, 0, 6), '#434a5c', 1.8) +
    flat(star(-8, -7.5, 4, 1.8, 6), '#ffb52e'),
  lightning: () =>
    glow(-3, 0, 19, 'magic', 10) + line(BOLT, PALETTE.blue, 4.4) + line(BOLT, '#fff', 2),
};

export const SHOT_LOOKS = Object.keys(SHOTS);

/** A shot flying right, with its origin at its head. */
export const shotArt = memoise((look: string): Drawing => ({
  markup: artFor(SHOTS, 'shot', look)(),
  bounds: { x: -24, y: -13, width: 40, height: 26 },
}));
