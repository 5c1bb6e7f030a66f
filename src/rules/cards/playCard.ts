import type { Phrase } from '../core/phrase';
import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import type { Wording } from '../effects/operationRule';
import { announce, enqueue, settle } from '../effects/queue';
import { recast, rehearsalOf, rehearse } from '../effects/rehearsal';
import { spendStack } from '../effects/stacks';
import { statusesWith, type StatusEffect } from '../effects/statuses';
import type { CardFace } from './card';
import { accessTo, copyPiles, takeFromHand, type PileCard, type Piles } from './piles';
import { payResource, withResourceLoosed } from './resourceUse';

/** Who plays a card and at what. The host chooses these. */
export type Aim<Unit extends Combatant> = Pick<
  Cast<Unit>,
  'source' | 'target' | 'ally' | 'point' | 'reached'
>;

const BOOSTING = statusesWith('attackCardPercent');

/** The statuses of its source that a card would use. */
function boostsOf(face: CardFace, source: Combatant): StatusEffect<number>[] {
  if (face.kind !== 'attack') return [];
  return BOOSTING.filter(({ status }) => source.statuses[status] > 0);
}

function castOf<Unit extends Combatant>(face: CardFace, aim: Aim<Unit>): Cast<Unit> {
  return withResourceLoosed({
    ...aim,
    origin: { kind: 'card', id: face.id },
    cardKind: face.kind,
    boosts: boostsOf(face, aim.source).map(({ value }) => value),
  });
}

export function canAfford(piles: Piles, face: CardFace): boolean {
  return piles.energy >= face.cost;
}

/** A card in the hand, and what it is being played at. */
export interface Play<Unit extends Combatant> {
  readonly card: PileCard;
  readonly face: CardFace;
  readonly aim: Aim<Unit>;
}

/** Takes a card from the hand, with its energy and the statuses that it uses. */
function payFor<Unit extends Combatant>(
  host: EffectHost<Unit>,
  piles: Piles,
  { card, face }: Play<Unit>,
  source: Unit,
): void {
  piles.energy -= face.cost;
  takeFromHand(piles, card);
  if (face.kind !== 'power') piles.spent.push(card);
  for (const { status } of boostsOf(face, source)) spendStack(host, source, status);
  payResource(host, face, source);
}

/** Pays for a card and resolves it. The host has already found the play legal. */
export function playCard<Unit extends Combatant>(
  host: EffectHost<Unit>,
  piles: Piles,
  play: Play<Unit>,
): void {
  const { face, aim } = play;
  const cast = castOf(face, aim);
  payFor(host, piles, play, cast.source);
  enqueue(host, face.effects, cast);
  // Announced before it resolves, so that a power does not hear its own card.
  const { source, target, spent } = cast;
  announce(host, 'cardPlayed', { source, target, spent, cardKind: face.kind });
  settle(host);
  piles.playedThisTurn += 1;
}

/** A card's text with the figures of playing it now, which are found by playing it on copies. */
export function previewPlay<Unit extends Combatant>(
  host: EffectHost<Unit>,
  piles: Piles,
  play: Play<Unit>,
  wording: Wording,
): Phrase[] {
  const copied = copyPiles(piles);
  const rehearsal = rehearsalOf(host, accessTo(copied, { ...host.random }));
  const cast = recast(rehearsal, castOf(play.face, play.aim));
  payFor(rehearsal, copied, play, cast.source);
  return rehearse(rehearsal, wording, play.face.effects, cast);
}
