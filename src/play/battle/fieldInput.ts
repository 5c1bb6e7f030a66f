import type { Unsubscribe } from '../../rules/core/signal';
import { aimPreviewOf, type AimPreview } from './aimPreview';
import { toWorld, type Pixel } from './camera';
import { clickField, releaseAim, rightClickField, tapField } from './fieldOrders';
import type { FieldSource } from './fieldSource';
import { isOnRallyFlag, rallyingTower, selectableAt } from './picking';
import type { BattleSession, Refused } from './session';

/** What a press at a point of the screen does, which differs between playing and watching. */
export interface FieldInput {
  click(at: Pixel): void;
  rightClick(at: Pixel): void;
  tap(at: Pixel): void;
  /** Takes up the rally flag that stands there, and says whether there was one. */
  liftFlag(at: Pixel): boolean;
  releaseAim(at: Pixel): void;
  aimPreview(): AimPreview | undefined;
  readonly onRefused: (listener: (refused: Refused) => void) => Unsubscribe;
}

function liftFlag({ scene, controls }: BattleSession, at: Pixel): boolean {
  const { selection, aim, camera } = controls.get();
  const tower = rallyingTower(scene, selection);
  if (aim || !tower || !isOnRallyFlag(tower, toWorld(camera, at))) return false;
  controls.set({ aim: { kind: 'rally', slot: tower.slot } });
  return true;
}

export function playerInput(session: BattleSession): FieldInput {
  return {
    click: (at) => clickField(session, at),
    rightClick: (at) => rightClickField(session, at),
    tap: (at) => tapField(session, at),
    liftFlag: (at) => liftFlag(session, at),
    releaseAim: (at) => releaseAim(session, at),
    aimPreview: () => aimPreviewOf(session.battle, session.controls.get()),
    onRefused: session.onRefused,
  };
}

/** Whoever watches may select anything, and gives no orders. */
export function watcherInput({ scene, controls }: FieldSource): FieldInput {
  function select(at: Pixel): void {
    controls.select(selectableAt(scene, toWorld(controls.get().camera, at)));
  }
  const ignore = (): undefined => undefined;
  return {
    click: select,
    tap: select,
    rightClick: ignore,
    liftFlag: () => false,
    releaseAim: ignore,
    aimPreview: ignore,
    onRefused: () => ignore,
  };
}
