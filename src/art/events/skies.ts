import type { Bounds } from '../kit/drawing';
import { at, clip, flat, line, repeat } from '../kit/marks';
import { mix, shade, SHADOW_TONE } from '../kit/palette';
import { ellipse } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { twinkle } from '../props/trinkets';
import { groundTexture, pointIn } from '../terrain/ground';
import type { LandLook } from '../terrain/landLooks';

/** The colours of a view, from the top of the sky down to its horizon. */
export interface Sky {
  bands: readonly [top: string, horizon: string];
  cloud: string;
  orb: string;
  /** Far and near ranges. */
  ranges: readonly [string, string];
  cap: string;
  treeLine: string;
  stars: number;
}

export const SKIES = {
  forest: {
    bands: ['#58b4ee', '#d4f2ee'],
    cloud: '#ffffff',
    orb: '#fff7c0',
    ranges: ['#9cc4dc', '#78b58a'],
    cap: '#eef8ff',
    treeLine: '#4c9560',
    stars: 0,
  },
  frost: {
    bands: ['#5f7fd0', '#e6dcf2'],
    cloud: '#eef2ff',
    orb: '#fffbe8',
    ranges: ['#9aa8dc', '#b4c8ea'],
    cap: '#ffffff',
    treeLine: '#6c94bc',
    stars: 0,
  },
  ash: {
    bands: ['#35193f', '#e8682f'],
    cloud: '#5a2c4c',
    orb: '#ffb05a',
    ranges: ['#7a3448', '#552c48'],
    cap: '#ff8a2a',
    treeLine: '#41263e',
    stars: 0,
  },
  dawn: {
    bands: ['#8fa4e0', '#ffe2c8'],
    cloud: '#ffe6ee',
    orb: '#ffffff',
    ranges: ['#c4b0d8', '#9cb8a8'],
    cap: '#fff0f4',
    treeLine: '#6c9a88',
    stars: 6,
  },
  dusk: {
    bands: ['#7a5cc0', '#ffd08a'],
    cloud: '#ffd9c0',
    orb: '#fff3c4',
    ranges: ['#b47ca0', '#7c8a78'],
    cap: '#ffe0d0',
    treeLine: '#4c7458',
    stars: 0,
  },
  night: {
    bands: ['#1c1c52', '#4a5aa8'],
    cloud: '#4a4f94',
    orb: '#fbf4d4',
    ranges: ['#383f80', '#2a4a6a'],
    cap: '#8a94d0',
    treeLine: '#1c3c50',
    stars: 40,
  },
} as const satisfies Record<string, Sky>;

const SKY_BANDS = 7;
const CLOUD = 'M-62 0Q-66-16-44-17Q-42-36-18-31Q-4-52 18-33Q40-38 42-18Q66-18 62 0Z';

function bands(sky: Sky, width: number, horizon: number): string {
  return repeat(SKY_BANDS, (band) => {
    const top = (band / SKY_BANDS) * horizon * 0.85;
    const arc = `M0 ${top}Q${width / 2} ${top - horizon * 0.14} ${width} ${top}V${horizon + 4}H0Z`;
    return flat(arc, mix(...sky.bands, band / (SKY_BANDS - 1)));
  });
}

function peaks(sky: Sky, width: number, horizon: number, scatter: Scatter): string {
  const peak =
    flat('M-130 0L-72-58L-56-54L0-130L40-84L54-88L130 0Z', sky.ranges[0]) +
    flat('M0-130L30-95L16-98L8-84L-4-98L-18-86L-28-92Z', sky.cap) +
    flat('M0-130L40-84L54-88L130 0H20L30-40L4-70Z', SHADOW_TONE, 0.14);
  return repeat(Math.ceil(width / 150) + 1, (index) =>
    at(index * 150 + scatter() * 80 - 40, horizon, peak, 0, 0.75 + scatter() * 0.65),
  );
}

/** Sky, mountains, hills and a distant tree line, down to `horizon`. */
export function distance(sky: Sky, width: number, horizon: number, scatter: Scatter): string {
  const upperSky = { x: 0, y: 0, width, height: horizon * 0.55 };
  const stars = repeat(sky.stars, () =>
    twinkle(...pointIn(upperSky, scatter), 2 + scatter() * 3.5),
  );
  const orb =
    [64, 48].map((radius) => flat(ellipse(width * 0.8, 82, radius), sky.orb, 0.2)).join('') +
    flat(ellipse(width * 0.8, 82, 34), sky.orb);
  const cloud = flat(CLOUD, sky.cloud) + flat('M-62 0Q-20-14 62 0Z', shade(sky.cloud, 0.1));
  const clouds = repeat(Math.round(width / 210), (index) =>
    at(index * 210 + 30 + scatter() * 110, 55 + scatter() * 85, cloud, 0, 0.55 + scatter() * 0.6),
  );
  const hills = repeat(Math.ceil(width / 230) + 1, (index) => {
    const reach = 150 + scatter() * 80;
    return flat(
      `M${index * 230 - reach} ${horizon + 2}q${reach} ${-80 - scatter() * 70} ${reach * 2} 0Z`,
      sky.ranges[1],
    );
  });
  const firs = repeat(Math.ceil(width / 13), (index) => {
    const height = 18 + scatter() * 16 + Math.sin(index / 5) * 9;
    return `M${index * 13 - 12} ${horizon + 3}l12 ${-height}l12 ${height}Z`;
  });
  return (
    bands(sky, width, horizon) +
    stars +
    orb +
    clouds +
    peaks(sky, width, horizon, scatter) +
    hills +
    flat(firs, sky.treeLine)
  );
}

/** Flat ground that fills `area`, with a gently uneven far edge. */
export function plain(area: Bounds, look: LandLook, scatter: Scatter): string {
  const waves = 'q40-9 80 0q40 5 80 0'.repeat(Math.ceil(area.width / 160));
  const outline = `M${area.x} ${area.y - 3}${waves}v${area.height + 3}H${area.x}Z`;
  return (
    flat(outline, look.ground) +
    clip(
      outline,
      groundTexture(area, look, scatter) + line(`M${area.x} ${area.y - 3}${waves}`, look.light, 9),
    )
  );
}
