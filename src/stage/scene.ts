import { FIELD_PICTURE } from '../art/terrain/fieldLayout';
import { aimPreviewOf } from '../play/battle/aimPreview';
import type { BattleSession } from '../play/battle/session';
import { FieldEffects } from './effects/fieldEffects';
import { clockOf } from './fieldClock';
import { paintAimedGhosts, paintAimedGround } from './paint/aiming';
import { paintAreas, paintMeteors } from './paint/areas';
import { DepthList } from './paint/depthList';
import { paintThroughCrowd, placeFighter } from './paint/fighters';
import type { Frame } from './paint/frame';
import { paintOverheads } from './paint/overheads';
import { paintShots } from './paint/shots';
import { placeStructures } from './paint/structures';
import { Brush, StampBox } from './sprites/brush';
import type { Scenery } from './sprites/fieldArt';

/** Stamps are stretched during a zoom, and cut again once it has rested this long. */
const ZOOM_REST_MS = 150;

/** Everything on the field that is drawn by hand rather than declared. */
export class Scene {
  readonly effects: FieldEffects;
  readonly #session: BattleSession;
  readonly #scenery: Scenery;
  readonly #standing: DepthList;
  #stamps: StampBox | undefined;
  #scale = 0;
  #restedMs = 0;

  constructor(session: BattleSession, scenery: Scenery) {
    this.effects = new FieldEffects(session.battle);
    this.#session = session;
    this.#scenery = scenery;
    this.#standing = new DepthList(scenery.props);
  }

  /** Returns whether the ground needs drawing again. */
  advance(elapsedMs: number): boolean {
    this.effects.advance(elapsedMs);
    clockOf(this.#session).advance(elapsedMs);
    this.#restedMs += elapsedMs;
    const isStale = this.#stamps?.scale !== this.#scale && this.#restedMs > ZOOM_REST_MS;
    if (isStale) this.#stamps = undefined;
    return isStale;
  }

  paintGround(context: CanvasRenderingContext2D): void {
    const { x, y, width, height } = FIELD_PICTURE;
    context.drawImage(this.#scenery.ground, x, y, width, height);
  }

  paintProps(context: CanvasRenderingContext2D): void {
    const brush = this.#brushOn(context);
    for (const { drawing, x, y } of this.#scenery.props) brush.sprite(drawing, x, y);
  }

  paintAction(context: CanvasRenderingContext2D): void {
    const { battle } = this.#session;
    const { enemies, soldiers, heroes } = battle.state;
    const controls = this.#session.controls.get();
    const preview = aimPreviewOf(battle, controls);
    const brush = this.#brushOn(context);
    const aimedIds = new Set(preview?.unitIds);
    const frame: Frame = { brush, battle, controls, clock: clockOf(this.#session), aimedIds };

    paintAreas(frame);
    if (preview) paintAimedGround(brush, preview);
    this.effects.paintBehind(brush);
    placeStructures(frame, this.#standing);
    for (const roster of [enemies, soldiers, heroes]) {
      for (const unit of roster) placeFighter(frame, this.#standing, unit);
    }
    this.#standing.flush(brush);
    for (const hero of heroes) paintThroughCrowd(frame, hero);
    paintShots(frame);
    paintMeteors(frame);
    if (preview) paintAimedGhosts(brush, preview);
    paintOverheads(frame);
    this.effects.paintInFront(brush);
  }

  #brushOn(context: CanvasRenderingContext2D): Brush {
    const scale = context.getTransform().a;
    if (scale !== this.#scale) this.#restedMs = 0;
    this.#scale = scale;
    this.#stamps ??= new StampBox(scale);
    return new Brush(context, this.#stamps);
  }
}
