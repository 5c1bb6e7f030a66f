// What a party lacks. The first card that guards it does more good than the tenth.
import type { CardFace } from '../../rules/cards/card';
import { clamp } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import { remembered } from '../../rules/core/remembered';
import type { Operation, Perks } from '../../rules/effects/vocabulary';
import { usualCost } from '../duel/build';
import { roleOf, type Needs, type Role } from '../worth/roles';

/** The share of a party's cards and perks that usually fills each role. */
const USUAL_SHARE = { harm: 0.6, guard: 0.33, control: 0.09, boost: 0.17, flow: 0.08 };
/** Added to both shares, so that having none of a role does not make it priceless. */
const CUSHION = 0.12;
const USUAL_COST = 1.1;
const NEED = { least: 0.6, most: 1.6 };

function operationsIn({ triggers = [] }: Perks): Operation[] {
  return triggers.flatMap(({ effects }) => effects);
}

function rolesIn(operations: readonly Operation[]): Role[] {
  return operations.flatMap((operation) => {
    if (operation.op === 'power') return rolesIn(operationsIn(operation.perks));
    if ('effects' in operation && operation.effects) return rolesIn(operation.effects);
    const isPrice = operation.op === 'damage' && operation.to === 'self';
    return isPrice ? [] : (roleOf(operation) ?? []);
  });
}

const rolesOfCard = remembered((effects: readonly Operation[]) => rolesIn(effects));
const rolesOfPerks = remembered((perks: Perks) => rolesIn(operationsIn(perks)));

/** Half of the way from the usual to these. */
export function softened(needs: Needs): Needs {
  const halved = Object.entries(needs).map(([role, need]) => [role, Math.sqrt(need)]);
  return Object.fromEntries(halved) as Needs;
}

/** `health` is the share of its HP that the party has left. */
export function needsOf(deck: readonly CardFace[], perks: readonly Perks[], health: number): Needs {
  const pieces = [...deck.map(({ effects }) => rolesOfCard(effects)), ...perks.map(rolesOfPerks)];
  const filling = pieces.filter((roles) => roles.length > 0);
  const dearness = sumOf(deck, usualCost) / deck.length / USUAL_COST;

  function needOf(role: keyof typeof USUAL_SHARE, urgency = 1): number {
    const share = filling.filter((roles) => roles.includes(role)).length / filling.length;
    const lack = (USUAL_SHARE[role] + CUSHION) / ((share || 0) + CUSHION);
    return clamp(lack * urgency, NEED.least, NEED.most);
  }

  return {
    harm: needOf('harm'),
    guard: needOf('guard', 1.7 - 0.8 * health),
    control: needOf('control'),
    boost: needOf('boost'),
    // More cards are of use only to a deck that can pay for them.
    flow: needOf('flow', 1 / dearness),
    energy: clamp(dearness * dearness, NEED.least, NEED.most),
  };
}
