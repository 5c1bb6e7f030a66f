import type { Land } from '../../rules/battle/fieldMap';
import type { Rarity } from '../../rules/effects/vocabulary';
import type { EventChoice, EventEffect, EventOutcome } from '../../rules/expedition/definitions';
import type { Attribute } from '../../rules/expedition/state';
import type { EventArt, EventPiece } from '../pieces';

// Short ways to write an event, so that its definition reads like its terms.

export const gold = (amount: number): EventEffect => ({ kind: 'gold', amount });
export const purse = (percent: number): EventEffect => ({ kind: 'purse', percent });
export const health = (percent: number): EventEffect => ({ kind: 'heroHealth', percent });
export const wagon = (amount: number): EventEffect => ({ kind: 'wagonHealth', amount });
export const item = (rarity: Rarity): EventEffect => ({ kind: 'item', rarity });
export const grow = (attribute: Attribute, amount: number): EventEffect => ({
  kind: 'attribute',
  attribute,
  amount,
});
export const RELIC: EventEffect = { kind: 'relic' };
export const CARD: EventEffect = { kind: 'card' };
export const LEVEL: EventEffect = { kind: 'level' };
export const LOSE_ITEM: EventEffect = { kind: 'loseItem' };
export const LOSE_RELIC: EventEffect = { kind: 'loseRelic' };
export const RECRUIT: EventEffect = { kind: 'recruit' };

export function odds(chance: number, id: string, ...effects: EventEffect[]): EventOutcome {
  return { id, chance, effects };
}

export function gamble(id: string, ...outcomes: EventOutcome[]): EventChoice {
  return { id, cost: 0, outcomes };
}

/** A choice with one outcome, which shares its id. */
export function sure(id: string, ...effects: EventEffect[]): EventChoice {
  return gamble(id, odds(100, id, ...effects));
}

export function costing(cost: number, choice: EventChoice): EventChoice {
  return { ...choice, cost };
}

export function event(id: string, art: EventArt, ...choices: EventChoice[]): EventPiece {
  return { id, art, weight: 1, choices };
}

/** Met only in one land, and likelier there than an event that could be anywhere. */
export function localEvent(
  land: Land,
  id: string,
  art: EventArt,
  ...choices: EventChoice[]
): EventPiece {
  return { id, art, land, weight: 2, choices };
}
