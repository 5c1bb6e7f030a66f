import { useState } from 'react';
import { bringIntoView } from '../../../play/battle/bringIntoView';
import { focusOf, pixelOf, toScreen, toWorld, type Pixel } from '../../../play/battle/camera';
import type { BattleSession } from '../../../play/battle/session';
import { centreOf, clamp, TILE_PIXELS } from '../../../rules/core/geometry';
import { isAlive } from '../../../rules/effects/combatant';
import { useFrame } from '../../kit/frame';
import {
  nextInDirection,
  STEPS,
  type Box,
  type Direction,
  type Tilt,
} from '../../kit/input/directions';

const GLIDE_PIXELS_PER_MS = 0.6;

interface CursorPlace {
  /** On the screen. */
  readonly at: Pixel;
  /** Goes to the pointer, or else to where it was left. */
  takeUp: () => void;
  stepOneTile(direction: Direction): void;
  /** To the next plot or hero that way, or while aiming the next enemy or hero. */
  jump(direction: Direction): void;
  glide(tilt: Tilt, elapsedMs: number): void;
}

function landmarksOf({ battle, controls }: BattleSession): Pixel[] {
  const { heroes, enemies } = battle.state;
  const others = controls.get().aim ? enemies.filter(isAlive) : battle.map.slots.map(centreOf);
  return [...others, ...heroes].map(pixelOf);
}

function boxAt({ x, y }: Pixel): Box {
  return { left: x, right: x, top: y, bottom: y };
}

/** Where the field's cursor is, and the ways to move it. */
export function useCursorPlace(session: BattleSession): CursorPlace {
  const { controls, scene } = session;
  const frame = useFrame();
  const [place, setPlace] = useState<Pixel | null>(null);

  function onScreen({ x, y }: Pixel): Pixel {
    return { x: clamp(x, 0, frame.width), y: clamp(y, 0, frame.height) };
  }
  const focus = focusOf(frame);
  const at = onScreen(place ?? focus);

  /** Level with the wagon, so that its steps land on the middles of tiles. */
  function firstPlace(): Pixel {
    const { camera } = controls.get();
    if (!scene.hasWagon || !camera.isFollowing) return focus;
    return { x: focus.x, y: Math.round(toScreen(camera, pixelOf(scene.state.base)).y) };
  }

  function moveTo(next: Pixel): void {
    const pointer = onScreen(next);
    setPlace(pointer);
    controls.set({ pointer });
  }

  function follow(world: Pixel, mostPan?: number): void {
    const camera = bringIntoView(controls.get().camera, world, mostPan);
    controls.set({ camera });
    moveTo(toScreen(camera, world));
  }

  return {
    at,
    takeUp: () => moveTo(controls.get().pointer ?? place ?? firstPlace()),
    stepOneTile(direction) {
      const stride = TILE_PIXELS / controls.get().camera.zoom;
      moveTo({ x: at.x + STEPS[direction].x * stride, y: at.y + STEPS[direction].y * stride });
    },
    jump(direction) {
      const from = boxAt(toWorld(controls.get().camera, at));
      const next = nextInDirection(from, direction, landmarksOf(session), boxAt);
      if (next) follow(next);
    },
    glide({ x, y }, elapsedMs) {
      // A slight tilt is slower still, for fine aim.
      const pixels = GLIDE_PIXELS_PER_MS * elapsedMs * Math.hypot(x, y);
      const next = { x: at.x + x * pixels, y: at.y + y * pixels };
      follow(toWorld(controls.get().camera, next), pixels);
    },
  };
}
