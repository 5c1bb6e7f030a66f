import type { CardFace } from '../../cards/card';
import { along, fromPixels, stepToward } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import { raiseBlockade } from '../ground/blockades';
import type { FieldAim } from '../orders/cardAim';
import type { Lingering } from '../state';
import { face as turnTo, positionOf } from '../units';
import { PULSE_TICKS } from './lingering';
import type { ShapedAim } from './shapedAim';
import { isFriendly, isHostile } from './sides';
import { carryHero, fling } from './travel';

/** How far short of the middle a pull leaves each enemy. */
const KNOT = fromPixels(22);

/** What a shape does before its card's effects: it shows, and moves its owner. */
export function openShape(battle: Battle, { id: cardId, shape }: CardFace, aim: FieldAim): void {
  const { source, layout } = aim;
  if (!shape || !layout) return;
  const { footprint, landing, centre } = layout;
  const moves = landing && (landing.x !== source.x || landing.y !== source.y);
  const from = moves ? positionOf(source) : null;
  const { kind } = shape;
  battle.emit({ type: 'shapeLanded', cardId, sourceId: source.id, kind, footprint, from });
  if (source.kind !== 'hero') return;
  if (moves) carryHero(battle, source, landing);
  turnTo(source, centre);
}

function linger(
  battle: Battle,
  card: CardFace,
  { source, layout: { footprint } }: ShapedAim,
  { kind, ticksLeft, boosts }: Pick<Lingering, 'kind' | 'ticksLeft' | 'boosts'>,
): void {
  if (footprint.form === 'links' || ticksLeft === 0) return;
  battle.state.lingering.push({
    kind,
    cardId: card.id,
    cardKind: card.kind,
    sourceId: source.id,
    footprint,
    effects: card.effects.filter(kind === 'ward' ? isFriendly : isHostile),
    boosts,
    ticksLeft,
  });
}

/** What it does after them: it moves the survivors, or leaves something on the ground. */
export function closeShape(
  battle: Battle,
  card: CardFace,
  { source, layout }: FieldAim,
  boosts: readonly number[],
): void {
  const { shape } = card;
  if (!shape || !layout) return;
  const aim = { source, layout };
  const { foes, centre } = layout;
  switch (shape.kind) {
    case 'charge':
    case 'push':
      for (const foe of foes) fling(battle, foe, along(foe, source, -fromPixels(shape.shove)));
      return;
    case 'pull':
      for (const foe of foes) fling(battle, foe, stepToward(centre, foe, KNOT));
      return;
    case 'ward':
    case 'cloud': {
      const ticksLeft = (shape.times - 1) * PULSE_TICKS;
      return linger(battle, card, aim, { kind: shape.kind, ticksLeft, boosts });
    }
    case 'trap':
      // Laid under an enemy, it has sprung already.
      if (foes.length > 0) return;
      return linger(battle, card, aim, { kind: 'trap', ticksLeft: ticksOf(shape.seconds), boosts });
    case 'wall': {
      const hp = percentOf(shape.hp, battle.scale(source, 'block'));
      raiseBlockade(battle, centre, { length: shape.tiles, hp, ticks: ticksOf(shape.seconds) });
    }
  }
}
