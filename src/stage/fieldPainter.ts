import type { WagonSprites } from '../art/wagon/wagonSprites';
import type { FieldInput } from '../play/battle/fieldInput';
import type { FieldSource } from '../play/battle/fieldSource';
import type { Translator } from '../text/translator';
import { FieldEffects } from './effects/fieldEffects';
import { Shake } from './effects/shake';
import { clockOf } from './fieldClock';
import { paintAimedCount, paintLandingGhost, paintShapeBelow } from './paint/aimedShape';
import { paintAimedGhosts, paintAimedGround } from './paint/aiming';
import { paintAreas, paintMeteors } from './paint/areas';
import { backdropOf, type Backdrop } from './paint/backdrop';
import { NightPainter } from './paint/darkness';
import { DepthList } from './paint/depthList';
import { paintDeviceSign, placeDevice } from './paint/device';
import { paintFeatureSigns, placeHazards } from './paint/features';
import { placeFighters } from './paint/fighters';
import type { Frame } from './paint/frame';
import { paintGripAbove, paintGripBelow, paintGripSigns } from './paint/grips';
import { paintHeroDrag } from './paint/heroDrag';
import { paintHeroesOnTop } from './paint/heroesOnTop';
import { paintLingering } from './paint/lingering';
import { paintMarkSigns, placeMarks } from './paint/marks';
import { paintCrowdOverheads, paintPartyOverheads, wagonWordsOf } from './paint/overheads';
import { paintShots } from './paint/shots';
import { placeStructures } from './paint/structures';
import { paintCountdowns } from './paint/warnings';
import { Brush } from './sprites/brush';
import { CutAhead } from './sprites/cutAhead';
import type { Scenery } from './sprites/scenery';
import { takeStamps } from './sprites/readyStamps';
import type { StampBox } from './sprites/stampBox';
import { refitCount } from './sprites/looks';

/** Stamps are stretched during a zoom, and cut again once it has rested this long. */
const ZOOM_REST_MS = 150;
const NOBODY: ReadonlySet<number> = new Set();

/** Everything on the field that is drawn by hand rather than declared. */
export class FieldPainter {
  readonly effects: FieldEffects;
  readonly shake = new Shake();
  readonly #source: FieldSource;
  readonly #input: FieldInput;
  readonly #scenery: Scenery;
  readonly #backdrop: Backdrop;
  readonly #wagon: WagonSprites;
  readonly #standing: DepthList;
  #night: NightPainter | undefined;
  #stamps: StampBox | undefined;
  #ahead: CutAhead | undefined;
  /** The last that was drawn. */
  #frame: Frame | undefined;
  #wagonWords: string;
  #hasChanged = true;
  #scale = 0;
  #restedMs = 0;
  #refits = refitCount();

  constructor(source: FieldSource, input: FieldInput, scenery: Scenery, wagon: WagonSprites) {
    this.effects = new FieldEffects(source.scene);
    clockOf(source).travels = this.effects.shapes.travels;
    this.#source = source;
    this.#input = input;
    this.#scenery = scenery;
    this.#backdrop = backdropOf(scenery, source.scene.map);
    this.#wagon = wagon;
    this.#standing = new DepthList(scenery.props, scenery.bounds);
    this.#wagonWords = wagonWordsOf(source.scene);
  }

