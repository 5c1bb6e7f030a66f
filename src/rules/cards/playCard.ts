import type { Combatant } from '../effects/combatant';
import { computeDamage, NO_ARMOUR } from '../effects/damage';
import { damageOf } from '../effects/hits';
import type { Cast, EffectHost } from '../effects/host';
import type { Glossary, Reader } from '../effects/operationRule';
import { announce, enqueue, settle } from '../effects/queue';
import { attackHit, totalOf } from '../effects/sharedOperations';
import { spendStack } from '../effects/stacks';
import { attackBonusOf, statusesWith, type StatusEffect } from '../effects/statuses';
import type { Quantified } from '../effects/vocabulary';
import type { CardFace } from './card';
import { takeFromHand, type PileCard, type Piles } from './piles';

/** Who plays a card and at what. The host chooses these. */
export type Aim<Unit extends Combatant> = Pick<Cast<Unit>, 'source' | 'target' | 'ally' | 'point'>;

const BOOSTING = statusesWith('attackCardPercent');

/** The statuses of its source that a card would use. */
function boostsOf(face: CardFace, source: Combatant): StatusEffect<number>[] {
  if (face.kind !== 'attack') return [];
  return BOOSTING.filter(({ status }) => source.statuses[status] > 0);
}

function castOf<Unit extends Combatant>(face: CardFace, aim: Aim<Unit>): Cast<Unit> {
  return {
    ...aim,
    origin: { kind: 'card', id: face.id },
    cardKind: face.kind,
    boosts: boostsOf(face, aim.source).map(({ value }) => value),
  };
}

export function canAfford(piles: Piles, face: CardFace): boolean {
  return piles.energy >= face.cost;
}

/** Pays for a card in the hand and resolves it. The host has already found the play legal. */
export function playCard<Unit extends Combatant>(
  host: EffectHost<Unit>,
  piles: Piles,
  card: PileCard,
  face: CardFace,
  aim: Aim<Unit>,
): void {
  const cast = castOf(face, aim);
  piles.energy -= face.cost;
  takeFromHand(piles, card);
  if (face.kind !== 'power') piles.spent.push(card);
  for (const { status } of boostsOf(face, cast.source)) spendStack(host, cast.source, status);
  enqueue(host, face.effects, cast);
  // Announced before it resolves, so that a power does not hear its own card.
  announce(host, 'cardPlayed', { source: cast.source, target: cast.target, cardKind: face.kind });
  settle(host);
  piles.playedThisTurn += 1;
}

/** Reads a card in the hand with the numbers it would have if it were played now, at this aim. */
export function liveReader<Unit extends Combatant>(
  host: EffectHost<Unit>,
  glossary: Glossary,
  face: CardFace,
  aim: Aim<Unit>,
): Reader {
  const cast = castOf(face, aim);
  const { source, target } = cast;

  /** A card no longer counts itself once it has left the hand. */
  function asPlayed<Amount extends Quantified>(operation: Amount): Amount {
    if (operation.bonus?.per !== 'cardsInHand') return operation;
    return { ...operation, amount: operation.amount - operation.bonus.each };
  }

  return {
    glossary,
    scale: (what) => host.scale(source, what),
    now: {
      total: (operation) => totalOf(asPlayed(operation), cast, host),
      attack(operation) {
        const isAimed = target !== undefined && (operation.to ?? 'target') === 'target';
        if (isAimed) return damageOf(host, attackHit(asPlayed(operation), cast, host, target));
        const { percents } = attackHit(operation, cast, host, source);
        const base = totalOf(asPlayed(operation), cast, host) + attackBonusOf(source.statuses);
        const dealt = statusesWith('dealtPercent').filter(
          ({ status }) => source.statuses[status] > 0,
        );
        return computeDamage(base, 'true', NO_ARMOUR, [
          ...percents,
          ...dealt.map(({ value }) => value),
        ]);
      },
    },
  };
}
