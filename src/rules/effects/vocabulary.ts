import type { Modifiers } from './modifiers';
import type { RuleChanges } from './ruleChanges';
import type { Resource, Status } from './statuses';

export type CardKind =
  'attack' | 'skill' | 'power' | 'stance' | 'instant' | 'rule' | 'wound' | 'curse';

/**
 * Whom an operation reaches. `ally` is the friend it was aimed at, or else its source. `aoe` is
 * every opponent in the source's range; `splash` is every opponent round the place aimed at.
 */
export type Recipient = 'self' | 'ally' | 'allies' | 'target' | 'aoe' | 'splash' | 'randomFoe';

/** Where a unit stands and what it is doing, which only the field can say. */
export type Situation = 'alone' | 'atRift' | 'byWagon' | 'walking' | 'flying' | 'atWagon' | 'held';

/** The conditions that a player brings about by placing a hero, or by the order of its cards. */
export type Circumstance =
  | 'selfAlone'
  | 'selfAtRift'
  | 'selfByWagon'
  | 'selfWalking'
  | 'targetFlying'
  | 'targetAtWagon'
  | 'targetHeld'
  | 'selfUnhurt'
  | 'selfOutnumbered'
  | 'selfOneOnOne'
  | 'handEmpty'
  | 'thirdCard';

export type ResourceCondition = `${Resource}Full`;

export type Condition =
  | Circumstance
  | ResourceCondition
  | 'hasTarget'
  | 'targetPoisoned'
  | 'targetBurning'
  | 'targetFrozen'
  | 'targetWeak'
  | 'targetVulnerable'
  | 'targetWounded'
  | 'targetDead'
  | 'killed'
  | 'hasDiscarded'
  | 'targetBoss'
  | 'selfBlocking'
  | 'selfWounded'
  | 'selfInStance'
  | 'firstCard'
  | 'attackCard'
  | 'skillCard'
  | 'otherKindCard'
  | 'sameKindCard'
  | 'tacticCard';

/** `kills` and `cardsMoved` count what the card itself has done so far. */
export type Counter =
  | Resource
  | 'ownBlock'
  | 'targetPoison'
  | 'targetBurn'
  | 'ownThorns'
  | 'missingHp'
  | 'targetWeakness'
  | 'ownDodge'
  | 'cardsPlayed'
  | 'cardsInHand'
  | 'energySpent'
  | 'cardsDiscarded'
  | 'cardsExhausted'
  | 'cardsMoved'
  | 'kills'
  | 'foes';

export interface Aimed {
  readonly to?: Recipient;
  /** In pixels: how far `aoe`, `splash` or `allies` reaches in the field. */
  readonly radius?: number;
}

export interface Quantified extends Aimed {
  readonly amount: number;
  /** Adds `each` to the amount for every one that `per` counts. */
  readonly bonus?: { readonly per: Counter; readonly each: number };
}

/** The fields of each operation that both hosts know. Each file of operations adds its own. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface SharedOperationFields {}

export type SharedName = keyof SharedOperationFields;

/** The same for every operation, the field's included. */
export interface OperationFields extends SharedOperationFields {}

export type OperationName = keyof OperationFields;

export type Operation<Name extends OperationName = OperationName> = {
  [Each in Name]: {
    readonly op: Each;
    readonly when?: Condition;
    /** On a duo: it comes from the other hero. */
    readonly by?: 'partner';
  } & OperationFields[Each];
}[Name];

/**
 * Something that happens to a combatant, its subject. The other party to it (the victim of a `hit`
 * or `kill`, the attacker of `hurt`) becomes the target of what it triggers.
 */
export type Moment =
  | 'fightStart'
  | 'turnStart'
  | 'cardPlayed'
  | 'cardDiscarded'
  | 'cardExhausted'
  | 'hit'
  | 'crit'
  | 'dodge'
  | 'freeze'
  | 'overflow'
  | 'kill'
  | 'hurt'
  /** An attack has reached one of the party, whether or not block took it all. */
  | 'struck'
  /** A card has dealt damage to its own holder. */
  | 'selfHarm'
  | 'death'
  | 'second'
  | 'waveStart'
  | 'waveEnd'
  | 'earlyCall'
  | 'levelUp'
  | 'arrive'
  | 'allyDown'
  | 'wagonHurt'
  | 'towerBuilt'
  | 'towerHit'
  | 'towerKill';

export interface Trigger {
  readonly on: Moment;
  readonly when?: Condition;
  readonly chance?: number;
  /** Fires only on every nth time that its condition is met. */
  readonly every?: number;
  /** Seconds before it can fire again. */
  readonly cooldown?: number;
  readonly effects: readonly Operation[];
}

/** What a passive, item, relic, power, mutation or ability does for whoever has it. */
export interface Perks {
  readonly modifiers?: Modifiers;
  readonly triggers?: readonly Trigger[];
  readonly rules?: RuleChanges;
}

/** The piece of content that is answerable for an effect. */
export interface Origin {
  readonly kind:
    | 'hero'
    | 'card'
    | 'relic'
    | 'potion'
    | 'item'
    | 'race'
    | 'trait'
    | 'scar'
    | 'heroClass'
    | 'job'
    | 'tower'
    | 'module'
    | 'enemy'
    | 'mutation'
    | 'commission'
    | 'hardship'
    | 'feature'
    | 'skill'
    | 'spell'
    | 'starUpgrade'
    | Status;
  readonly id: string;
}

export const RARITIES = ['common', 'rare', 'epic'] as const;

export type Rarity = (typeof RARITIES)[number];

/** Something that a party's cards or relics do, or a module on its wagon. */
export type RelicNeed =
  | Status
  | 'heal'
  | 'exhaust'
  | 'discard'
  | 'costsX'
  | 'heavyCard'
  | 'freeCard'
  | 'lingeringCard'
  | 'movingCard'
  | 'module';

export interface RelicDef {
  readonly id: string;
  readonly rarity: Rarity;
  /** Its modifiers apply to every hero, and its triggers listen to them all. */
  readonly perks: Perks;
  /** Whether it means anything in a duel as well as in the field. */
  readonly worksInDuels: boolean;
  /** It has a drawback, and is offered only after a boss. */
  readonly ofBoss?: boolean;
  /** A party without this is not offered it. */
  readonly needs?: RelicNeed;
}
