import type { Battle } from '../../rules/battle/battle';
import { resistsForcedMovement } from '../../rules/battle/combat/qualities';
import { enemiesNear, rangeSquareOf, type RangeSquare } from '../../rules/battle/combat/targeting';
import type { Aiming } from '../../rules/battle/commands';
import { blockadeTiles } from '../../rules/battle/ground/blockades';
import { aimRadiusOf } from '../../rules/battle/orders/aiming';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import {
  featuresLitByCard,
  fieldFaceOf,
  resolveCardAim,
  touchedBy,
} from '../../rules/battle/orders/cardAim';
import type { Layout } from '../../rules/battle/shapes/layout';
import { aimWith, layoutFor } from '../../rules/battle/shapes/shapedAim';
import { movesFoes } from '../../rules/battle/shapes/sides';
import { refusalOf } from '../../rules/battle/simulation';
import { aimOf } from '../../rules/cards/card';
import { cardInHand } from '../../rules/cards/piles';
import type { CardShape, ShapeName } from '../../rules/cards/shape';
import { fromPixels, isWithin, type Point, type Tile } from '../../rules/core/geometry';
import { aimedCommand, aimingAt, castingOf, type Casting } from './aiming';
import { pixelOf, pointOf, toWorld, type Pixel } from './camera';
import { clickAiming } from './clickAiming';
import type { ControlState } from './controls';

/** A card's shape as it would lie. */
export interface ShapePreview extends Pick<Layout, 'footprint' | 'centre' | 'landing'> {
  readonly kind: ShapeName;
  readonly ownerId: number;
  /** In pixels: how far from its owner it can be put, or 0 if only its direction is chosen. */
  readonly reach: number;
  /** The card is only pointed at, and this is what a click on it would do. */
  readonly isHint: boolean;
}

/** What letting go now would do, as far as the field can show it. */
export interface AimPreview {
  readonly isAllowed: boolean;
  readonly unitIds: readonly number[];
  /** In world pixels. */
  readonly disc?: { readonly centre: Pixel; readonly radius: number };
  readonly shape?: ShapePreview;
  readonly square?: RangeSquare;
  readonly blockade?: readonly Tile[];
  /** Where the features are that it would set off. */
  readonly lights?: readonly Point[];
  /** What would be set down under the pointer. */
  readonly planted?: { readonly kind: 'rally' | 'detour'; readonly at: Pixel };
}

type Marks = Omit<AimPreview, 'isAllowed'>;

/** The disc shown for an effect that has a place but no radius. */
const SPOT_RADIUS = 20;

function groundMarks(battle: Battle, { source, effects }: Casting, centre: Pixel): Marks {
  const point = pointOf(centre);
  const wall = effects.find((operation) => operation.op === 'blockade');
  if (wall) return { unitIds: [], blockade: blockadeTiles(battle, point, wall.tiles) };
  const radius = aimRadiusOf(effects);
  const disc = { centre, radius: radius || SPOT_RADIUS };
  if (effects.some(({ op }) => op === 'detour')) {
    return { unitIds: [], disc, planted: { kind: 'detour', at: centre } };
  }
  if (effects.some(({ op }) => op === 'muster')) return { unitIds: [], disc };
  const caught = enemiesNear(battle, source, point, fromPixels(radius));
  return { unitIds: caught.map(({ id }) => id), disc };
}

