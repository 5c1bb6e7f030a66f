import { remembered } from '../../core/remembered';
import { accessTo, rehearsalDealer } from '../../cards/access';
import { faceOf, grownFace, type CardFace, type CardInFight } from '../../cards/card';
import { withForce } from '../../cards/force';
import type { Aim } from '../../cards/playCard';
import { shapedEffects } from '../../cards/shapedEffects';
import { holds } from '../../effects/conditions';
import { usualReach } from '../../effects/operationRule';
import { castFor } from '../../effects/queue';
import { recipientsOf } from '../../effects/recipients';
import { recast, rehearsalOf } from '../../effects/rehearsal';
import type { Operation } from '../../effects/vocabulary';
import type { Battle } from '../battle';
import type { Aiming, BattleRefusal } from '../commands';
import type { Feature } from '../features/feature';
import { FIELD_GLOSSARY } from '../operations/fieldOperations';
import type { Layout } from '../shapes/layout';
import { featuresLitUnder, resolveShapedAim } from '../shapes/shapedAim';
import { isFriendly, isHostile } from '../shapes/sides';
import { stretchedShape } from '../shapes/stretch';
import type { Unit } from '../units';
import { featuresLitBy, resolveAim } from './aiming';

/** A card or a skill. Only a card has a shape. */
export type Castable = Pick<CardFace, 'effects' | 'shape'>;

export type FieldAim = Aim<Unit> & { readonly layout?: Layout };

/** Bots and the hand's previews ask for these many times a second. */
const forcedFaces = remembered((battle: Battle) =>
  remembered((face: CardFace) => withForce(face, battle.setup.cards?.force ?? 1)),
);
const shapedFace = remembered((face: CardFace): CardFace => ({
  ...face,
  effects: shapedEffects(face, FIELD_GLOSSARY),
}));

/** A card as the field plays it. */
export function fieldFaceOf(battle: Battle, card: CardInFight): CardFace {
  // What a card has grown by in this battle has had its force already.
  const { card_id, upgraded, discount, grown } = card;
  const ungrown = faceOf(battle.catalogue.cards, { card_id, upgraded, discount });
  const forced = forcedFaces(battle)(ungrown);
  const face = grown ? grownFace(forced, grown) : forced;
  if (!face.shape) return face;
  const shape = stretchedShape(battle, face.shape);
  return shape === face.shape ? shapedFace(face) : { ...shapedFace(face), shape };
}

/** Settles what it would be aimed at, by its shape if it has one. */
export function resolveCardAim(
  battle: Battle,
  source: Unit,
  { shape, effects }: Castable,
  aiming: Aiming,
): FieldAim | BattleRefusal {
  if (!shape) return resolveAim(battle, source, effects, aiming);
  return resolveShapedAim(battle, source, { shape, effects }, aiming);
}

export function featuresLitByCard(battle: Battle, { effects }: Castable, aim: FieldAim): Feature[] {
  if (aim.layout) return featuresLitUnder(battle, effects, aim.layout);
  return featuresLitBy(battle, effects, aim);
}

/** The ids of those whom these effects would reach, or might by lot. It tries them on copies. */
export function touchedBy(battle: Battle, effects: readonly Operation[], aim: Aim<Unit>): number[] {
  const cards = accessTo(rehearsalDealer(battle.dealer));
  const rehearsal = rehearsalOf(battle, cards);
  const whole = recast(rehearsal, { ...aim, origin: { kind: 'card', id: '' } });
  const touched = new Set<number>();
  const inOrder = effects.flatMap((each) => [
    each,
    ...(('afterwards' in each && each.afterwards) || []),
  ]);
  for (const operation of inOrder) {
    const cast = castFor(operation, whole);
    if (!holds(operation.when, cast, rehearsal)) continue;
    const usual = usualReach(FIELD_GLOSSARY, operation);
    const to = 'to' in operation ? operation.to : undefined;
    if (usual !== 'ground' && (to || isHostile(operation) || isFriendly(operation))) {
      const aimed = { ...operation, to: to === 'randomFoe' ? 'aoe' : to };
      for (const { id } of recipientsOf(rehearsal, cast, aimed, usual)) touched.add(id);
    }
    rehearsal.perform(operation, cast);
  }
  return [...touched];
}
