import { centred, memoise, standing, type Drawing } from '../kit/drawing';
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

/** For over the head of an enemy that this totem blesses, if it is a totem's id. */
export const boonBadge = memoise((id: string): Drawing | null => {
  const colours: Readonly<Record<string, string>> = TOTEM_COLOURS;
  const colour = colours[id];
  if (!colour) return null;
  const arrow = inked('M0-5.5L5 .5H2V5H-2V.5H-5Z', colour, 1.2);
  return centred(arrow, 14);
});
