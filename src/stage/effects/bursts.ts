import { AREA_COLOURS } from '../../art/effects/zoneArt';
import { light, PALETTE } from '../../art/kit/palette';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import { toPixels, type Point } from '../../rules/core/geometry';
import { find } from '../../rules/core/table';
import type { SceneArea } from '../../scene/field';
import { BIG_PUFF, explosion, shockwave, SPLINTERS } from './looks';
import type { ParticlePool } from './particles';

interface Burst {
  readonly at: Point;
  readonly radius: number;
  readonly look: string;
}

const BLAST_MS = 400;
const EXPLOSIVE_LOOKS = ['shell', 'meteor', 'fire'];
/** In pixels. A wider blast would hide the fight. */
const LARGEST_BLAST = 50;
const WRECKAGE_MS = 650;
const BLASTS_IN_A_ROW = 7;
const MS_BETWEEN_BLASTS = 20;

/** Along a line, round a ring, or in the middle of a circle. */
function blastSites({ start, end, radius, inner }: SceneArea): Point[] {
  const isLine = start.x !== end.x || start.y !== end.y;
  if (!isLine && inner === 0) return [end];
  const reach = isLine ? 0 : (radius + inner) / 2;
  return Array.from({ length: BLASTS_IN_A_ROW }, (_, index) => {
    const share = (index + 1) / BLASTS_IN_A_ROW;
    return {
      x: start.x + (end.x - start.x) * share + reach * Math.cos(2 * Math.PI * share),
      y: start.y + (end.y - start.y) * share + reach * Math.sin(2 * Math.PI * share),
    };
  });
}

/** `area` is the warning that went off, if there was one. */
export function spawnBurst(
  pool: ParticlePool,
  { at, radius, look }: Burst,
  area?: SceneArea,
): void {
  const isExplosive = EXPLOSIVE_LOOKS.includes(look);
  const colour = find(AREA_COLOURS, look) ?? (isExplosive ? PALETTE.gold : PALETTE.magic);
  pool.spawn(shockwave(toPixels(radius), light(colour)), pixelOf(at), BLAST_MS);
  if (!area && !isExplosive) return;
  const blast = isExplosive ? explosion(Math.min(toPixels(radius) * 0.8, LARGEST_BLAST)) : BIG_PUFF;
  (area ? blastSites(area) : [at]).forEach((site, index) => {
    pool.spawn(blast, pixelOf(site), BLAST_MS, index * MS_BETWEEN_BLASTS);
  });
}

/** Something wooden flies apart. */
export function spawnWreckage(pool: ParticlePool, at: Pixel, isCalm: boolean): void {
  pool.spawn(BIG_PUFF, at, BLAST_MS);
  if (!isCalm) pool.spawn(SPLINTERS, at, WRECKAGE_MS);
}
