import type { AreaLook } from '../../rules/battle/fieldVocabulary';
import { centred, memoise, type Drawing } from '../kit/drawing';
import {
  at,
  cel,
  depthSorted,
  fade,
  flat,
  glow,
  line,
  mirrored,
  repeat,
  type Placed,
} from '../kit/marks';
import { INK, light, shade } from '../kit/palette';
import { blob, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { ICE } from '../props/stones';
import { blaze, shard, skull, twinkle } from '../props/trinkets';

export const ZONE_RADIUS = 64;
export const ZONE_FRAMES = 2;

const MARKS = 8;
/** Turning by this each time spreads marks evenly over a disc. */
const GOLDEN_ANGLE = 2.4;
/** The road shows through a little. */
const GROUND_OPACITY = 0.82;

export const AREA_COLOURS: Readonly<Record<AreaLook, string>> = {
  tar: '#221a2b',
  fire: '#e8571c',
  frost: '#8fdcf5',
  poison: '#7ccb2e',
  shadow: '#5b2a96',
  quake: '#a97b45',
  meteor: '#e8571c',
  tide: '#2aa6c4',
};

interface Design {
  ground: () => string;
  /** One of the things that stand on it. */
  mark: (index: number) => string;
}

function pool(colour: string, detail: string): string {
  const edge = blob(0, 0, 58, 57, seeded(5), 18, 0.22);
  return cel(edge, colour, 4, detail, { outline: 2, ink: shade(colour, 0.7) });
}

function bubble(colour: string): string {
  return (
    line(ellipse(0, 1, 10, 4), colour, 1.2, 'opacity=".6"') +
    cel('M-7 1Q-7-8 0-8T7 1Q0 4-7 1Z', colour, 1.6) +
    flat(ellipse(-2.5, -4, 1.8, 1.3), '#fff', 0.85)
  );
}

function cracks(colour: string, width: number): string {
  const crack = line('M4 0L17-5L27 3L41-3L58 2M27 3L34 15L46 19', colour, width);
  return repeat(5, (index) => at(0, 0, crack, index * 72 + index ** 2 * 2));
}

const GLEAM = 'M-44-16Q-38-38-14-45M-47-4V-7M20 43Q34 38 41 26';

const BURNING: Design = {
  ground: () =>
    pool('#6b2f24', glow(0, 0, 58, 'fire') + cracks('#e8571c', 5) + cracks('#ffd23d', 2)),
  mark: () => at(0, 3, blaze(), 0, 1.25),
};

const DESIGNS: Readonly<Record<AreaLook, Design>> = {
  tar: {
    ground: () => pool('#33283f', line(GLEAM, '#a99bc4', 3)),
    mark: (index) => (index === 3 ? at(0, -2, skull(), 20, 1.3) : bubble('#6a5a84')),
  },
  fire: BURNING,
  meteor: BURNING,
  tide: {
    ground: () => pool(AREA_COLOURS.tide, line(GLEAM, '#fff', 3)),
    mark: () => bubble('#bff3f5'),
  },
  frost: {
    ground: () =>
      pool(
        AREA_COLOURS.frost,
        flat(star(0, 0, 52, 17, 6), '#e8fbff', 0.7) +
          cracks('#4aa6d6', 1.2) +
          line(GLEAM, '#fff', 3),
      ),
    mark: (index) =>
      index % 3 === 0
        ? twinkle(0, -4, 8)
        : mirrored(at(4, 1, shard(14, ICE), 32)) + at(0, 2, shard(22, ICE)),
  },
  poison: {
    // Violet under the green, or it would vanish into the grass.
    ground: () =>
      pool(
        '#5d3a7a',
        cel(blob(0, 0, 48, 46, seeded(11), 14, 0.35), '#8fe02e', 3, '', { ink: '#2f6a22' }),
      ),
    mark: (index) =>
      index % 3 === 0
        ? cel(puff(0, -7, 12, 9, seeded(index), 7), '#b57ae0', 2) + at(0, -7, skull(), 0, 0.8)
        : bubble('#c8fa5a'),
  },
  shadow: {
    ground: () => {
      const arm = flat('M0 0Q26-30 62-4Q30-14 0 0Z', '#a565e8');
      const whirl = repeat(6, (index) => at(0, 0, arm, index * 60));
      return pool(AREA_COLOURS.shadow, whirl + flat(ellipse(0, 0, 15), '#1e1030'));
    },
    mark: () =>
      cel('M-7 2Q-9-9-2-12Q2-15 1-19Q10-11 7 2Q0 5-7 2Z', '#33204f', 1.4) +
      mirrored(flat('M1-4L5-7Q5-2 1-4Z', '#ffe75c')),
  },
  quake: {
    ground: () => pool(AREA_COLOURS.quake, at(0, 2, cracks('#e0bd85', 4)) + cracks(INK, 3)),
    mark: (index) => at(0, 0, cel('M-8 2L-5-8L2-11L8-3L7 3Z', '#b9a58a', 2), index * 9 - 30),
  },
};

/** Ground that does something, `ZONE_RADIUS` about its centre. Its frames loop. */
export const zoneArt = memoise((look: AreaLook, frame: number): Drawing => {
  const colour = AREA_COLOURS[look];
  const { ground, mark } = DESIGNS[look];
  const marks = Array.from({ length: MARKS }, (_, index): Placed => {
    const reach = Math.sqrt((index + 0.5) / MARKS) * (ZONE_RADIUS - 18);
    const size = (index + frame) % ZONE_FRAMES === 0 ? 1 : 0.8;
    const angle = index * GOLDEN_ANGLE;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach + 5, at(0, 0, mark(index), 0, size)];
  });
  return centred(
    flat(ellipse(0, 0, ZONE_RADIUS), colour, 0.3) +
      line(ellipse(0, 0, ZONE_RADIUS), light(colour), 1.6, 'opacity=".8"') +
      fade(GROUND_OPACITY, ground()) +
      depthSorted(marks),
    2 * ZONE_RADIUS + 12,
  );
});
