import { pixelOf, toScreen, VIEW, type Camera } from '../../../src/play/battle/camera';
import type { BattleSession } from '../../../src/play/battle/session';
import type { Enemy } from '../../../src/rules/battle/units';
import { scatter } from '../support/battles';
import { runBareLoop, wholePicture, type Picture } from './bareLoop';
import { runFrames, runWaitingCallbacks, type Timing } from './frameClock';
import { fieldLayer, recordFrame, type Recording } from './recording';

export interface GameSlice extends Timing {
  ticks: number;
  /** How often the field's canvas was drawn. */
  draws: number;
  towerShots: number;
  /** Those alive and in view at the end. None comes back to life, or enters the view late. */
  enemies: number;
  isOver: boolean;
}

export interface SlicePair {
  game: GameSlice;
  bare: Timing;
}

const PICTURES = 10;

function isAliveInView(enemy: Enemy, camera: Camera): boolean {
  const { x, y } = toScreen(camera, pixelOf(enemy));
  return enemy.hp > 0 && x >= 0 && x < VIEW.width && y >= 0 && y < VIEW.height;
}

export async function runGame(session: BattleSession, lengthMs: number): Promise<GameSlice> {
  const { state, units } = session.battle;
  const layer = fieldLayer();
  const firstTick = state.tick;
  let draws = 0;
  let towerShots = 0;
  layer.on('draw.bench', () => (draws += 1));
  const stopCounting = session.onEvents((events) => {
    for (const event of events) {
      if (event.type === 'attacked' && units.get(event.unitId)?.kind === 'tower') towerShots += 1;
    }
  });
  const timing = await runFrames(runWaitingCallbacks, (elapsedMs) => elapsedMs >= lengthMs);
  layer.off('draw.bench');
  stopCounting();
  const enemies = state.enemies.filter((enemy) =>
    isAliveInView(enemy, session.controls.get().camera),
  ).length;
  return {
    ...timing,
    ticks: state.tick - firstTick,
    draws,
    towerShots,
    enemies,
    isOver: state.result !== null,
  };
}

/** Plays an untimed stretch, and keeps some of its frames for the baseline to draw. */
export async function recordFrames(session: BattleSession, lengthMs: number): Promise<Recording[]> {
  const recordings: Recording[] = [];
  while (recordings.length < PICTURES) {
    await runGame(session, lengthMs / PICTURES);
    recordings.push(recordFrame());
  }
  return recordings;
}

/** A stretch of the battle from a scattered start, then as long a stretch with no game. */
export async function runPair(
  session: BattleSession,
  pictures: readonly Picture[],
  lengthMs: number,
): Promise<SlicePair> {
  scatter(session.battle);
  const game = await runGame(session, lengthMs);
  return { game, bare: await runBareLoop(pictures, lengthMs) };
}

/** The same for a battle that is left to run its course. The baseline draws its first and last frames. */
export async function runRealPair(session: BattleSession, lengthMs: number): Promise<SlicePair> {
  const first = recordFrame();
  const game = await runGame(session, lengthMs);
  const bare = await runBareLoop([first, recordFrame()].map(wholePicture), lengthMs);
  return { game, bare };
}
