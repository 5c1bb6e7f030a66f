import { FAMILY_TONES, familyOf, type Tones } from '../../art/effects/families';
import { pixelOf } from '../../play/battle/camera';
import type { ShapeName } from '../../rules/cards/shape';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent, SceneEventOf } from '../../scene/fieldEvents';
import { spanBetween, spanOf } from '../paint/footprints';
import type { Brush } from '../sprites/brush';
import { ParticlePool, type Look } from './particles';
import { blast, bolt, fan, halo, lance, stain } from './shapeLooks';
import { Travels } from './travels';

type Landed = SceneEventOf<'shapeLanded'>;

const LIFE_MS = 560;
/** In pixels. */
const WAKE_HALF_WIDTH = 20;
const PUFF_RADIUS = 40;
const CHEST = 18;

/** How each shape carries its owner. One that is not here is there at once. */
const PACES: Partial<Record<ShapeName, { lifeMs: number; rise: number }>> = {
  charge: { lifeMs: 240, rise: 0 },
  dash: { lifeMs: 260, rise: 0 },
  leap: { lifeMs: 260, rise: 70 },
  retreat: { lifeMs: 280, rise: 30 },
};
const FLUNG = { lifeMs: 260, rise: 16 };
const GENTLE: readonly ShapeName[] = ['ward', 'rally', 'cloud', 'blink'];

function lookOf({ kind, footprint }: Landed, tones: Tones, isCalm: boolean): Look | undefined {
  if (footprint.form === 'links') {
    const points = footprint.points.map(pixelOf).map(({ x, y }) => ({ x, y: y - CHEST }));
    return isCalm ? undefined : bolt(points, tones);
  }
  const span = spanOf(footprint);
  if (isCalm || kind === 'wall') return stain(footprint.form, span, tones);
  if (footprint.form === 'cone') return fan(span, tones);
  if (span.length > 0) return lance(span, tones);
  return GENTLE.includes(kind) ? halo(span, tones) : blast(span, tones, kind === 'pull');
}

/** Shows a card's shape as it lands, and carries those whom it moves. */
export class ShapeEffects {
  readonly travels = new Travels();
  readonly #scene: FieldScene;
  readonly #looks = new ParticlePool(8);

  constructor(scene: FieldScene) {
    this.#scene = scene;
  }

  /** Returns whether there was any to move on. */
  advance(elapsedMs: number): boolean {
    const wasTravelling = this.travels.advance(elapsedMs);
    return this.#looks.advance(elapsedMs) || wasTravelling;
  }

  paint(brush: Brush): void {
    this.#looks.paint(brush);
  }

  react(events: readonly SceneEvent[], isCalm: boolean): void {
    for (const event of events) {
      if (event.type === 'shapeLanded') this.#land(event, isCalm);
      if (event.type !== 'flung' || isCalm) continue;
      const unit = this.#scene.units.get(event.unitId);
      if (unit) this.travels.begin(unit.id, pixelOf(event.from), pixelOf(unit), FLUNG);
    }
  }

  #land(event: Landed, isCalm: boolean): void {
    const owner = this.#scene.units.get(event.sourceId);
    if (!owner) return;
    const tones = FAMILY_TONES[familyOf({ kind: 'card', id: event.cardId }) ?? 'rally'];
    const at = pixelOf(owner);
    const from = event.from && !isCalm ? pixelOf(event.from) : undefined;
    const pace = from && PACES[event.kind];
    if (from && pace) this.travels.begin(owner.id, from, at, pace);
    if (from && !pace)
      this.#looks.spawn(blast(spanBetween(from, from, PUFF_RADIUS), tones, true), at, LIFE_MS);
    if (from && event.kind !== 'dash' && event.kind !== 'leap') {
      this.#looks.spawn(lance(spanBetween(from, at, WAKE_HALF_WIDTH), tones), at, LIFE_MS);
    }
    // A blow that is carried in lands as its owner does.
    const isCarriedIn = pace && (event.kind === 'charge' || event.kind === 'leap');
    const look = lookOf(event, tones, isCalm);
    if (look) this.#looks.spawn(look, at, LIFE_MS, isCarriedIn ? pace.lifeMs / 2 : 0);
  }
}
