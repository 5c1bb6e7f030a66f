import type { AreaLook } from '../../rules/battle/fieldVocabulary';
import { memoise, type Drawing } from '../kit/drawing';
import { at, cel, depthSorted, flat, line, type Placed } from '../kit/marks';
import { light, shade } from '../kit/palette';
import { blob, ellipse } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { centred } from '../props/standing';
import { ICE } from '../props/stones';
import { blaze, shard } from '../props/trinkets';

export const ZONE_RADIUS = 64;
export const ZONE_FRAMES = 2;

const MARKS = 13;
/** Turning by this each time spreads marks evenly over a disc. */
const GOLDEN_ANGLE = 2.4;

function bubble(colour: string): string {
  return cel('M-5 1Q-5-6 0-6T5 1Q0 3-5 1Z', colour, 1.2, '', { ink: shade(colour, 0.6) });
}

const CRACK = line('M-9 1L-3-2L1 2L9-2M1 2L2 7', '#4a2f1a', 1.6);

export const AREA_COLOURS: Readonly<Record<AreaLook, string>> = {
  tar: '#221a2b',
  fire: '#e8571c',
  frost: '#8fdcf5',
  poison: '#7ccb2e',
  shadow: '#5b2a96',
  quake: '#a97b45',
  meteor: '#e8571c',
};

const SCATTERED: Readonly<Record<AreaLook, () => string>> = {
  tar: () => bubble('#7a6a90'),
  fire: blaze,
  frost: () => shard(13, ICE),
  poison: () => bubble('#b8f24e'),
  shadow: () => bubble('#a565e8'),
  quake: () => CRACK,
  meteor: blaze,
};

/** Ground that does something, `ZONE_RADIUS` about its centre. Its frames loop. */
export const zoneArt = memoise((look: AreaLook, frame: number): Drawing => {
  const colour = AREA_COLOURS[look];
  const marks = Array.from({ length: MARKS }, (_, index): Placed => {
    const reach = Math.sqrt((index + 0.5) / MARKS) * (ZONE_RADIUS - 10);
    const size = (index + frame) % ZONE_FRAMES === 0 ? 0.95 : 0.65;
    const angle = index * GOLDEN_ANGLE;
    const mark = at(0, 0, SCATTERED[look](), 0, size);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach + 3, mark];
  });
  return centred(
    flat(ellipse(0, 0, ZONE_RADIUS), colour, 0.3) +
      flat(blob(0, 0, 55, 55, seeded(5), 16, 0.2), colour, 0.6) +
      flat(blob(-4, 3, 36, 32, seeded(11), 10, 0.4), shade(colour), 0.35) +
      line(ellipse(0, 0, ZONE_RADIUS), light(colour), 1.6, 'opacity=".8"') +
      depthSorted(marks),
    2 * ZONE_RADIUS + 12,
  );
});
