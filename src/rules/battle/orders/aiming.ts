import { aimOf } from '../../cards/card';
import type { Aim } from '../../cards/playCard';
import { fromPixels, isWithin, tileAt, TILE_UNITS, type Point } from '../../core/geometry';
import { isOpen } from '../../core/grid';
import { lowestBy } from '../../core/numbers';
import type { Operation } from '../../effects/vocabulary';
import { livingUnit, type Battle } from '../battle';
import { chooseTargets, inSight, livingEnemies, opponentsInRange } from '../combat/targeting';
import type { Aiming, BattleRefusal } from '../commands';
import { featuresStruckBy } from '../features/blasts';
import type { Feature } from '../features/feature';
import { USUAL_SPLASH } from '../field';
import { tileKindAt } from '../fieldMap';
import { pointOnTrack } from '../ground/lanes';
import { trackAt } from '../ground/terrain';
import { FIELD_GLOSSARY } from '../operations/fieldOperations';
import { standingHeroes } from '../party';
import { positionOf, type Enemy, type Unit } from '../units';
import { nextWave } from '../waves/waves';

/** Unaimed, these stand on the threatened lane, this many tiles short of its end. */
const TILES_FROM_GOAL: Partial<Record<Operation['op'], number>> = { blockade: 6, detour: 12 };
const USUAL_TILES_FROM_GOAL = 6;
/** An unaimed area falls on the thickest knot among this many of the foremost enemies. */
const FOREMOST = 12;

function needsFooting(effects: readonly Operation[]): boolean {
  return effects.some(({ op }) => op === 'blockade' || op === 'detour' || op === 'muster');
}

/** In pixels: the ground that these effects cover round their aim, for a preview. */
export function aimRadiusOf(effects: readonly Operation[]): number {
  const radii = effects.map((operation) => {
    const usual = 'to' in operation && operation.to === 'splash' ? USUAL_SPLASH : 0;
    return ('radius' in operation ? operation.radius : undefined) ?? usual;
  });
  return Math.max(0, ...radii);
}

/** The kegs, crystals and vents that these effects would set off. */
export function featuresLitBy(
  battle: Battle,
  effects: readonly Operation[],
  { point, target }: Aim<Unit>,
): Feature[] {
  return featuresStruckBy(battle, effects, point ?? target, aimRadiusOf(effects));
}

function sensibleFoe(battle: Battle, source: Unit): Enemy | undefined {
  const seen = inSight(battle, livingEnemies(battle));
  const [foremost] = chooseTargets(seen, 'first', source);
  return seen.find(({ id }) => id === source.targetId) ?? foremost;
}

function sensibleGround(battle: Battle, effects: readonly Operation[]): Point {
  const enemies = livingEnemies(battle);
  const foremost = chooseTargets(enemies, 'first', battle.state.base, FOREMOST);
  const [tiles] = effects.flatMap(({ op }) => TILES_FROM_GOAL[op] ?? []);
  const radius = fromPixels(aimRadiusOf(effects));
  const crowdAt = (enemy: Enemy): number =>
    enemies.filter((other) => isWithin(other, enemy, radius)).length;
  const thickest = lowestBy(foremost, (enemy) => -crowdAt(enemy));
  const isUsable = thickest && isOpen(battle.terrain.ground, tileAt(thickest));
  if (isUsable && tiles === undefined) return positionOf(thickest);
  const lane = thickest?.lane ?? nextWave(battle)?.entries[0]?.lane ?? 0;
  const track = trackAt(battle.terrain, lane);
  return pointOnTrack(track, track.length - (tiles ?? USUAL_TILES_FROM_GOAL) * TILE_UNITS);
}

/** A hero's card serves that hero. A stance goes to one who has none, and aid to the worst hurt. */
function sensibleAlly(
  battle: Battle,
  source: Unit,
  effects: readonly Operation[],
): Unit | undefined {
  if (source.kind === 'hero') return source;
  const isStance = effects.some(({ op }) => op === 'stance');
  return lowestBy(standingHeroes(battle), (hero) =>
    isStance ? Number(hero.stance !== null) : hero.hp / hero.maxHp,
  );
}

function aimAtGround(
  battle: Battle,
  source: Unit,
  effects: readonly Operation[],
  chosen: Point | undefined,
): Aim<Unit> | BattleRefusal {
  const { x, y } = chosen ?? sensibleGround(battle, effects);
  const point = { x: Math.round(x), y: Math.round(y) };
  if (!tileKindAt(battle.map, tileAt(point))) return 'outOfRange';
  if (needsFooting(effects) && !isOpen(battle.terrain.ground, tileAt(point))) return 'tileBlocked';
  return { source, point };
}

/** Settles what a card or skill would be aimed at, choosing sensibly whatever the player has not. */
export function resolveAim(
  battle: Battle,
  source: Unit,
  effects: readonly Operation[],
  { targetId, point }: Aiming,
): Aim<Unit> | BattleRefusal {
  if (source.kind === 'hero' && battle.kind.hasHandsFull?.(battle, source)) return 'handsFull';
  const chosen = livingUnit(battle, targetId);
  const friend = chosen?.kind === 'hero' ? chosen : undefined;
  switch (aimOf(effects, FIELD_GLOSSARY)) {
    case 'foe': {
      if (targetId !== undefined && !friend && chosen?.kind !== 'enemy') return 'badTarget';
      if (chosen?.kind === 'enemy' && battle.kind.hides?.(battle, chosen)) return 'targetHidden';
      const target = chosen?.kind === 'enemy' ? chosen : sensibleFoe(battle, source);
      return target ? { source, target, ally: friend } : 'noTarget';
    }
    case 'ground':
      return aimAtGround(battle, source, effects, point ?? chosen);
    case 'area':
      return opponentsInRange(battle, source).length > 0
        ? { source, ally: friend }
        : 'noFoeInRange';
    case 'ally': {
      if (targetId !== undefined && !friend) return 'badTarget';
      const ally = friend ?? sensibleAlly(battle, source, effects);
      return ally ? { source, ally } : 'heroDown';
    }
    case 'none':
      return { source };
  }
}
