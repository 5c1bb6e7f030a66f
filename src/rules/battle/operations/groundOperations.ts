import { along, centreOf, fromPixels, isWithin, tileAt, type Point } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { phrase, type Phrase } from '../../core/phrase';
import { describeDeferred } from '../../effects/describe';
import type { Cast } from '../../effects/host';
import { describeModifiers, type Modifiers } from '../../effects/modifiers';
import type { Operation } from '../../effects/vocabulary';
import { postOf, recruit } from '../actors/soldiers';
import { focusOf, takeId, type Battle } from '../battle';
import { ticksOf } from '../clock';
import { raiseBlockade } from '../ground/blockades';
import { pointOnTrack } from '../ground/lanes';
import { trackAt } from '../ground/terrain';
import { standingHeroes } from '../party';
import type { Area } from '../state';
import { face, positionOf, type Unit } from '../units';
import type { AreaLook } from '../fieldVocabulary';
import type { FieldRules } from './fieldRule';

/** Distances are in pixels and times in seconds. */
interface GroundOperationFields {
  /** Ground whose `modifiers` hold while an opponent is on it, and whose `effects` act each second. */
  zone: {
    readonly look: AreaLook;
    readonly radius: number;
    readonly seconds: number;
    readonly modifiers?: Modifiers;
    readonly effects?: readonly Operation[];
    /** Fliers pass over it. */
    readonly onFoot?: true;
    /** It leaves no mark on the ground, as a gate does not. */
    readonly isUnmarked?: true;
  };
  /** Marks the ground, then runs `effects` on each opponent still there. */
  telegraph: {
    readonly look: AreaLook;
    /** A `line` runs from the source through its target. A `ring` is safe inside `inner`. */
    readonly shape: 'circle' | 'line' | 'ring';
    readonly at: 'aim' | 'self' | 'eachHero';
    readonly radius: number;
    readonly inner?: number;
    readonly length?: number;
    readonly seconds: number;
    /** The source ends up at the far end of its line. */
    readonly charges?: boolean;
    readonly onFoot?: true;
    readonly effects: readonly Operation[];
  };
  /** `tiles` long, across the enemies' way. Its HP grows with the party's card power. */
  blockade: { readonly tiles: number; readonly hp: number; readonly seconds: number };
  /** Ground enemies within `radius` walk to the signpost before they go on. */
  detour: { readonly radius: number; readonly seconds: number };
  /** Moves the target to another lane, if the two have not yet parted where it stands. */
  divert: { readonly lane: number };
  muster: { readonly soldierId: string; readonly count: number; readonly seconds: number };
}

declare module '../../effects/vocabulary' {
  interface OperationFields extends GroundOperationFields {}
}

function markGround(
  battle: Battle,
  { source, origin }: Cast<Unit>,
  { look, radius, seconds, effects = [], onFoot }: Operation<'zone' | 'telegraph'>,
  shape: Pick<Area, 'kind' | 'start'> & Partial<Area>,
): void {
  battle.state.areas.push({
    id: takeId(battle),
    look,
    sourceId: source.id,
    origin,
    hostile: source.side === 'foe',
    end: shape.start,
    radius: fromPixels(radius),
    inner: 0,
    charges: false,
    modifiers: null,
    effects,
    totalTicks: ticksOf(seconds),
    ticksLeft: ticksOf(seconds),
    ...(onFoot && { onFoot }),
    ...shape,
  });
}

function warnedPointsOf(
  battle: Battle,
  cast: Cast<Unit>,
  at: Operation<'telegraph'>['at'],
): Point[] {
  if (at === 'eachHero') return standingHeroes(battle).map(positionOf);
  return [at === 'self' ? positionOf(cast.source) : focusOf(cast)];
}

