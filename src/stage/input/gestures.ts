import { panned, zoomed, type Camera, type Pixel } from '../../play/battle/camera';
import type { FieldInput } from '../../play/battle/fieldInput';
import type { FieldSource } from '../../play/battle/fieldSource';
import { clamp } from '../../rules/core/geometry';

export interface Touchpoint {
  readonly id: number;
  readonly at: Pixel;
}

export type Press = 'left' | 'middle' | 'right' | 'finger';

interface Held {
  readonly start: Pixel;
  at: Pixel;
  /** A `tap` becomes a `pan` once it has moved, and a `flag` becomes a `drag`. */
  role: 'tap' | 'pan' | 'flag' | 'drag';
}

/** One notch of a wheel, in pixels. No single event zooms further than that. */
const NOTCH = 100;
const ZOOM_PER_NOTCH = 1.1;

function gapBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midpoint(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function dragged(camera: Camera, from: Pixel, to: Pixel): Camera {
  return panned(camera, { x: from.x - to.x, y: from.y - to.y });
}

/** One finger moves while the other is still, and the ground stays under both. */
function pinched(camera: Camera, still: Pixel, from: Pixel, to: Pixel): Camera {
  const factor = Math.max(1, gapBetween(still, from)) / Math.max(1, gapBetween(still, to));
  const centre = midpoint(still, from);
  return dragged(zoomed(camera, factor, centre), centre, midpoint(still, to));
}

/** What presses, drags, pinches and the wheel do on the field. Positions are on the screen. */
export class Gestures {
  readonly #source: FieldSource;
  readonly #input: FieldInput;
  readonly #slop: number;
  readonly #held = new Map<number, Held>();

  /** A press may wander by `slop` and still be a tap. */
  constructor(source: FieldSource, input: FieldInput, slop: number) {
    this.#source = source;
    this.#input = input;
    this.#slop = slop;
  }

  down({ id, at }: Touchpoint, press: Press): void {
    const hold = (role: Held['role']): void => void this.#held.set(id, { start: at, at, role });
    this.#source.controls.set({ pointer: at });
    if (press === 'right') return this.#input.rightClick(at);
    if (press === 'middle' || this.#held.size > 0) {
      for (const other of this.#held.values()) other.role = 'pan';
      return hold('pan');
    }
    if (this.#input.liftFlag(at)) return hold('flag');
    if (press === 'left') return this.#input.click(at);
    hold('tap');
  }

  move({ id, at }: Touchpoint): void {
    const { controls } = this.#source;
    const held = this.#held.get(id);
    controls.set({ pointer: at });
    if (!held) return;
    if (gapBetween(held.start, at) > this.#slop) {
      if (held.role === 'tap') held.role = 'pan';
      if (held.role === 'flag') held.role = 'drag';
    }
    if (held.role !== 'pan') return;
    const { camera } = controls.get();
    const other = [...this.#held.values()].find((each) => each !== held);
    controls.set({
      camera: other ? pinched(camera, other.at, held.at, at) : dragged(camera, held.at, at),
    });
    held.at = at;
  }

  up({ id, at }: Touchpoint): void {
    const role = this.#held.get(id)?.role;
    this.#held.delete(id);
    if (role === 'tap') this.#input.tap(at);
    if (role !== 'drag') return;
    this.#input.releaseAim(at);
    this.#source.controls.set({ aim: null });
  }

  /** The pointer has left the field, or the browser has taken it over. */
  leave(id: number): void {
    this.#held.delete(id);
    this.#source.controls.set({ pointer: null });
  }

  /** Zooms in proportion to the distance, so a trackpad's many small steps add up to a wheel's. */
  wheel(at: Pixel, pixels: number): void {
    const { controls } = this.#source;
    const factor = ZOOM_PER_NOTCH ** clamp(pixels / NOTCH, -1, 1);
    controls.set({ camera: zoomed(controls.get().camera, factor, at) });
  }
}
