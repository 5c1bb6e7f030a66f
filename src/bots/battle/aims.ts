import type { Battle } from '../../rules/battle/battle';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import type { Aiming } from '../../rules/battle/commands';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import {
  featuresLitByCard,
  resolveCardAim,
  type Castable,
} from '../../rules/battle/orders/cardAim';
import { standingHeroes } from '../../rules/battle/party';
import { positionOf, type Enemy, type Unit } from '../../rules/battle/units';
import { aimOf } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { holds } from '../../rules/effects/conditions';
import { reachOf } from '../../rules/effects/operationRule';
import { recipientsOf } from '../../rules/effects/recipients';
import type { Operation } from '../../rules/effects/vocabulary';
import { usualWorth } from '../drafting/effectWorth';
import { worthRuleOf } from '../worth/operationWorth';
import { harmWorth, type Play } from '../worth/play';
import { catchOf } from './ground';
import { bestOf } from './policy';
import { shapeAimings, shapeWorth } from './shapes';

/** Only so many of the enemies nearest their goal are considered as targets. */
const FOREMOST = 8;

/** In points, for each enemy caught in a blast that a card sets off. */
const CAUGHT_IN_BLAST = 5;

const ANY_CARD: Play['cast']['origin'] = { kind: 'card', id: '' };

function recipients({ battle, cast }: Play, operation: Operation): readonly Unit[] {
  const reach = reachOf(FIELD_GLOSSARY, operation);
  const radius = 'radius' in operation ? operation.radius : undefined;
  if (cast.reached && reach !== 'randomFoe' && reach !== 'ground') {
    return recipientsOf(battle, cast, operation, reach);
  }
  switch (reach) {
    case 'self':
      return [cast.source];
    case 'ally':
      return [cast.ally ?? cast.source];
    case 'target':
      return cast.target ? [cast.target] : [];
    case 'randomFoe':
      return battle.group(cast, 'aoe').slice(0, 1);
    default:
      return battle.group(cast, reach === 'ground' ? 'splash' : reach, radius);
  }
}

function worthOnUnit(play: Play, operation: Operation, unit: Unit): number {
  const rule = worthRuleOf(operation);
  if (unit.kind === 'enemy') {
    return rule.onEnemy?.(operation, play, unit) ?? harmWorth(play, unit, usualWorth(operation));
  }
  if (unit.kind === 'hero') return rule.onHero?.(operation, play, unit) ?? usualWorth(operation);
  return 0;
}

function worthOf(play: Play, operation: Operation): number {
  if (!holds(operation.when, play.cast, play.battle)) return 0;
  return (
    worthRuleOf(operation).onBattle?.(operation, play) ??
    sumOf(recipients(play, operation), (unit) => worthOnUnit(play, operation, unit))
  );
}

function aimingsOf(battle: Battle, source: Unit, { shape, effects }: Castable): Aiming[] {
  if (shape) return shapeAimings(battle, source, { shape, effects });
  const foremost = (): Enemy[] =>
    livingEnemies(battle)
      .sort((a, b) => a.toGoal - b.toGoal)
      .slice(0, FOREMOST);
  switch (aimOf(effects, FIELD_GLOSSARY)) {
    case 'foe':
      return foremost().map(({ id }) => ({ targetId: id }));
    case 'ally':
      return standingHeroes(battle).map(({ id }) => ({ targetId: id }));
    case 'ground': {
      const needsNoPoint = effects.some((effect) => worthRuleOf(effect).placesItself);
      return needsNoPoint ? [{}] : foremost().map((enemy) => ({ point: positionOf(enemy) }));
    }
    default:
      return [{}];
  }
}

export interface AimedPlay {
  readonly aiming: Aiming;
  readonly worth: number;
}

/** Where a card or skill would do most good now, if it would do any. Unaimed, the rules choose. */
export function bestAim(
  battle: Battle,
  source: Unit,
  castable: Castable,
  isAimed = true,
): AimedPlay | undefined {
  const { shape, effects } = castable;
  const energySpent = battle.state.piles.energy;
  const plays: AimedPlay[] = [];
  for (const aiming of isAimed ? aimingsOf(battle, source, castable) : [{}]) {
    const aim = resolveCardAim(battle, source, castable, aiming);
    if (typeof aim === 'string') continue;
    const { target, ally, point, reached, layout } = aim;
    const cast = {
      origin: ANY_CARD,
      source: aim.source,
      target,
      ally,
      point,
      reached,
      energySpent,
    };
    const play: Play = { battle, cast };
    const blasts = CAUGHT_IN_BLAST * catchOf(battle, featuresLitByCard(battle, castable, aim));
    const worth = sumOf(effects, (effect) => worthOf(play, effect));
    const shaped = shape && layout ? shapeWorth(play, shape, layout, worth) : worth;
    plays.push({ aiming, worth: blasts + shaped });
  }
  return bestOf(plays);
}