function telegraph(operation: Operation<'telegraph'>, cast: Cast<Unit>, battle: Battle): void {
  const { look, shape, at, inner = 0, length = 0, charges = false } = operation;
  const { source } = cast;
  for (const mark of warnedPointsOf(battle, cast, at)) {
    const line = { start: positionOf(source), end: along(source, mark, fromPixels(length)) };
    const place = shape === 'line' ? { ...line, charges } : { start: mark };
    markGround(battle, cast, operation, { kind: 'warning', inner: fromPixels(inner), ...place });
    face(source, mark);
  }
  if (source.kind === 'enemy') source.castingUntil = battle.state.tick + ticksOf(operation.seconds);
  battle.emit({ type: 'telegraphed', sourceId: source.id, look, hostile: source.side === 'foe' });
}

function divert({ lane }: Operation<'divert'>, { target }: Cast<Unit>, { terrain }: Battle): void {
  const other = terrain.tracks[lane];
  if (target?.kind !== 'enemy' || !other) return;
  const here = pointOnTrack(trackAt(terrain, target.lane), target.travelled);
  if (!isWithin(here, pointOnTrack(other, target.travelled), 0)) return;
  target.lane = lane;
  target.toGoal = other.length - target.travelled;
}

function sparingFliers({ onFoot }: Operation<'zone' | 'telegraph'>, effect: Phrase): Phrase {
  return onFoot ? phrase('field.onFoot', { effect }) : effect;
}

/** Field operations that put something on the ground. */
export const GROUND_OPERATIONS: FieldRules<keyof GroundOperationFields> = {
  zone: {
    reach: () => 'ground',
    describe(operation, reader) {
      const { seconds, modifiers = {}, effects = [] } = operation;
      if (effects[0]?.op === 'divert') return phrase('field.diverting', { seconds });
      const eachSecond = describeDeferred(effects, reader).map((effect) =>
        phrase('field.eachSecond', { effect }),
      );
      const effect = [...describeModifiers(modifiers), ...eachSecond];
      return sparingFliers(operation, phrase('field.zone', { seconds, effect }));
    },
    run(operation, cast, battle) {
      const modifiers = operation.modifiers ?? null;
      const { isUnmarked } = operation;
      const place = { start: focusOf(cast), ...(isUnmarked && { isUnmarked }) };
      markGround(battle, cast, operation, { kind: 'zone', ...place, modifiers });
    },
  },
  telegraph: {
    reach: ({ at }) => (at === 'aim' ? 'ground' : 'self'),
    describe(operation, reader) {
      const { shape, at, seconds, effects } = operation;
      const effect = describeDeferred(effects, reader);
      const key = `field.telegraph.${shape === 'circle' ? at : shape}`;
      return sparingFliers(operation, phrase(key, { seconds, effect }));
    },
    run: telegraph,
  },
  blockade: {
    reach: () => 'ground',
    describe: ({ tiles, hp, seconds }, reader) =>
      phrase('field.blockade', { tiles, seconds, hp: percentOf(hp, reader.scale('block')) }),
    run({ tiles, hp, seconds }, cast, battle) {
      const scaled = percentOf(hp, battle.scale(cast.source, 'block'));
      raiseBlockade(battle, focusOf(cast), { length: tiles, hp: scaled, ticks: ticksOf(seconds) });
    },
  },
  detour: {
    reach: () => 'ground',
    describe: ({ seconds }) => phrase('field.detour', { seconds }),
    run({ radius, seconds }, cast, battle) {
      battle.state.detour = {
        id: takeId(battle),
        ...centreOf(tileAt(focusOf(cast))),
        radius: fromPixels(radius),
        ticksLeft: ticksOf(seconds),
      };
    },
  },
  divert: { reach: () => 'target', describe: () => phrase('field.divert'), run: divert },
  muster: {
    reach: () => 'ground',
    describe: ({ count, seconds }) => phrase('field.muster', { amount: count, seconds }),
    run({ soldierId, count, seconds }, cast, battle) {
      const leavesAt = battle.state.tick + ticksOf(seconds);
      for (let rank = 0; rank < count; rank += 1) {
        const post = postOf(focusOf(cast), rank);
        recruit(battle, post, { defId: soldierId, towerId: null, leavesAt, post });
      }
    },
  },
};
