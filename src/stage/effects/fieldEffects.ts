import { familyOf } from '../../art/effects/families';
import { PALETTE } from '../../art/kit/palette';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import { centreOf, toPixels, type Point, type Tile } from '../../rules/core/geometry';
import type { FieldScene, SceneArea } from '../../scene/field';
import type { SceneEvent, SceneEventOf } from '../../scene/fieldEvents';
import { briefNumber } from '../../text/briefNumber';
import type { Translator } from '../../text/translator';
import { DANGER } from '../paint/warnings';
import { chestHeightOf } from '../paint/shots';
import type { Brush } from '../sprites/brush';
import { figureOf } from '../sprites/looks';
import type { LabelStyle } from '../sprites/stamps';
import { amountsOf } from './amounts';
import { spawnBossFall } from './bossFall';
import { spawnBurst, spawnWreckage } from './bursts';
import { CardStrikes } from './cardStrikes';
import { heavyBlowsOf, isKeg, isWreck, type HeavyBlow } from './heavyBlows';
import { HitTotals, type Lettering } from './hitTotals';
import { Jolts } from './jolts';
import * as looks from './looks';
import { showDrag, showModuleAct } from './moduleEffects';
import { ParticlePool, type Look } from './particles';
import { RenownCalls } from './renownCalls';
import { ShapeEffects } from './shapeEffects';
import { showTidings } from './tidings';
import { spawnSwing } from './swings';

export interface Audience {
  readonly translator: Translator;
  readonly reducedMotion: boolean;
  /** Shakes the field by so many pixels. */
  readonly shake: (strength: number) => void;
}

/** In milliseconds. */
const LIFE = { spark: 170, puff: 420, number: 750, news: 1300, marker: 1100 };
/** In pixels. */
const SHAKE = { blow: 4, wreck: 6 };
const MARKER_BOUNCE = 9;

/** Turns what happens in a battle into sparks, smoke and numbers. */
export class FieldEffects {
  readonly jolts = new Jolts();
  readonly shapes: ShapeEffects;
  readonly #scene: FieldScene;
  readonly #cards: CardStrikes;
  readonly #totals = new HitTotals();
  readonly #marker = new ParticlePool(1);
  /** Light that would wash a hero out if it were drawn in front. */
  readonly #glows = new ParticlePool(6);
  readonly #sparks = new ParticlePool(48);
  readonly #remarks = new ParticlePool(3);
  /** Apart from the remarks, so that a crowd's dodges never push them out. */
  readonly #news = new ParticlePool(20);
  readonly #renown = new RenownCalls(this.#news);
  readonly #inFront = [this.#marker, this.#remarks, this.#news];
  /** The areas before the latest events, since a burst does not say what shape went off. */
  #areas: readonly SceneArea[] = [];
  #lettering: Lettering = { countOf: String, figureOf: String, isCalm: false };

  constructor(scene: FieldScene) {
    this.#scene = scene;
    this.shapes = new ShapeEffects(scene);
    this.#cards = new CardStrikes(scene);
  }

