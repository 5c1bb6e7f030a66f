import type { Unsubscribe } from '../../rules/core/signal';
import { aimPreviewOf, type AimPreview } from './aimPreview';
import { toWorld, type Pixel } from './camera';
import { clickField, moveHero, releaseAim, rightClickField, tapField } from './fieldOrders';
import type { FieldSource } from './fieldSource';
import { heroNear, isOnRallyFlag, rallyingTower, selectableAt } from './picking';
import type { BattleSession, Refused } from './session';

/** What a press at a point of the screen does, which differs between playing and watching. */
export interface FieldInput {
  click(at: Pixel): void;
  rightClick(at: Pixel): void;
  tap(at: Pixel): void;
  /** Takes up the rally flag that stands there, and says whether there was one. */
  liftFlag(at: Pixel): boolean;
  /** The id of the hero that a drag from there would move. It may miss by `margin` on the screen. */
  heroToDrag(at: Pixel, margin: number): number | undefined;
  moveHero(unitId: number, to: Pixel): void;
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

function heroToDrag(
  { scene, controls }: BattleSession,
  at: Pixel,
  margin: number,
): number | undefined {
  const { aim, camera } = controls.get();
  const world = toWorld(camera, at);
  if (aim || selectableAt(scene, world)?.kind === 'slot') return undefined;
  return heroNear(scene, world, margin * camera.zoom)?.id;
}

export function playerInput(session: BattleSession): FieldInput {
  return {
    click: (at) => clickField(session, at),
    rightClick: (at) => rightClickField(session, at),
    tap: (at) => tapField(session, at),
    liftFlag: (at) => liftFlag(session, at),
    heroToDrag: (at, margin) => heroToDrag(session, at, margin),
    moveHero: (unitId, to) => moveHero(session, unitId, to),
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
    heroToDrag: ignore,
    moveHero: ignore,
    releaseAim: ignore,
    aimPreview: ignore,
    onRefused: () => ignore,
  };
}
