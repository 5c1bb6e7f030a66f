// What one play of a card does for a company in the field.
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import type { CardFace } from '../../rules/cards/card';
import type { CardShape } from '../../rules/cards/shape';
import { singlesOut } from '../../rules/cards/shapedEffects';
import { reachOf } from '../../rules/effects/operationRule';
import type { Operation } from '../../rules/effects/vocabulary';
import { usualCost } from '../duel/build';
import { worthInOrder } from '../duel/priming';
import { worthInDeck } from '../worth/keywordWorth';
import { roleOf } from '../worth/roles';
import { ENERGY_POINTS } from '../worth/sharedOperationWorth';
import { USUAL_RADIUS, type Company } from './company';
import { dwindled } from './dwindled';
import { oddsIn, recipientsOf, usualWorth, weightOf, worthOfAll } from './effectWorth';
import { BASIC_CATCH, breadthOf, giftsOf, worthOfShape } from './shapeWorth';

/** A starting Attack kills most of what it hits, so in a crowd a heavier blow is largely wasted. */
const BASIC_BLOW = 6;
/** The share of a blow that is of use when it is kept for the toughest enemy in sight. */
const ON_THE_TOUGHEST = 0.9;
/** A status does about as much to the usual crowd as to this many enemies that lived to feel it all. */
const FULLY_AFFECTED = 1.3;

function isBlow(operation: Operation): boolean {
  if (operation.op === 'detonate' || operation.op === 'grow') return true;
  return (operation.op === 'attack' || operation.op === 'damage') && operation.to !== 'self';
}

/** The shape that one of a card's effects falls on, if it falls on more than one enemy. */
function areaOf({ shape, effects }: CardFace, operation: Operation): CardShape | undefined {
  const reach = reachOf(FIELD_GLOSSARY, operation);
  const isOnAll = reach === 'aoe' || reach === 'splash';
  const isOnTarget = reach === 'target' || operation.op === 'grow';
  if (shape && (isOnAll || (isOnTarget && !singlesOut(effects, FIELD_GLOSSARY)))) return shape;
  const radius = ('radius' in operation ? operation.radius : undefined) ?? USUAL_RADIUS;
  return isOnAll && isBlow(operation) ? { kind: 'circle', radius, reach: 0 } : undefined;
}

function worthOfBlow(points: number, area: CardShape | undefined, company: Company): number {
  const { bossShare } = company;
  const breadth = area ? breadthOf(area, company) : 1 / BASIC_CATCH;
  return (
    bossShare * points +
    (1 - bossShare) * Math.max(dwindled(points, BASIC_BLOW) * breadth, points * ON_THE_TOUGHEST)
  );
}

function worthOfEffect(face: CardFace, operation: Operation, company: Company): number {
  const each = usualWorth(operation, company);
  // One that spreads counts those whom it reaches itself.
  const area = operation.op === 'spread' ? undefined : areaOf(face, operation);
  const role = roleOf(operation);
  if (isBlow(operation) || (area && role === 'harm')) return worthOfBlow(each, area, company);
  if (area) {
    const { bossShare } = company;
    return each * (bossShare + (1 - bossShare) * FULLY_AFFECTED * breadthOf(area, company));
  }
  const gifts = face.shape && giftsOf(face.shape, company);
  const isGift = ['block', 'heal', 'status'].includes(operation.op);
  // A hero has little HP beside what cards print, so a great heal is mostly wasted too.
  const given = role === 'guard' ? dwindled(each, BASIC_BLOW) : each;
  return given * (gifts !== undefined && isGift ? gifts : recipientsOf(operation, company));
}

/** What one play gives beyond the energy it costs. A basic card is about 0. */
export function playWorth(face: CardFace, company: Company): number {
  const effects = worthInOrder(
    face.effects,
    company,
    (operation, primed) =>
      worthOfEffect(face, operation, primed) *
      weightOf(operation, primed) *
      oddsIn(operation.when, primed),
  );
  const shaped = face.shape ? worthOfShape(face.shape, company) : 0;
  const price = usualCost(face) * ENERGY_POINTS * company.needs.energy;
  return worthInDeck(face, effects + shaped - price, (hook) => worthOfAll(hook, company));
}
