import { familyOf, familyOfGain } from '../../art/effects/families';
import { STRIKE_MS } from '../../art/effects/strikeArt';
import type { Family } from '../../content/pieces';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent, SceneEventOf } from '../../scene/fieldEvents';
import type { SceneUnit } from '../../scene/fieldUnits';
import { chestHeightOf } from '../paint/shots';
import type { Brush } from '../sprites/brush';
import { directionOf } from './heavyBlows';
import { ParticlePool } from './particles';
import { ARRIVAL_SHARE, flight, ripple, stillStrike, strike } from './strikeLooks';

type CastEvent = SceneEventOf<'cardPlayed' | 'skillCast' | 'potionUsed'>;

/** A card or skill whose events are being shown. */
interface Cast {
  readonly event: CastEvent;
  readonly family: Family;
  /** How many strikes each unit has had from it. */
  readonly struck: Map<number, number>;
}

const SIZES = { usual: 0.85, boss: 1.25, lingering: 0.55, calm: 0.65 };
/** However great the crowd, a cast draws no more than this. */
const MOST = { victims: 10, flights: 4, hitsEach: 3 };
const MS = { flight: 200, betweenHits: 110, ripple: 360 };
/** In pixels. */
const REACH = { melee: 80, sweep: 96, spot: 32, caster: 26 };
/** In pixels. A giant is struck at the waist, which leaves its face clear. */
const HIGHEST_STRIKE = 44;

export function familyOfCast(event: CastEvent): Family | undefined {
  if (event.type === 'potionUsed') return familyOf({ kind: 'potion', id: event.potionId });
  return event.type === 'cardPlayed'
    ? familyOf({ kind: 'card', id: event.cardId })
    : familyOf({ kind: 'skill', id: event.skillId });
}

function chestOf(unit: SceneUnit): Pixel {
  const { x, y } = pixelOf(unit);
  return { x, y: y - Math.min(HIGHEST_STRIKE, chestHeightOf(unit)) };
}

/** Shows what cards and skills do on the field, each in its family's way. */
export class CardStrikes {
  readonly #scene: FieldScene;
  readonly #ripples = new ParticlePool(6);
  readonly #strikes = new ParticlePool(24);
  /** What a card goes on doing, such as burning ground, never pushes out a card just played. */
  readonly #lingering = new ParticlePool(6);
  /** A shield is an open frame, so it alone may stand in front of a hero. */
  readonly #shields = new ParticlePool(8);
  #cast: Cast | undefined;
  #isCalm = false;

  constructor(scene: FieldScene) {
    this.#scene = scene;
  }

  /** Returns whether there was any to move on. */
  advance(elapsedMs: number): boolean {
    const pools = [this.#ripples, this.#lingering, this.#strikes, this.#shields];
    return pools.map((pool) => pool.advance(elapsedMs)).includes(true);
  }

  paintGround(brush: Brush): void {
    this.#ripples.paint(brush);
  }

  paint(brush: Brush): void {
    this.#lingering.paint(brush);
    this.#strikes.paint(brush);
  }

  paintOverHeroes(brush: Brush): void {
    this.#shields.paint(brush);
  }

  react(events: readonly SceneEvent[], isCalm: boolean): void {
    this.#isCalm = isCalm;
    for (const event of events) {
      switch (event.type) {
        case 'cardPlayed':
        case 'skillCast':
        case 'potionUsed':
          this.#begin(
            event,
            events.some(({ type }) => type === 'shapeLanded'),
          );
          break;
        case 'partnerJoined':
          this.#showPartner(event.unitId);
          break;
        case 'damaged':
          this.#showBlow(event);
          break;
        case 'healed':
        case 'blockGained':
        case 'statusGained':
          this.#showGain(event);
          break;
        case 'areaStruck':
          this.#ringRound(event.sourceId, familyOf(event.origin) ?? 'rally', REACH.sweep);
      }
    }
    this.#finish();
  }

  #begin(event: CastEvent, isShaped: boolean): void {
    this.#finish();
    const family = familyOfCast(event);
    if (!family) return;
    this.#cast = { event, family, struck: new Map() };
    this.#ringRound(event.sourceId, family, REACH.caster);
    // A shape shows the ground that it covers by itself.
    if (!event.at || isShaped) return;
    const radius = Math.max(REACH.spot, this.#scene.landingOf(event).radius);
    this.#ripples.spawn(ripple(family, radius), pixelOf(event.at), MS.ripple);
  }

