import type { Battle } from '../../rules/battle/battle';
import {
  enemiesInSquare,
  enemiesNear,
  rangeSquareOf,
  type RangeSquare,
} from '../../rules/battle/combat/targeting';
import { blockadeTiles } from '../../rules/battle/ground/blockades';
import { aimRadiusOf, featuresLitBy, resolveAim } from '../../rules/battle/orders/aiming';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import { refusalOf } from '../../rules/battle/simulation';
import { aimOf } from '../../rules/cards/card';
import { fromPixels, type Point, type Tile } from '../../rules/core/geometry';
import { aimedCommand, aimingAt, castingOf, type Casting } from './aiming';
import { pixelOf, pointOf, toWorld, type Pixel } from './camera';
import type { ControlState } from './controls';

/** What letting go now would do, as far as the field can show it. */
export interface AimPreview {
  readonly isAllowed: boolean;
  readonly unitIds: readonly number[];
  /** In world pixels. */
  readonly disc?: { readonly centre: Pixel; readonly radius: number };
  readonly square?: RangeSquare;
  readonly blockade?: readonly Tile[];
  /** Where the features are that it would set off. */
  readonly lights?: readonly Point[];
  /** What would be set down under the pointer. */
  readonly planted?: { readonly kind: 'rally' | 'detour'; readonly at: Pixel };
}

type Shape = Omit<AimPreview, 'isAllowed'>;

/** The disc shown for an effect that has a place but no radius. */
const SPOT_RADIUS = 20;

function groundShape(battle: Battle, { source, effects }: Casting, centre: Pixel): Shape {
  const point = pointOf(centre);
  const wall = effects.find((operation) => operation.op === 'blockade');
  if (wall) return { unitIds: [], blockade: blockadeTiles(battle, point, wall.tiles) };
  const radius = aimRadiusOf(effects);
  const disc = { centre, radius: radius || SPOT_RADIUS };
  if (effects.some(({ op }) => op === 'detour')) {
    return { unitIds: [], disc, planted: { kind: 'detour', at: centre } };
  }
  const caught = enemiesNear(battle, source, point, fromPixels(radius));
  return { unitIds: caught.map(({ id }) => id), disc };
}

function shapeOf(battle: Battle, casting: Casting, world: Pixel): Shape {
  const { source, effects } = casting;
  const wanted = aimOf(effects, FIELD_GLOSSARY);
  if (wanted === 'ground') return groundShape(battle, casting, world);
  if (wanted === 'area' && source.kind === 'hero') {
    const unitIds = enemiesInSquare(battle, source).map(({ id }) => id);
    return { unitIds, square: rangeSquareOf(source) };
  }
  const aim = resolveAim(battle, source, effects, aimingAt(battle, casting, world));
  if (typeof aim === 'string') return { unitIds: [] };
  const unitIds = [aim.target, aim.ally].flatMap((unit) => (unit ? [unit.id] : []));
  const radius = aimRadiusOf(effects);
  if (!aim.target || radius === 0) return { unitIds };
  return { unitIds, disc: { centre: pixelOf(aim.target), radius } };
}

function lightsOf(battle: Battle, casting: Casting, world: Pixel): Pick<Shape, 'lights'> {
  const aim = resolveAim(battle, casting.source, casting.effects, aimingAt(battle, casting, world));
  const lights = typeof aim === 'string' ? [] : featuresLitBy(battle, casting.effects, aim);
  return lights.length > 0 ? { lights } : {};
}

export function aimPreviewOf(battle: Battle, controls: ControlState): AimPreview | undefined {
  const { aim, pointer, camera } = controls;
  if (!aim || !pointer) return undefined;
  const world = toWorld(camera, pointer);
  const isAllowed = refusalOf(battle, aimedCommand(battle, aim, world)) === undefined;
  if (aim.kind === 'rally')
    return { isAllowed, unitIds: [], planted: { kind: 'rally', at: world } };
  const casting = castingOf(battle, aim);
  return (
    casting && {
      isAllowed,
      ...shapeOf(battle, casting, world),
      ...lightsOf(battle, casting, world),
    }
  );
}