  /** Whether drawing the field again would change nothing, as in most of a pause. */
  get isStill(): boolean {
    const { isPaused, controls } = this.#source;
    const frame = this.#frame;
    if (!frame || !isPaused || this.#hasChanged) return false;
    return frame.controls === controls.get() && !frame.brush.hasMissed && !frame.clock.isStopped;
  }

  /** Call whenever the session announces a change. */
  noteChange(): void {
    this.#hasChanged = true;
    // Lettering is slow, so these keep to the panels' pace.
    this.#wagonWords = wagonWordsOf(this.#source.scene);
    this.#ahead?.lookOver(this.#source.scene, this.#source.controls.get().selection);
  }

  advance(elapsedMs: number): void {
    if (this.effects.advance(elapsedMs)) this.#hasChanged = true;
    if (this.#refits !== refitCount()) this.#hasChanged = true;
    this.#refits = refitCount();
    clockOf(this.#source).advance(elapsedMs);
    this.shake.advance(elapsedMs);
    this.#restedMs += elapsedMs;
    if (this.#stamps?.scale === this.#scale) {
      if (!this.#source.isPaused) this.#ahead?.cutSome();
    } else if (this.#restedMs > ZOOM_REST_MS) {
      this.#stamps = undefined;
      this.#frame = undefined;
    }
  }

  paintBackdrop(context: CanvasRenderingContext2D): void {
    this.#backdrop.paint(context, this.#stampsFor(context));
  }

  /** Puts the backdrop's props back over a mark that lies on the ground. */
  paintProps(context: CanvasRenderingContext2D): void {
    const { brush } = this.#frameOn(context);
    brush.begin();
    for (const { drawing, x, y } of this.#scenery.props) brush.sprite(drawing, x, y, 1, 'solid');
  }

  paintAction(context: CanvasRenderingContext2D, translator: Translator): void {
    const frame = this.#frameOn(context);
    frame.clock.hold(() => this.#paint(frame, translator));
  }

  #paint(frame: Frame, translator: Translator): void {
    const { brush, scene } = frame;
    frame.controls = this.#source.controls.get();
    const preview = this.#input.aimPreview();
    frame.aimedIds = preview ? new Set(preview.unitIds) : NOBODY;
    const marks = scene.marks?.() ?? [];
    const features = scene.features?.() ?? [];
    const device = scene.device?.();
    const bossFight = scene.bossFight?.();
    this.#hasChanged = false;

    brush.begin();
    paintLingering(frame);
    if (preview?.shape) paintShapeBelow(frame, preview, preview.shape);
    paintAreas(frame);
    if (bossFight) paintGripBelow(frame, bossFight);
    placeHazards(frame, features, preview, this.#standing);
    if (device) placeDevice(frame, device, this.#standing);
    if (preview) paintAimedGround(brush, preview);
    this.effects.paintBehind(brush);
    placeStructures(frame, this.#standing);
    placeMarks(frame, marks, this.#standing);
    placeFighters(frame, this.#standing);
    this.#standing.flush(brush);
    const darkness = scene.darkness?.();
    if (darkness) (this.#night ??= new NightPainter()).paint(frame, darkness, marks);
    if (bossFight) paintGripAbove(frame, bossFight);
    paintShots(frame);
    paintMeteors(frame);
    if (preview) paintAimedGhosts(brush, preview);
    if (preview?.shape) paintLandingGhost(frame, preview, preview.shape);
    paintHeroDrag(frame);
    paintFeatureSigns(frame, features, preview, translator);
    if (device) paintDeviceSign(frame, device, translator);
    paintCrowdOverheads(frame);
    this.effects.paintOverCrowd(brush);
    paintHeroesOnTop(frame);
    paintPartyOverheads(frame, this.#wagonWords);
    paintMarkSigns(frame, marks, translator);
    this.effects.paintInFront(brush);
    if (preview?.shape) paintAimedCount(frame, preview, preview.shape, translator);
    paintCountdowns(frame, translator);
    if (bossFight) paintGripSigns(frame, bossFight, translator);
  }

  #frameOn(context: CanvasRenderingContext2D): Frame {
    if (this.#frame?.brush.fits(context)) return this.#frame;
    const { scene, controls } = this.#source;
    this.#frame = {
      brush: new Brush(context, this.#stampsFor(context)),
      scene,
      controls: controls.get(),
      clock: clockOf(this.#source),
      jolts: this.effects.jolts,
      wagon: this.#wagon,
      aimedIds: NOBODY,
    };
    return this.#frame;
  }

  #stampsFor(context: CanvasRenderingContext2D): StampBox {
    const scale = context.getTransform().a;
    if (scale !== this.#scale) this.#restedMs = 0;
    this.#scale = scale;
    if (this.#stamps) return this.#stamps;
    this.#stamps = takeStamps(scale, this.#source.controls.get().camera.zoom);
    this.#ahead = new CutAhead(this.#stamps);
    return this.#stamps;
  }
}
