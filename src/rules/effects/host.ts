import type { Point } from '../core/geometry';
import type { Random } from '../core/random';
import type { Combatant, Scaled } from './combatant';
import type { Armour, DamageType } from './damage';
import type { CardNews, Growth, MakeCard, MoveCards, PileName, Meddling } from './pileVocabulary';
import type { RuleName } from './ruleChanges';
import type { Status } from './statuses';
import type { CardKind, Moment, Operation, Origin, Trigger, Situation } from './vocabulary';

/** Those inside a card's shape, who stand in for whomever its effects name. */
export interface Reached<Unit extends Combatant> {
  readonly foes: readonly Unit[];
  /** Those of them that an effect on the target reaches. */
  readonly targets: readonly Unit[];
  /** Only for a shape that spreads friendly effects. */
  readonly friends?: readonly Unit[];
}

/** Who is doing something, on whose account, and at what. */
export interface Cast<Unit extends Combatant> {
  readonly source: Unit;
  readonly origin: Origin;
  readonly target?: Unit;
  readonly ally?: Unit;
  readonly point?: Point;
  readonly reached?: Reached<Unit>;
  readonly cardKind?: CardKind;
  /** The copy of a card that this comes from. */
  readonly pileCardId?: number;
  readonly energySpent?: number;
  /** The other hero of a duo. */
  readonly partner?: Unit;
  /** The enemies that a card has killed and the cards that it has moved, which its later parts read. */
  readonly tally?: { kills: number; moved: number };
  /** What the statuses that were spent on a card multiply its damage by. */
  readonly boosts?: readonly number[];
  /** The stacks that playing the card took all at once. */
  readonly spent?: Readonly<Partial<Record<Status, number>>>;
}

/**
 * Only an `attack` sets off on-hit triggers and thorns; `splash` is the rest of its area. `poison`
 * is the tick of any status, and passes block.
 */
export type HitKind = 'attack' | 'splash' | 'effect' | 'poison';

export interface Hit<Unit extends Combatant> {
  readonly source: Unit;
  readonly target: Unit;
  readonly origin: Origin;
  readonly kind: HitKind;
  readonly type: DamageType;
  readonly base: number;
  readonly percents: readonly number[];
  readonly critical?: boolean;
  readonly ranged?: boolean;
}

export type EffectEvent =
  | {
      readonly type: 'damaged';
      readonly sourceId: number;
      readonly targetId: number;
      readonly origin: Origin;
      readonly kind: HitKind;
      /** What got past block, overkill included. */
      readonly amount: number;
      readonly hpLost: number;
      readonly blocked: number;
      readonly critical: boolean;
    }
  | {
      readonly type: 'cardNews';
      readonly news: CardNews;
      /** Where the card is now. */
      readonly pile: PileName;
      readonly card: { readonly id: number; readonly card_id: string; readonly upgraded: boolean };
    }
  /** The target is the enemy that did it. */
  | {
      readonly type: 'meddled';
      readonly targetId: number;
      readonly how: Meddling | 'undo';
      readonly cardIds: readonly string[];
    }
  /** A card has come nearer to being forged into this one. */
  | { readonly type: 'cardTempered'; readonly intoId: string; readonly value: number }
  | { readonly type: 'dodged'; readonly targetId: number }
  | { readonly type: 'healed'; readonly targetId: number; readonly amount: number }
  | { readonly type: 'blockGained'; readonly targetId: number; readonly amount: number }
  | {
      readonly type: 'statusGained';
      readonly targetId: number;
      readonly status: Status;
      readonly amount: number;
    }
  | { readonly type: 'areaStruck'; readonly sourceId: number; readonly origin: Origin }
  | { readonly type: 'triggered'; readonly sourceId: number; readonly origin: Origin }
  | {
      readonly type: 'died';
      readonly targetId: number;
      readonly sourceId: number;
      readonly origin: Origin;
    };

export interface Listener {
  readonly origin: Origin;
  readonly trigger: Trigger;
  /** Names its entry in `counters`. */
  readonly key: string;
  readonly counters: Record<string, number>;
}

export interface EffectQueue<Unit extends Combatant> {
  readonly jobs: { operation: Operation; cast: Cast<Unit>; depth: number }[];
  /** How many triggers led to the job that is running. */
  depth: number;
}

export interface Defence extends Armour {
  readonly percents: readonly number[];
}

/** The party's cards, as far as effects can touch them. */
export interface CardAccess {
  draw(count: number): void;
  /** The two limits on a draw: the room in the hand, and the cards left to draw this turn. */
  drawable(): { readonly room: number; readonly left: number };
  gainEnergy(amount: number): void;
  make(order: MakeCard, cast: Cast<Combatant>): void;
  move(order: MoveCards, cast: Cast<Combatant>): void;
  grow(growth: Growth, cast: Cast<Combatant>): void;
  /** These two give the `card_id` of each card that they reach. */
  meddle(how: Meddling, count: number, byId: number): string[];
  unmeddle(byId: number): string[];
  /** Block has taken the whole of an attack's hit on one of the party. */
  blowBlocked(unitId: number): void;
  discardedThisTurn(): number;
  exhausted(): number;
  inHand(): number;
  playedThisTurn(): number;
}

/** What a duel or the field supplies so that effects can run in it. */
export interface EffectHost<Unit extends Combatant> {
  readonly random: Random;
  readonly queue: EffectQueue<Unit>;
  readonly cards: CardAccess;
  /** The clock that cooldowns run on. */
  milliseconds(): number;
  unit(id: number): Unit | undefined;
  /** The living members of a group, in a fixed order. */
  group(cast: Cast<Unit>, who: 'allies' | 'aoe' | 'splash', radius?: number): readonly Unit[];
  is(unit: Unit, quality: 'boss' | 'inStance' | Situation): boolean;
  /** A source's card power as a percentage, before its modifiers. */
  power(source: Unit): number;
  /** The percentage of a printed amount that this source really gives. */
  scale(source: Unit, what: Scaled): number;
  /** By how much the party has changed a rule; 0 if it has not. */
  rule(name: RuleName): number;
  attackType(source: Unit): DamageType;
  defence(hit: Hit<Unit>): Defence;
  /** The last word on a hit's damage, for a host with rules that no percentage says. */
  readonly soften?: (hit: Hit<Combatant>, damage: number) => number;
  /** What a hit does as it really lands, where nothing foretells it and the host keeps a count. */
  landed?(hit: Hit<Unit>, damage: number): number;
  /** Who hears of a moment, in a fixed order. */
  listeners(moment: Moment, subject: Unit): readonly Listener[];
  perform(operation: Operation, cast: Cast<Unit>): void;
  /** A unit's powers or statuses have changed, so what follows from them may have too. */
  changed(unit: Unit): void;
  /** Stops a unit for a time, in a host where time passes. */
  halt?(unit: Unit, seconds: number): void;
  /** A hit has landed and its target may be dead. */
  struck(hit: Hit<Unit>, hpLost: number): void;
  emit(event: EffectEvent): void;
}
