import Konva from 'konva';
import { pixelOf, toScreen, VIEW, type Camera } from '../../../src/play/battle/camera';
import type { BattleSession } from '../../../src/play/battle/session';
import type { Enemy } from '../../../src/rules/battle/units';
import { scatter } from '../support/battles';
import { capture, runBareLoop, type Picture } from './bareLoop';
import { runFrames, runWaitingCallbacks, type Timing } from './frameClock';

export interface GameSlice extends Timing {
  ticks: number;
  /** How often the action's canvas was drawn. */
  draws: number;
  towerShots: number;
  /** Those alive and in view at the end. None comes back to life, or enters the view late. */
  enemies: number;
}

export interface SlicePair {
  game: GameSlice;
  bare: Timing;
}

const PICTURES = 10;

const actionLayer = () => Konva.stages[0]!.getLayers().at(-1)!;

function isAliveInView(enemy: Enemy, camera: Camera): boolean {
  const { x, y } = toScreen(camera, pixelOf(enemy));
  return enemy.hp > 0 && x >= 0 && x < VIEW.width && y >= 0 && y < VIEW.height;
}

export async function runGame(session: BattleSession, lengthMs: number): Promise<GameSlice> {
  const { state, units } = session.battle;
  const action = actionLayer();
  const firstTick = state.tick;
  let draws = 0;
  let towerShots = 0;
  action.on('draw.bench', () => (draws += 1));
  const stopCounting = session.onEvents((events) => {
    for (const event of events) {
      if (event.type === 'attacked' && units.get(event.unitId)?.kind === 'tower') towerShots += 1;
    }
  });
  const timing = await runFrames(runWaitingCallbacks, (elapsedMs) => elapsedMs >= lengthMs);
  action.off('draw.bench');
  stopCounting();
  const enemies = state.enemies.filter((enemy) =>
    isAliveInView(enemy, session.controls.get().camera),
  ).length;
  return { ...timing, ticks: state.tick - firstTick, draws, towerShots, enemies };
}

function takePicture(): Picture {
  const action = actionLayer();
  return capture(action.getNativeCanvasElement().getContext('2d')!, () => action.draw());
}

/** Plays an untimed stretch, and keeps pictures of it for the baseline to draw. */
export async function takePictures(session: BattleSession, lengthMs: number): Promise<Picture[]> {
  const pictures: Picture[] = [];
  scatter(session.battle);
  while (pictures.length < PICTURES) {
    await runGame(session, lengthMs / PICTURES);
    pictures.push(takePicture());
  }
  return pictures;
}

async function runWithoutGame(pictures: readonly Picture[], lengthMs: number): Promise<Timing> {
  const root = document.getElementById('root')!;
  // The browser neither animates nor composites the game behind the baseline.
  root.style.contentVisibility = 'hidden';
  const bare = await runBareLoop(root.querySelector('canvas')!, pictures, lengthMs);
  root.style.contentVisibility = '';
  return bare;
}

/** A stretch of the battle from a scattered start, then as long a stretch with no game. */
export async function runPair(
  session: BattleSession,
  pictures: readonly Picture[],
  lengthMs: number,
): Promise<SlicePair> {
  scatter(session.battle);
  const game = await runGame(session, lengthMs);
  return { game, bare: await runWithoutGame(pictures, lengthMs) };
}

/** The same for a battle that is left to run its course. The baseline draws its first and last frames. */
export async function runRealPair(session: BattleSession, lengthMs: number) {
  const first = takePicture();
  const game = await runGame(session, lengthMs);
  const bare = await runWithoutGame([first, takePicture()], lengthMs);
  return { game, bare, isOver: session.battle.state.result !== null };
}
