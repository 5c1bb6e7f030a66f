import { useMemo, useRef } from 'react';
import { bringIntoView } from '../../../play/battle/bringIntoView';
import { pixelOf } from '../../../play/battle/camera';
import type { BattleSession } from '../../../play/battle/session';
import { createSteering } from '../../../play/battle/steering';
import { isAlive } from '../../../rules/effects/combatant';
import { useActions } from '../../kit/input/actions';
import type { Tilt } from '../../kit/input/directions';
import { useControl } from '../useSession';

const FOLLOW_PIXELS_PER_MS = 0.4;

/**
 * The left stick walks the hero last selected, or else the first who stands, and the view follows.
 * Nobody can walk in a pause, so then it calls `onPausedTilt`. An open ring has the stick to itself.
 */
export function useHeroSteering(session: BattleSession, onPausedTilt: () => void): void {
  const { battle, controls } = session;
  const selection = useControl(session, 'selection');
  const steerHero = useMemo(() => createSteering(session), [session]);
  const selectedId = useRef<number>(undefined);

  function steer(tilt: Tilt, elapsedMs: number): void {
    if (selection?.kind === 'hero') selectedId.current = selection.unitId;
    const isTilted = tilt.x !== 0 || tilt.y !== 0;
    if (session.isPaused) return isTilted ? onPausedTilt() : undefined;

    const standing = battle.state.heroes.filter(isAlive);
    const hero = standing.find(({ id }) => id === selectedId.current) ?? standing[0];
    if (!hero) return;
    steerHero(hero.id, tilt);
    if (!isTilted) return;
    const most = FOLLOW_PIXELS_PER_MS * elapsedMs;
    controls.set({ camera: bringIntoView(controls.get().camera, pixelOf(hero), most) });
  }

  useActions({ steer: selection?.kind === 'slot' ? undefined : steer });
}
