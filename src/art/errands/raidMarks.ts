import type { SceneBuff } from '../../scene/fieldUnits';
import { memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, inked, line, repeat, rod, shadow } from '../kit/marks';
import { ellipse } from '../kit/paths';
import { flame, skull, twinkle } from '../props/trinkets';
import { loop, still, type MarkLooks } from './markLooks';
import { TOTEM_COLOURS } from './totemColours';

/** A ring of witchfire round a totem, which rises with every other totem that has fallen. */
function fires(fallen: number, frame: number): Drawing {
  const count = 4 + 2 * fallen;
  const tongue = (index: number): string => {
    const angle = ((index + 0.5) / count) * 2 * Math.PI;
    const size = 0.8 + 0.55 * fallen + 0.14 * ((index + frame) % 3);
    const fire = at(0, 0, flame('#a63cf0', '#f5b8ff'), 0, (index + frame) % 2 ? size : -size);
    return at(Math.sin(angle) * (32 + 5 * fallen), 2 - Math.cos(angle) * 13, fire);
  };
  const scorch = flat(ellipse(0, 1, 40 + 6 * fallen, 17), '#35194f', 0.35);
  return standing(scorch + repeat(count, tongue), 62, 100, 22);
}

function ward(frame: number): Drawing {
  const dome = 'M-42 2C-52-60-28-98 0-98S52-60 42 2Q0 22-42 2Z';
  const markup =
    flat(dome, '#c77bff', 0.16 + 0.03 * frame) +
    line(dome, '#ecc8ff', 2, 'opacity=".85"') +
    line('M-34-52Q-30-76-16-86', '#fff', 3.5, 'opacity=".75"') +
    twinkle(36, -30 - 18 * frame, 5);
  return standing(markup, 52, 102, 16);
}

function stump(): Drawing {
  const trunk = cel('M-13 0L-12-18L-6-12L-1-23L4-13L11-19L13 0Q0 5-13 0Z', '#5c3a28', 2);
  const splinters = rod('M-30 6l12-4M18 8l13 1', '#7a4a2a', 3) + at(24, -3, skull(), 30, 0.9);
  return standing(shadow(22) + contour(trunk + splinters), 38, 28, 14);
}

export const RAID_MARKS: MarkLooks = {
  totemFires0: loop(3, (frame) => fires(0, frame)),
  totemFires1: loop(3, (frame) => fires(1, frame)),
  totemFires2: loop(3, (frame) => fires(2, frame)),
  totemWard: loop(4, (frame) => ward(frame === 3 ? 1 : frame)),
  totemStump: still(stump),
};

const BOONS = Object.entries(TOTEM_COLOURS);
const CHEVRON = 'M0-3.5L5.5 1.5V5L0 .5L-5.5 5V1.5Z';

/** One chevron for each totem whose bit is set. */
const chevrons = memoise((bits: number): Drawing => {
  const colours = BOONS.filter((_, bit) => bits & (1 << bit)).map(([, colour]) => colour);
  const stack = colours.map((colour, index) => at(0, -4 * index, inked(CHEVRON, colour, 1.1)));
  return standing(stack.join(''), 7, 17, 7);
});

/** One badge for all the totems that bless an enemy, if any does. */
export function boonBadge(buffs: readonly SceneBuff[]): Drawing | undefined {
  let bits = 0;
  for (const { origin } of buffs) {
    const bit = BOONS.findIndex(([id]) => id === origin?.id);
    if (bit >= 0) bits |= 1 << bit;
  }
  return bits === 0 ? undefined : chevrons(bits);
}