  /** A duo's partner lights up too, and its part is seen to fly to where the card comes down. */
  #showPartner(unitId: number): void {
    const partner = this.#scene.units.get(unitId);
    if (!this.#cast || !partner) return;
    const { event, family } = this.#cast;
    this.#ringRound(unitId, family, REACH.sweep / 2);
    this.#spawn('rally', chestOf(partner), 1, SIZES.usual, 0);
    if (event.at) this.#fly(family, chestOf(partner), pixelOf(event.at), 0);
  }

  /** One that has touched nobody still shows: where it was aimed, or on whoever played it. */
  #finish(): void {
    const cast = this.#cast;
    this.#cast = undefined;
    if (!cast || cast.struck.size > 0) return;
    const { event, family } = cast;
    const aimedId = event.type === 'skillCast' ? null : event.targetId;
    const unit = this.#scene.units.get(aimedId ?? event.sourceId);
    const at = event.at ? pixelOf(event.at) : unit && chestOf(unit);
    if (at) this.#spawn(family, at, 1, SIZES.usual, 0);
  }

  #ringRound(unitId: number, family: Family, radius: number): void {
    const unit = this.#scene.units.get(unitId);
    if (unit) this.#ripples.spawn(ripple(family, radius), pixelOf(unit), MS.ripple);
  }

  #showBlow({ origin, sourceId, targetId }: SceneEventOf<'damaged'>): void {
    const family = familyOf(origin);
    if (!family || sourceId === targetId) return;
    if (this.#cast) return this.#strike(this.#cast, family, targetId);
    const target = this.#scene.units.get(targetId);
    if (!target || this.#lingering.isBusy || this.#isCalm) return;
    this.#lingering.spawn(strike(family, 1, SIZES.lingering), chestOf(target), STRIKE_MS);
  }

  #showGain(gain: SceneEventOf<'healed' | 'blockGained' | 'statusGained'>): void {
    const cast = this.#cast;
    if (!cast || gain.targetId === undefined || cast.struck.has(gain.targetId)) return;
    this.#strike(cast, familyOfGain(gain, cast.family), gain.targetId);
  }

  #strike({ event, struck }: Cast, family: Family, targetId: number): void {
    const hits = struck.get(targetId) ?? 0;
    const target = this.#scene.units.get(targetId);
    if (!target || hits >= MOST.hitsEach || (hits === 0 && struck.size >= MOST.victims)) return;
    struck.set(targetId, hits + 1);
    const source = this.#scene.units.get(event.sourceId);
    const at = chestOf(target);
    let delayMs = hits * MS.betweenHits;
    const mayFly = target.side === 'foe' && !event.at && struck.size <= MOST.flights;
    if (source && mayFly && this.#fly(family, chestOf(source), at, delayMs)) {
      delayMs += MS.flight * ARRIVAL_SHARE;
    }
    // A blade comes back the other way.
    const isBackhand = family === 'slash' && hits % 2 === 1;
    const isFromLeft = directionOf(source, target) === 1;
    const size = this.#scene.isBoss(target) ? SIZES.boss : SIZES.usual;
    this.#spawn(family, at, isFromLeft === isBackhand ? -1 : 1, size, delayMs);
  }

  /** Returns whether there was a gap to cross. Lightning comes from the sky. */
  #fly(family: Family, from: Pixel, to: Pixel, delayMs: number): boolean {
    const isNear = Math.hypot(to.x - from.x, to.y - from.y) < REACH.melee;
    if (isNear || this.#isCalm || family === 'lightning') return false;
    this.#strikes.spawn(flight(family, to), from, MS.flight, delayMs);
    return true;
  }

  #spawn(family: Family, at: Pixel, facing: 1 | -1, size: number, delayMs: number): void {
    const look = this.#isCalm
      ? stillStrike(family, facing, SIZES.calm)
      : strike(family, facing, size);
    const pool = family === 'shield' ? this.#shields : this.#strikes;
    pool.spawn(look, at, STRIKE_MS, delayMs);
  }
}