  /** Returns whether there was any effect to move on. */
  advance(elapsedMs: number): boolean {
    this.#renown.advance(elapsedMs);
    let wasAny = this.shapes.advance(elapsedMs) || this.jolts.isKnocking;
    for (const each of [this.#glows, this.#cards, this.#sparks, this.#totals, ...this.#inFront]) {
      if (each.advance(elapsedMs)) wasAny = true;
    }
    return wasAny;
  }

  paintBehind(brush: Brush): void {
    this.#glows.paint(brush);
    this.shapes.paint(brush);
    this.#cards.paintGround(brush);
  }

  /** Heroes are drawn after these, so that no blast hides one. */
  paintOverCrowd(brush: Brush): void {
    this.#sparks.paint(brush);
    this.#cards.paint(brush);
    this.#totals.paint(brush, this.#lettering, false);
  }

  paintInFront(brush: Brush): void {
    this.#cards.paintOverHeroes(brush);
    for (const pool of this.#inFront) pool.paint(brush);
    this.#totals.paint(brush, this.#lettering, true);
  }

  react(events: readonly SceneEvent[], audience: Audience): void {
    const { translator, reducedMotion: isCalm } = audience;
    this.#lettering = {
      countOf: (count) => translator.t('fieldLabel.hits', { count }),
      figureOf: (sum) => briefNumber(translator.language, sum),
      isCalm,
    };
    for (const event of events) this.#reactTo(event, audience);
    for (const amount of amountsOf(this.#scene, events)) this.#totals.add(amount);
    this.shapes.react(events, isCalm);
    this.#cards.react(events, isCalm);
    const blows = heavyBlowsOf(this.#scene, events);
    if (blows.length > 0) this.#jolt(blows, SHAKE.blow, audience);
    this.#areas = [...this.#scene.state.areas];
  }

  refuseMove(tile: Tile): void {
    this.#marker.spawn(looks.REFUSED_MARKER, pixelOf(centreOf(tile)), LIFE.marker);
  }

  #reactTo(event: SceneEvent, audience: Audience): void {
    const { translator, reducedMotion, shake } = audience;
    const { t } = translator;
    const { STYLES } = looks;
    switch (event.type) {
      case 'damaged':
        return this.#showHit(event);
      case 'swung':
        return spawnSwing(this.#sparks, this.#scene, event);
      case 'healed':
        if (event.amount === 0) return;
        return this.#onUnit(looks.SPARKLE, event.targetId, 1);
      case 'blockGained':
        return this.#onUnit(looks.SHIELD, event.targetId, 1);
      case 'dodged':
        return this.#remark(t('fieldLabel.dodged'), STYLES.block, event.targetId);
      case 'meddled': {
        const cards = event.cardIds.map((id) => translator.name('card', id)).join(', ');
        return this.#announce(t(`meddling.news.${event.how}`, { cards }), event.targetId);
      }
      case 'robbed':
        return this.#remark(`-${event.amount}`, STYLES.gold, event.thiefId);
      case 'errandNews':
        return showTidings(this.#news, event, translator);
      case 'leaked':
        return this.#showLeak(event.unitId);
      case 'enemyKilled':
        this.#onUnit(looks.PUFF, event.unitId, 0.6);
        if (isWreck(this.#scene, event)) this.#showWreck(event.at, audience);
        if (event.gold > 0)
          this.#news.spawn(looks.coins(event.gold), pixelOf(event.at), LIFE.number);
        return this.#shakeForBoss(event.unitId, shake);
      case 'slain':
        this.#showBeam(event.sourceId, event.targetId, '#b45cff');
        this.#onUnit(looks.SKULL, event.targetId, 1);
        return this.#announce(t('fieldLabel.slain'), event.targetId);
      case 'levelledUp':
        this.#lightUp(event.unitId);
        return this.#announce(t('fieldLabel.levelUp', { level: event.level }), event.unitId);
      case 'deedReached':
        return this.#showDeed(event, translator);
      case 'triggered':
        if (event.origin?.kind !== 'trait' || event.sourceId === undefined) return;
        return this.#renown.showTrait(event, this.#placeOn(event.sourceId, 0), translator);
      case 'heroReturned':
      case 'itemBought':
        return this.#lightUp(event.unitId);
      case 'blinked':
        this.#sparks.spawn(looks.PUFF, pixelOf(event.from), LIFE.puff);
        return this.#onUnit(looks.shockwave(22, '#e3b8ff'), event.unitId, 0.6);
      case 'burst':
        if (isKeg(this.#scene, event)) this.#showWreck(event.at, audience);
        return this.#showBurst(event, shake);
      case 'spawned':
      case 'bossPhase':
        return this.#shakeForBoss(event.unitId, shake);
      case 'bossFell':
        return this.#showBossFall(event.unitId, reducedMotion);
      case 'gripBit':
        shake(4);
        return this.#sparks.spawn(looks.shockwave(110, DANGER), pixelOf(event.at), LIFE.number);
      case 'gripReleased':
        this.#sparks.spawn(looks.BIG_SPARK, pixelOf(event.at), LIFE.puff);
        return this.#sparks.spawn(
          looks.shockwave(110, PALETTE.gold),
          pixelOf(event.at),
          LIFE.number,
        );
      case 'ordered': {
        const marker = looks.moveMarker(reducedMotion ? 0 : MARKER_BOUNCE);
        return this.#marker.spawn(marker, pixelOf(centreOf(event.tile)), LIFE.marker);
      }
      case 'moduleActed':
        return showModuleAct(this.#scene, this.#news, event);
      case 'moduleJammed':
        return this.#announce(t('wagon.jammed'), this.#scene.state.base.id);
      case 'dragged':
        return showDrag(this.#scene, this.#sparks, event);
      case 'towerBuilt':
      case 'towerUpgraded':
      case 'towerSold':
      case 'abilityBought':
        return this.#raiseDust(event.slot);
    }
  }

  /** `height` is 0 at a unit's feet and 1 at its chest. */
  #placeOn(unitId: number, height: number): Pixel | undefined {
    const unit = this.#scene.units.get(unitId);
    return unit && { x: toPixels(unit.x), y: toPixels(unit.y) - chestHeightOf(unit) * height };
  }

  #onUnit(look: Look, unitId: number, height: number, lifeMs = LIFE.puff): void {
    const at = this.#placeOn(unitId, height);
    if (at) this.#sparks.spawn(look, at, lifeMs);
  }

  #showDeed(event: SceneEventOf<'deedReached'>, translator: Audience['translator']): void {
    const unit = this.#scene.units.get(event.unitId);
    if (unit?.kind !== 'hero') return;
    const feet = (): Pixel | undefined => this.#placeOn(event.unitId, 0);
    this.#lightUp(event.unitId);
    this.#renown.showDeed(event, { name: unit.hero.hero_display_name ?? '', feet }, translator);
  }

  #lightUp(unitId: number): void {
    const at = this.#placeOn(unitId, 0);
    if (at) this.#glows.spawn(looks.LEVEL_RAYS, at, LIFE.news);
  }

  #remark(text: string, style: LabelStyle, unitId: number): void {
    const at = this.#placeOn(unitId, 1.2);
    if (at && !this.#remarks.isBusy)
      this.#remarks.spawn(looks.floating(text, style), at, LIFE.number);
  }

  #announce(text: string, unitId: number): void {
    const at = this.#placeOn(unitId, 2.6);
    if (at) this.#news.spawn(looks.floating(text, looks.STYLES.news), at, LIFE.news);
  }

  /** A card's blow has its family's effect instead, and soldiers trade too many to show. */
  #showHit({ sourceId, targetId, origin, critical, kind }: SceneEventOf<'damaged'>): void {
    if (this.#sparks.isBusy || (kind !== 'attack' && kind !== 'effect') || familyOf(origin)) return;
    const [source, target] = [sourceId, targetId].map((id) => this.#scene.units.get(id)?.kind);
    if (target === 'base' || target === 'soldier' || source === 'soldier') return;
    const spark = critical || kind === 'effect' ? looks.BIG_SPARK : looks.SPARK;
    this.#onUnit(spark, targetId, 1, LIFE.spark);
  }

  /** Under reduced motion nothing stops, shakes or is knocked. */
  #jolt(blows: readonly HeavyBlow[], strength: number, { reducedMotion, shake }: Audience): void {
    if (!reducedMotion && this.jolts.strike(blows)) shake(strength);
  }

  #showWreck(at: Point, audience: Audience): void {
    spawnWreckage(this.#sparks, pixelOf(at), audience.reducedMotion);
    this.#jolt([], SHAKE.wreck, audience);
  }

  #showLeak(unitId: number): void {
    if (this.#scene.hasWagon) return;
    this.#onUnit(looks.shockwave(48, DANGER), unitId, 0);
    this.#onUnit(looks.PUFF, unitId, 1);
  }

  #showBeam(sourceId: number, targetId: number, colour: string): void {
    const source = this.#scene.units.get(sourceId);
    const to = this.#placeOn(targetId, 1);
    if (!to || !source || source.kind === 'base' || sourceId === targetId) return;
    this.#onUnit(looks.beam(to, colour), sourceId, source.kind === 'tower' ? 4 : 1);
  }

  #showBurst(burst: SceneEventOf<'burst'>, shake: Audience['shake']): void {
    const area = this.#areas.find(({ end }) => end === burst.at);
    spawnBurst(this.#sparks, burst, area);
    if (area && this.#isBoss(area.sourceId)) shake(3);
  }

  #isBoss(unitId: number): boolean {
    const unit = this.#scene.units.get(unitId);
    return unit !== undefined && this.#scene.isBoss(unit);
  }

  #shakeForBoss(unitId: number, shake: Audience['shake']): void {
    if (!this.#isBoss(unitId)) return;
    shake(7);
    this.#onUnit(looks.shockwave(150, DANGER), unitId, 0, LIFE.number);
  }

  #showBossFall(unitId: number, isCalm: boolean): void {
    const boss = this.#scene.units.get(unitId);
    if (boss?.kind !== 'enemy') return;
    spawnBossFall(this.#sparks, pixelOf(boss), figureOf(boss).height, isCalm);
  }

  #raiseDust(slot: number): void {
    const tile = this.#scene.map.slots[slot];
    if (!tile) return;
    const { x, y } = pixelOf(centreOf(tile));
    for (const across of [-26, 26, 0]) {
      this.#sparks.spawn(
        looks.BIG_PUFF,
        { x: x + across, y: y + 8 - Math.abs(across) / 2 },
        LIFE.puff,
      );
    }
  }
}
