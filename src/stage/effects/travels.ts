import type { Pixel } from '../../play/battle/camera';
import { easeOut } from './particles';

interface Travel {
  /** From where the unit is to where it was, in pixels. */
  readonly back: Pixel;
  readonly lifeMs: number;
  /** The height of its arc, in pixels. */
  readonly rise: number;
  ageMs: number;
}

/** The rules move a unit at once. This carries its picture after it, so no tick changes. */
export class Travels {
  readonly #travels = new Map<number, Travel>();

  get isAny(): boolean {
    return this.#travels.size > 0;
  }

  begin(unitId: number, from: Pixel, to: Pixel, pace: Pick<Travel, 'lifeMs' | 'rise'>): void {
    this.#travels.set(unitId, { back: { x: from.x - to.x, y: from.y - to.y }, ageMs: 0, ...pace });
  }

  /** Returns whether there was any to move on. */
  advance(elapsedMs: number): boolean {
    if (!this.isAny) return false;
    for (const [unitId, travel] of this.#travels) {
      travel.ageMs += elapsedMs;
      if (travel.ageMs >= travel.lifeMs) this.#travels.delete(unitId);
    }
    return true;
  }

  /** Moves the place where a unit is to the place where it is drawn. */
  displace(unitId: number, place: { x: number; y: number }): void {
    const travel = this.#travels.get(unitId);
    if (!travel) return;
    const share = travel.ageMs / travel.lifeMs;
    const left = 1 - (travel.rise > 0 ? share : easeOut(share));
    place.x += travel.back.x * left;
    place.y += travel.back.y * left - travel.rise * 4 * share * (1 - share);
  }
}
