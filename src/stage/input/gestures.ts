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
  /** Once it has moved, a press on a hero drags the hero, a `tap` pans, and a `flag` is dragged. */
  role: 'click' | 'tap' | 'flag' | 'pan' | 'flagDrag' | 'heroDrag';
  /** The hero that it landed on. */
  readonly heroId?: number;
}

/** A finger hides the hero that it reaches for, so it may miss by this many game pixels. */
const FINGER_MARGIN = 10;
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
    const hold = (role: Held['role'], heroId?: number): void =>
      void this.#held.set(id, { start: at, at, role, heroId });
    this.#source.controls.set({ pointer: at, draggedHeroId: null });
    if (press === 'right') return this.#input.rightClick(at);
    if (press === 'middle' || this.#held.size > 0) {
      for (const other of this.#held.values()) other.role = 'pan';
      return hold('pan');
    }
    if (this.#input.liftFlag(at)) return hold('flag');
    if (press === 'finger') return hold('tap', this.#input.heroToDrag(at, FINGER_MARGIN));
    const heroId = this.#input.heroToDrag(at, 0);
    if (heroId === undefined) this.#input.click(at);
    else hold('click', heroId);
  }

  move({ id, at }: Touchpoint): void {
    const { controls } = this.#source;
    const held = this.#held.get(id);
    controls.set({ pointer: at });
    if (!held) return;
    if (gapBetween(held.start, at) > this.#slop) this.#startDrag(held);
    if (held.role !== 'pan') return;
    const { camera } = controls.get();
    const other = [...this.#held.values()].find((each) => each !== held);
    controls.set({
      camera: other ? pinched(camera, other.at, held.at, at) : dragged(camera, held.at, at),
    });
    held.at = at;
  }

  up({ id, at }: Touchpoint): void {
    const { controls } = this.#source;
    const { role, heroId } = this.#held.get(id) ?? {};
    this.#held.delete(id);
    if (role === 'tap') this.#input.tap(at);
    if (role === 'flagDrag') {
      this.#input.releaseAim(at);
      controls.set({ aim: null });
    }
    if (heroId === undefined) return;
    if (role === 'click') controls.select({ kind: 'hero', unitId: heroId });
    if (role === 'heroDrag' && controls.get().draggedHeroId === heroId) {
      controls.set({ draggedHeroId: null });
      this.#input.moveHero(heroId, at);
    }
  }

  /** The pointer has left the field, or the browser has taken it over. */
  leave(id: number): void {
    this.#held.delete(id);
    this.#source.controls.set({ pointer: null, draggedHeroId: null });
  }

  /** Zooms in proportion to the distance, so a trackpad's many small steps add up to a wheel's. */
  wheel(at: Pixel, pixels: number): void {
    const { controls } = this.#source;
    const factor = ZOOM_PER_NOTCH ** clamp(pixels / NOTCH, -1, 1);
    controls.set({ camera: zoomed(controls.get().camera, factor, at) });
  }

  #startDrag(held: Held): void {
    if (held.role === 'flag') held.role = 'flagDrag';
    if (held.role !== 'tap' && held.role !== 'click') return;
    held.role = held.heroId === undefined ? 'pan' : 'heroDrag';
    this.#source.controls.set({ draggedHeroId: held.heroId ?? null });
  }
}
