import { PALETTE } from '../../art/kit/palette';
import type { SoundId } from '../../audio/effects';
import { pixelOf } from '../../play/battle/camera';
import type { Tidings } from '../../rules/battle/events';
import type { SceneEventOf } from '../../scene/fieldEvents';
import type { Translator } from '../../text/translator';
import type { LabelStyle } from '../sprites/stamps';
import { floating, shockwave } from './looks';
import type { ParticlePool } from './particles';

const GOOD: LabelStyle = { size: 20, colour: '#b6ff7a' };
const RICH: LabelStyle = { size: 22, colour: PALETTE.gold };
const BAD: LabelStyle = { size: 20, colour: '#ff8a76' };

/** How each sort of news of an errand looks and sounds. */
export const TIDINGS: Readonly<Record<Tidings, { style: LabelStyle; sound: SoundId }>> = {
  progress: { style: GOOD, sound: 'star' },
  work: { style: GOOD, sound: 'build' },
  triumph: { style: RICH, sound: 'levelUp' },
  gain: { style: RICH, sound: 'coin' },
  alarm: { style: BAD, sound: 'warning' },
  setback: { style: BAD, sound: 'refuse' },
  loss: { style: BAD, sound: 'heroDown' },
};

const RING = { radius: 64, lifeMs: 520 };
const WORDS = { rise: 34, lifeMs: 1900 };

export function showTidings(
  pool: ParticlePool,
  news: SceneEventOf<'errandNews'>,
  text: Translator,
): void {
  const { style } = TIDINGS[news.tidings];
  const { x, y } = pixelOf(news.at);
  pool.spawn(shockwave(RING.radius, style.colour), { x, y }, RING.lifeMs);
  pool.spawn(floating(text.phrase(news.says), style), { x, y: y - WORDS.rise }, WORDS.lifeMs);
}
