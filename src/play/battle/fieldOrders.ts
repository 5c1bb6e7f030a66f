import { aimedCommand } from './aiming';
import { toWorld, type Pixel } from './camera';
import { deviceAt, selectableAt, tileUnder } from './picking';
import type { BattleSession } from './session';

/** Gives the command being aimed, at a point of the screen. A refused one stays in hand. */
export function releaseAim(session: BattleSession, screen: Pixel): void {
  const { aim, camera } = session.controls.get();
  if (!aim) return;
  const outcome = session.send(aimedCommand(session.battle, aim, toWorld(camera, screen)));
  if (outcome.ok) session.controls.set({ aim: null });
}

/**
 * A left click aims what is in hand, or else works the device or selects what is there. On bare ground it closes an
 * open ring, or else selects nothing.
 */
export function clickField(session: BattleSession, screen: Pixel): void {
  const { controls } = session;
  const { aim, camera, selection } = controls.get();
  if (aim) return releaseAim(session, screen);
  const skillId = deviceAt(session.battle, toWorld(camera, screen));
  if (skillId) return void session.send({ type: 'cast', skillId });
  const clicked = selectableAt(session.battle, toWorld(camera, screen));
  if (!clicked && selection?.kind === 'slot') controls.leaveSlot();
  else controls.select(clicked);
}

export function moveHero(session: BattleSession, unitId: number, screen: Pixel): void {
  const tile = tileUnder(toWorld(session.controls.get().camera, screen));
  session.send({ type: 'move', unitId, tile });
}

/** A right click puts down what is in hand, or else moves the hero who was last selected. */
export function rightClickField(session: BattleSession, screen: Pixel): void {
  const { controls } = session;
  if (controls.get().aim) return controls.set({ aim: null });
  controls.returnToHero();
  const { selection } = controls.get();
  if (selection?.kind === 'hero') moveHero(session, selection.unitId, screen);
  else controls.askForHero();
}

/**
 * A finger has no right button, so a tap on the ground moves the selected hero, even where an enemy
 * stands. A tap on that hero lets it go, after which an enemy can be selected.
 */
export function tapField(session: BattleSession, screen: Pixel): void {
  const { aim, camera, selection } = session.controls.get();
  const world = toWorld(camera, screen);
  if (aim || selection?.kind !== 'hero' || deviceAt(session.battle, world)) {
    return clickField(session, screen);
  }
  const tapped = selectableAt(session.battle, world);
  if (!tapped || tapped.kind === 'enemy') return moveHero(session, selection.unitId, screen);
  const isSameHero = tapped.kind === 'hero' && tapped.unitId === selection.unitId;
  session.controls.select(isSameHero ? null : tapped);
}
