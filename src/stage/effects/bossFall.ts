import { PALETTE } from '../../art/kit/palette';
import type { Pixel } from '../../play/battle/camera';
import { BOSS_THROES_MS } from '../../play/battle/bossSceneTimes';
import { BIG_PUFF, explosion, shockwave } from './looks';
import { easeOut, type Look, type ParticlePool } from './particles';

const BLASTS = 9;
const BLAST_MS = 420;
const RAYS = 9;
const RAY_LENGTH = 420;
const PUFFS = 8;
/** Turning by this each time spreads things evenly round a centre. */
const GOLDEN_ANGLE = 2.4;

/** Light breaks out of the body, one shaft after another. */
const SHAFTS: Look = (brush, x, y, share) =>
  brush.inWorld((context) => {
    context.beginPath();
    for (let ray = 0; ray < RAYS * share; ray += 1) {
      const length = RAY_LENGTH * easeOut(Math.min(1, (RAYS * share - ray) / 2));
      const angle = ray * GOLDEN_ANGLE + share * 0.3;
      context.moveTo(x, y);
      context.arc(x, y, length, angle - 0.06, angle + 0.06);
    }
    const light = context.createRadialGradient(x, y, 0, x, y, RAY_LENGTH);
    light.addColorStop(0, '#fffbe0');
    light.addColorStop(1, '#ffd84a00');
    context.fillStyle = light;
    context.fill();
  });

/** A boss shudders through a run of blasts, and then bursts. Reduced motion keeps only the smoke. */
export function spawnBossFall(
  pool: ParticlePool,
  feet: Pixel,
  height: number,
  isCalm: boolean,
): void {
  const heart = { x: feet.x, y: feet.y - height / 2 };
  const round = (step: number, reach: number): Pixel => ({
    x: heart.x + reach * Math.cos(step * GOLDEN_ANGLE),
    y: heart.y + reach * Math.sin(step * GOLDEN_ANGLE),
  });
  for (let puff = 0; puff < PUFFS; puff += 1) {
    pool.spawn(BIG_PUFF, round(puff, height * 0.45), 2 * BLAST_MS, BOSS_THROES_MS + puff * 30);
  }
  if (isCalm) return;
  pool.spawn(SHAFTS, heart, BOSS_THROES_MS);
  for (let blast = 0; blast < BLASTS; blast += 1) {
    const delay = BOSS_THROES_MS * Math.sqrt(blast / BLASTS);
    pool.spawn(explosion(26), round(blast, height * 0.33), BLAST_MS, delay);
  }
  pool.spawn(explosion(height * 0.8), heart, 1.5 * BLAST_MS, BOSS_THROES_MS);
  pool.spawn(shockwave(420, '#fff'), heart, 2 * BLAST_MS, BOSS_THROES_MS);
  pool.spawn(shockwave(280, PALETTE.gold), heart, 2 * BLAST_MS, BOSS_THROES_MS + 120);
}