function shapedMarks(
  battle: Battle,
  { source, partner, effects }: Casting,
  shape: CardShape,
  aiming: Aiming,
): Marks {
  const layout = layoutFor(battle, source, { shape, effects }, aiming);
  const { footprint, centre } = layout;
  const moves = layout.landing && !isWithin(layout.landing, source, 0);
  const landing = moves ? layout.landing : undefined;
  const isRun = shape.kind === 'charge' || shape.kind === 'dash';
  const throwReach = 'reach' in shape && source.kind === 'hero' ? shape.reach : 0;
  const reach = isRun ? shape.length : throwReach;
  const isHint = aiming.point === undefined;
  const thrown = movesFoes(shape)
    ? layout.foes.filter((foe) => !resistsForcedMovement(battle, foe))
    : [];
  const touched = touchedBy(battle, effects, { ...aimWith(source, effects, layout), partner });
  return {
    unitIds: [...new Set([...touched, ...thrown.map(({ id }) => id)])],
    shape: { kind: shape.kind, ownerId: source.id, footprint, centre, landing, reach, isHint },
    ...(shape.kind === 'wall' && { blockade: blockadeTiles(battle, centre, shape.tiles) }),
  };
}

function marksOf(battle: Battle, casting: Casting, aiming: Aiming): Marks {
  const { source, partner, effects, shape } = casting;
  if (shape) return shapedMarks(battle, casting, shape, aiming);
  const wanted = aimOf(effects, FIELD_GLOSSARY);
  const aim = resolveCardAim(battle, source, casting, aiming);
  const unitIds = typeof aim === 'string' ? [] : touchedBy(battle, effects, { ...aim, partner });
  if (wanted === 'ground') {
    const point = aiming.point ?? (typeof aim === 'string' ? undefined : aim.point);
    if (!point) return { unitIds };
    const ground = groundMarks(battle, casting, pixelOf(point));
    return { ...ground, unitIds: [...new Set([...ground.unitIds, ...unitIds])] };
  }
  if (wanted === 'area' && source.kind === 'hero')
    return { unitIds, square: rangeSquareOf(source) };
  const radius = aimRadiusOf(effects);
  if (typeof aim === 'string' || !aim.target || radius === 0) return { unitIds };
  return { unitIds, disc: { centre: pixelOf(aim.target), radius } };
}

function lightsOf(battle: Battle, casting: Casting, aiming: Aiming): Pick<Marks, 'lights'> {
  const aim = resolveCardAim(battle, casting.source, casting, aiming);
  const lights = typeof aim === 'string' ? [] : featuresLitByCard(battle, casting, aim);
  return lights.length > 0 ? { lights } : {};
}

/** What a card would do with this aiming. */
export function cardPreviewOf(
  battle: Battle,
  pileCardId: number,
  aiming: Aiming,
): AimPreview | undefined {
  const casting = castingOf(battle, { kind: 'card', pileCardId });
  if (!casting) return undefined;
  const isAllowed = refusalOf(battle, { type: 'playCard', pileCardId, ...aiming }) === undefined;
  return { isAllowed, ...marksOf(battle, casting, aiming), ...lightsOf(battle, casting, aiming) };
}

/** A shaped card that is pointed at in the hand shows where a click would send it. */
function hintOf(
  battle: Battle,
  { hoveredCardId, selection }: ControlState,
): AimPreview | undefined {
  if (hoveredCardId === null) return undefined;
  const card = cardInHand(battle.state.piles, hoveredCardId);
  const face = card && fieldFaceOf(battle, card);
  if (!face?.shape) return undefined;
  const aim = aimOf(face.effects, FIELD_GLOSSARY);
  return cardPreviewOf(battle, hoveredCardId, clickAiming({ kind: face.kind, aim }, selection));
}

export function aimPreviewOf(battle: Battle, controls: ControlState): AimPreview | undefined {
  const { aim, pointer, camera } = controls;
  if (!aim || !pointer) return hintOf(battle, controls);
  const world = toWorld(camera, pointer);
  const isAllowed = refusalOf(battle, aimedCommand(battle, aim, world)) === undefined;
  if (aim.kind === 'rally')
    return { isAllowed, unitIds: [], planted: { kind: 'rally', at: world } };
  const casting = castingOf(battle, aim);
  if (!casting) return undefined;
  const aiming = aimingAt(battle, casting, world);
  return { isAllowed, ...marksOf(battle, casting, aiming), ...lightsOf(battle, casting, aiming) };
}
