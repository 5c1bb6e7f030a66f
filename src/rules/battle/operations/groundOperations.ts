import { along, centreOf, fromPixels, tileAt, type Point } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { phrase } from '../../core/phrase';
import { describeDeferred } from '../../effects/describe';
import type { Cast } from '../../effects/host';
import { describeModifiers } from '../../effects/modifiers';
import type { Operation } from '../../effects/vocabulary';
import { postOf, recruit } from '../actors/soldiers';
import { focusOf, takeId, type Battle } from '../battle';
import { ticksOf } from '../clock';
import { raiseBlockade } from '../ground/blockades';
import { standingHeroes } from '../party';
import type { Area } from '../state';
import { face, positionOf, type Unit } from '../units';
import type { FieldRules } from './fieldRule';

function markGround(
  battle: Battle,
  { source, origin }: Cast<Unit>,
  { look, radius, seconds, effects = [] }: Operation<'zone' | 'telegraph'>,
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
    ...shape,
  });
}

function marksOf(battle: Battle, cast: Cast<Unit>, at: Operation<'telegraph'>['at']): Point[] {
  if (at === 'eachHero') return standingHeroes(battle).map(positionOf);
  return [at === 'self' ? positionOf(cast.source) : focusOf(cast)];
}

function telegraph(operation: Operation<'telegraph'>, cast: Cast<Unit>, battle: Battle): void {
  const { look, shape, at, inner = 0, length = 0, charges = false } = operation;
  const { source } = cast;
  for (const mark of marksOf(battle, cast, at)) {
    const line = { start: positionOf(source), end: along(source, mark, fromPixels(length)) };
    const place = shape === 'line' ? { ...line, charges } : { start: mark };
    markGround(battle, cast, operation, { kind: 'warning', inner: fromPixels(inner), ...place });
    face(source, mark);
  }
  if (source.kind === 'enemy') source.castingUntil = battle.state.tick + ticksOf(operation.seconds);
  battle.emit({ type: 'telegraphed', sourceId: source.id, look, hostile: source.side === 'foe' });
}

/** Field operations that put something on the ground. */
export const GROUND_OPERATIONS: FieldRules<
  'zone' | 'telegraph' | 'blockade' | 'detour' | 'muster'
> = {
  zone: {
    reach: () => 'ground',
    describe({ seconds, modifiers = {}, effects = [] }, reader) {
      const eachSecond = describeDeferred(effects, reader).map((effect) =>
        phrase('field.eachSecond', { effect }),
      );
      const effect = [...describeModifiers(modifiers), ...eachSecond];
      return phrase('field.zone', { seconds, effect });
    },
    run(operation, cast, battle) {
      const modifiers = operation.modifiers ?? null;
      markGround(battle, cast, operation, { kind: 'zone', start: focusOf(cast), modifiers });
    },
  },
  telegraph: {
    reach: ({ at }) => (at === 'aim' ? 'ground' : 'self'),
    describe({ shape, at, seconds, effects }, reader) {
      const effect = describeDeferred(effects, reader);
      return phrase(`field.telegraph.${shape === 'circle' ? at : shape}`, { seconds, effect });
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
