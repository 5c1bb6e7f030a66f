import type { HeroPoseName } from '../../art/heroes/closeUp/poses';
import { sumOf } from '../../rules/core/numbers';
import type { Beat, DuelScene } from '../../scene/duel';
import { stageOf } from '../duel/staging';
import type { Playback } from '../duel/usePlayback';
import type { FrameState } from '../kit/frame';

/** Where the two stand, in the ring's own pixels from its middle. */
export const HERO_X = -270;
export const BOSS_X = 190;
/** From the ground to a little over the tallest boss's head. */
const RING_HEIGHT = 450;
const RING_WIDTH = 1000;
const TOP_BAR = { roomy: 68, compact: 40 };
/** The width of the boss's moves, on the right. */
const PLAN_WIDTH = { roomy: 230, compact: 140 };

/** The middle of the ring's ground in the frame, and the game pixels to each of its own. */
export interface Ring {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export function ringOf(frame: FrameState): Ring {
  const arrangement = frame.isCompact ? 'compact' : 'roomy';
  const { handTop } = stageOf(frame);
  const width = frame.width - PLAN_WIDTH[arrangement];
  const y = Math.min(handTop + 8, frame.height * 0.72);
  const zoom = Math.min(width / RING_WIDTH, (y - TOP_BAR[arrangement]) / RING_HEIGHT);
  return { x: Math.min(frame.width / 2, width * 0.56), y, zoom };
}

/** `dash` closes the gap, `land` is the blow and the way back, and `reel` is being hit. */
export type Motion = 'dash' | 'land' | 'brace' | 'reel';

export interface Action {
  readonly hero: Motion | undefined;
  readonly boss: Motion | undefined;
  readonly heroPose: HeroPoseName;
}

function reaches({ events }: Beat, unitId: number | undefined): boolean {
  return events.some(
    (event) => (event.type === 'damaged' || event.type === 'dodged') && event.targetId === unitId,
  );
}

function wounds({ events }: Beat, unitId: number | undefined): boolean {
  return events.some(
    (event) => event.type === 'damaged' && event.targetId === unitId && event.hpLost > 0,
  );
}

/** What each of the two is doing in the beat that is being shown. */
export function actionOf({ queue: [beat], hasLanded, view }: Playback): Action {
  const [heroId, bossId] = [view.hero.id, view.foes[0]?.id];
  if (!beat || beat.cue.type === 'ended') {
    const endPose = view.result === 'won' ? 'triumph' : 'hurt';
    return { hero: undefined, boss: undefined, heroPose: view.result ? endPose : 'ready' };
  }
  const blow = hasLanded ? 'land' : 'dash';
  const hero = hasLanded && wounds(beat, heroId) ? 'reel' : undefined;
  const boss = hasLanded && wounds(beat, bossId) ? 'reel' : undefined;
  switch (beat.cue.type) {
    case 'cardPlayed':
    case 'potionUsed':
    case 'parried':
      return reaches(beat, bossId)
        ? { hero: blow, boss, heroPose: 'strike' }
        : { hero: 'brace', boss, heroPose: 'guard' };
    case 'foeActed':
      return {
        hero,
        boss: reaches(beat, heroId) ? blow : 'brace',
        heroPose: hero ? 'hurt' : 'guard',
      };
    default:
      return { hero, boss, heroPose: hero ? 'hurt' : 'ready' };
  }
}

/** How much more block would stop the whole of the coming attack, if one is coming. */
export function blockToParry({ intents, hero }: DuelScene): number | undefined {
  const attacks = intents.flatMap(({ parts }) => parts).filter(({ kind }) => kind === 'attack');
  const hits = attacks.flatMap(({ amount, hits }) => Array<number>(hits).fill(amount));
  if (hits.length === 0) return undefined;
  const landing = sumOf(hits.slice(hero.statuses.dodge ?? 0), (amount) => amount);
  return Math.max(0, landing - hero.block);
}
