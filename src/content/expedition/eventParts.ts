import type { Land } from '../../rules/battle/fieldMap';
import type { Rarity } from '../../rules/effects/vocabulary';
import type {
  EventChoice,
  EventDuel,
  EventEffect,
  EventKey,
  EventOutcome,
} from '../../rules/expedition/eventDefinitions';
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
export const MODULE: EventEffect = { kind: 'module' };
export const LIFT_CURSES: EventEffect = { kind: 'liftCurses' };
export const scar = (id: string): EventEffect => ({ kind: 'scar', id });
export const trait = (id: string): EventEffect => ({ kind: 'trait', id });
export const curse = (id: string): EventEffect => ({ kind: 'curse', id });
export const potion = (id: string): EventEffect => ({ kind: 'potion', id });
export const plating = (amount: number): EventEffect => ({ kind: 'plating', amount });
export const upgradeCards = (count: number): EventEffect => ({ kind: 'upgradeCards', count });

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

/** Its outcomes are named `won` and `lost`, so an event holds one at most. */
export function duel(
  id: string,
  terms: EventDuel,
  { won, lost }: Readonly<Record<'won' | 'lost', EventEffect[]>>,
): EventChoice {
  return { ...gamble(id, odds(100, 'won', ...won), odds(0, 'lost', ...lost)), duel: terms };
}

const KEY_KINDS = ['race', 'job', 'trait', 'module'] as const;

/** Open to a party that has any one of these. */
export function needing(
  ids: Readonly<Partial<Record<EventKey['kind'], readonly string[]>>>,
  choice: EventChoice,
): EventChoice {
  const keys = KEY_KINDS.flatMap((kind) => (ids[kind] ?? []).map((id) => ({ kind, id })));
  return { ...choice, keys };
}

export function after(earlier: readonly string[], choice: EventChoice): EventChoice {
  return { ...choice, after: earlier };
}

export function sequel(
  sequelTo: string,
  id: string,
  art: EventArt,
  ...choices: EventChoice[]
): EventPiece {
  return { ...event(id, art, ...choices), sequelTo };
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
