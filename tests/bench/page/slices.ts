import Konva from 'konva';
import { VIEW } from '../../../src/play/battle/camera';
import type { BattleSession } from '../../../src/play/battle/session';
import type { Enemy } from '../../../src/rules/battle/units';
import { scatter } from '../support/battles';
import { runBareLoop, screenPlaceOf, walkersOf } from './bareLoop';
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

function isAliveInView(enemy: Enemy): boolean {
  const { x, y } = screenPlaceOf(enemy);
  return enemy.hp > 0 && x >= 0 && x < VIEW.width && y >= 0 && y < VIEW.height;
}

export async function runGame(session: BattleSession, lengthMs: number): Promise<GameSlice> {
  const { state, units } = session.battle;
  const action = Konva.stages[0]!.getLayers().at(-1)!;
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
  const enemies = state.enemies.filter(isAliveInView).length;
  return { ...timing, ticks: state.tick - firstTick, draws, towerShots, enemies };
}

/** A stretch of the battle from a scattered start, then the same stretch with no game. */
export async function runPair(session: BattleSession, lengthMs: number): Promise<SlicePair> {
  const { battle } = session;
  const root = document.getElementById('root')!;
  scatter(battle);
  const starts = battle.state.enemies.map(screenPlaceOf);
  const game = await runGame(session, lengthMs);

  // The browser neither animates nor composites the game behind the baseline.
  root.style.contentVisibility = 'hidden';
  const ground = root.querySelector('canvas')!;
  const bare = await runBareLoop(ground, walkersOf(battle.state.enemies, starts), lengthMs);
  root.style.contentVisibility = '';
  return { game, bare };
}
