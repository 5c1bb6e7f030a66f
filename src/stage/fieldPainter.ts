import type { WagonSprites } from '../art/wagon/wagonSprites';
import type { FieldInput } from '../play/battle/fieldInput';
import type { FieldSource } from '../play/battle/fieldSource';
import type { Translator } from '../text/translator';
import { FieldEffects } from './effects/fieldEffects';
import { clockOf } from './fieldClock';
import { paintAimedCount, paintLandingGhost, paintShapeBelow } from './paint/aimedShape';
import { paintAimedGhosts, paintAimedGround } from './paint/aiming';
import { paintAreas, paintMeteors } from './paint/areas';
import { NightPainter } from './paint/darkness';
import { DepthList } from './paint/depthList';
import { paintDeviceSign, placeDevice } from './paint/device';
import { paintFeatureSigns, paintPatches, placeHazards } from './paint/features';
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
import type { Scenery } from './sprites/fieldArt';
import { StampBox } from './sprites/stampBox';
import { refitCount } from './sprites/looks';
import { SMALLEST_LABEL } from './sprites/stamps';

/** Stamps are stretched during a zoom, and cut again once it has rested this long. */
const ZOOM_REST_MS = 150;
const NOBODY: ReadonlySet<number> = new Set();

/** Everything on the field that is drawn by hand rather than declared. */
export class FieldPainter {
  readonly effects: FieldEffects;
  readonly #source: FieldSource;
  readonly #input: FieldInput;
  readonly #scenery: Scenery;
  readonly #wagon: WagonSprites;
  readonly #standing: DepthList;
  #night: NightPainter | undefined;
  #stamps: StampBox | undefined;
  /** The last that was drawn. */
  #frame: Frame | undefined;
  #view: object | undefined;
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
    this.#wagon = wagon;
    this.#standing = new DepthList(scenery.props, scenery.bounds);
    this.#wagonWords = wagonWordsOf(source.scene);
  }

  /** Whether drawing the action again would change nothing, as in most of a pause. */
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
  }

  /** Returns whether the ground needs drawing again. */
  advance(elapsedMs: number): boolean {
    if (this.effects.advance(elapsedMs)) this.#hasChanged = true;
    if (this.#refits !== refitCount()) this.#hasChanged = true;
    this.#refits = refitCount();
    clockOf(this.#source).advance(elapsedMs);
    this.#restedMs += elapsedMs;
    const isStale = this.#stamps?.scale !== this.#scale && this.#restedMs > ZOOM_REST_MS;
    if (isStale) {
      this.#stamps = undefined;
      this.#frame = undefined;
    }
    return isStale;
  }

  paintGround(context: CanvasRenderingContext2D): void {
    const { ground, bounds } = this.#scenery;
    const { a: scale, e: left, f: top } = context.getTransform();
    const brush = this.#brushOn(context);
    brush.begin();
    // On whole pixels, so that ground baked at this scale is copied and not resampled.
    const isSameSize = Math.abs(bounds.width * scale - ground.width) <= 1;
    context.drawImage(
      ground,
      Math.round(left + bounds.x * scale),
      Math.round(top + bounds.y * scale),
      isSameSize ? ground.width : bounds.width * scale,
      isSameSize ? ground.height : bounds.height * scale,
    );
    paintPatches(brush, this.#source.scene.map);
  }

  paintProps(context: CanvasRenderingContext2D): void {
    const brush = this.#brushOn(context);
    brush.begin();
    for (const { drawing, x, y } of this.#scenery.props) brush.sprite(drawing, x, y);
  }

  /** `view` is the same object for as long as the context's size and transform are. */
  paintAction(context: CanvasRenderingContext2D, view: object, translator: Translator): void {
    const frame = this.#frameOn(context, view);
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

  #frameOn(context: CanvasRenderingContext2D, view: object): Frame {
    if (this.#frame && view === this.#view) return this.#frame;
    const { scene, controls } = this.#source;
    this.#view = view;
    this.#frame = {
      brush: this.#brushOn(context),
      scene,
      controls: controls.get(),
      clock: clockOf(this.#source),
      jolts: this.effects.jolts,
      wagon: this.#wagon,
      aimedIds: NOBODY,
    };
    return this.#frame;
  }

  #brushOn(context: CanvasRenderingContext2D): Brush {
    const scale = context.getTransform().a;
    if (scale !== this.#scale) this.#restedMs = 0;
    this.#scale = scale;
    this.#stamps ??= new StampBox(scale, SMALLEST_LABEL * this.#source.controls.get().camera.zoom);
    return new Brush(context, this.#stamps);
  }
}
