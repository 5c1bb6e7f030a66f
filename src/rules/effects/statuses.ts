import { multiplyModifiers, sumModifiers, type Modifiers } from './modifiers';

/** All that a status does, in a duel and in the field. Stacks that are gained add up. */
export interface StatusRule {
  /** Its emblem: a game-icons glyph, by name, and its colour. */
  readonly art: { readonly glyph: string; readonly colour: `#${string}` };
  /** A harmful status is aimed at the target rather than its source, and a cleanse removes it. */
  readonly isHarmful: boolean;
  /** When it loses a stack: as a turn ends, or each time that it ticks, cancels or boosts. */
  readonly fades: 'never' | 'eachTurn' | 'whenUsed';
  /** The percentage of their damage that its holder's attacks deal, however many stacks it has. */
  readonly dealtPercent?: number;
  /** The percentage of an attack's damage that its holder takes, however many stacks it has. */
  readonly takenPercent?: number;
  /** The percentage of its damage that its holder's next Attack card deals. */
  readonly attackCardPercent?: number;
  /** Whether it cancels a hit of an attack on its holder. */
  readonly cancelsHit?: boolean;
  /** Added to each hit of its holder's attacks. */
  readonly attackPerStack?: number;
  /** Dealt back for each hit of an attack on its holder. */
  readonly retaliationPerStack?: number;
  /** Dealt past block at each tick: as its holder's turn starts, or each second in the field. */
  readonly tickDamagePerStack?: number;
  /** Dealt to its holder after each hit of an attack on it. */
  readonly flareDamagePerStack?: number;
  /** Healed at each tick. */
  readonly tickHealPerStack?: number;
  /** Times the healing that its holder gives, dealt to a random opponent. */
  readonly healingDealtPerStack?: number;
  /** This many stacks are spent to freeze its holder, and each later freeze takes as many more. */
  readonly freezesAt?: number;
  /** Its holder loses its next move in a duel, and stands still for this long in the field. */
  readonly haltSeconds?: number;
  /** Any modifier will do, such as `blockGain`, `damageTaken` or `moveSpeed`. */
  readonly modifiersPerStack?: Modifiers;
  /** Added to each hit of an attack on its holder, and grows with the attacker's card power. */
  readonly takenPerStack?: number;
  /** Whether its holder keeps its block as a turn starts. */
  readonly keepsBlock?: boolean;
  /** The most that can be held. A status with a cap is a class's resource, and is shown as pips. */
  readonly cap?: number;
  /** Reaching its cap empties it and sets off `overflow`. What was left over is kept. */
  readonly overflows?: boolean;
  /** The percentage that each stack adds to its holder's next Attack card, which spends them all. */
  readonly attackCardPercentPerStack?: number;
}

const RULES = {
  poison: {
    art: { glyph: 'drop', colour: '#8dde4a' },
    isHarmful: true,
    fades: 'whenUsed',
    tickDamagePerStack: 1,
  },
  weak: {
    art: { glyph: 'broken-bone', colour: '#c9d3e0' },
    isHarmful: true,
    fades: 'eachTurn',
    dealtPercent: 75,
  },
  vulnerable: {
    art: { glyph: 'broken-shield', colour: '#ff8fa8' },
    isHarmful: true,
    fades: 'eachTurn',
    takenPercent: 150,
  },
  strength: {
    art: { glyph: 'biceps', colour: '#ff8a4a' },
    isHarmful: false,
    fades: 'never',
    attackPerStack: 1,
    modifiersPerStack: { str: 1 },
  },
  thorns: {
    art: { glyph: 'thorny-vine', colour: '#b5e06a' },
    isHarmful: false,
    fades: 'never',
    retaliationPerStack: 1,
  },
  dodge: {
    art: { glyph: 'dodging', colour: '#8fe6ff' },
    isHarmful: false,
    fades: 'whenUsed',
    cancelsHit: true,
  },
  focus: {
    art: { glyph: 'bullseye', colour: '#ffd84a' },
    isHarmful: false,
    fades: 'whenUsed',
    attackCardPercent: 200,
  },
  burn: {
    art: { glyph: 'small-fire', colour: '#ff9a3c' },
    isHarmful: true,
    fades: 'whenUsed',
    flareDamagePerStack: 1,
  },
  frost: {
    art: { glyph: 'snowflake-1', colour: '#a8e4ff' },
    isHarmful: true,
    fades: 'never',
    freezesAt: 5,
    modifiersPerStack: { moveSpeed: -6 },
  },
  frozen: {
    art: { glyph: 'frozen-block', colour: '#e2f6ff' },
    isHarmful: true,
    fades: 'whenUsed',
    haltSeconds: 4,
  },
  mending: {
    art: { glyph: 'heart-plus', colour: '#9ff0b0' },
    isHarmful: false,
    fades: 'whenUsed',
    tickHealPerStack: 1,
  },
  zeal: {
    art: { glyph: 'sun', colour: '#fff0a0' },
    isHarmful: false,
    fades: 'never',
    healingDealtPerStack: 1,
  },
  quarry: {
    art: { glyph: 'deer-track', colour: '#ffb04a' },
    isHarmful: true,
    fades: 'never',
    takenPerStack: 1,
  },
  stalwart: {
    art: { glyph: 'stone-tower', colour: '#9fc4ff' },
    isHarmful: false,
    fades: 'whenUsed',
    keepsBlock: true,
  },
  grit: {
    art: { glyph: 'fist', colour: '#ff6a3d' },
    isHarmful: false,
    fades: 'never',
    cap: 5,
  },
  poise: {
    art: { glyph: 'high-shot', colour: '#6ff0c0' },
    isHarmful: false,
    fades: 'never',
    cap: 4,
    attackCardPercentPerStack: 25,
  },
  mana: {
    art: { glyph: 'magic-swirl', colour: '#7db8ff' },
    isHarmful: false,
    fades: 'never',
    cap: 5,
    overflows: true,
  },
  tempo: {
    art: { glyph: 'metronome', colour: '#ff7ad0' },
    isHarmful: false,
    fades: 'never',
    cap: 3,
    attackPerStack: 1,
  },
} satisfies Record<string, StatusRule>;

export type Status = keyof typeof RULES;

/** The statuses that have a cap. */
export type Resource = {
  [Each in Status]: (typeof RULES)[Each] extends { cap: number } ? Each : never;
}[Status];

export const STATUS_RULES: Readonly<Record<Status, StatusRule>> = RULES;

/** In the order in which they act and are shown. */
export const STATUSES = Object.keys(RULES) as readonly Status[];

export type Stacks = Record<Status, number>;

export function byStatus<Value>(valueOf: (status: Status) => Value): Record<Status, Value> {
  const entries = STATUSES.map((status) => [status, valueOf(status)]);
  return Object.fromEntries(entries) as Record<Status, Value>;
}

const NO_STACKS = byStatus(() => 0);

export function noStatuses(): Stacks {
  return { ...NO_STACKS };
}

export function isHarmful(status: Status): boolean {
  return STATUS_RULES[status].isHarmful;
}

export const HARMFUL_STATUSES = STATUSES.filter(isHarmful);

type Effect = Exclude<keyof StatusRule, 'art' | 'isHarmful' | 'fades'>;

/** A status that has some effect, and the figure that its rule gives for that effect. */
export interface StatusEffect<Value> {
  readonly status: Status;
  readonly value: Value;
}

/** The statuses that have an effect. Callers keep the list, since every hit reads it. */
export function statusesWith<Name extends Effect>(
  effect: Name,
): readonly StatusEffect<NonNullable<StatusRule[Name]>>[] {
  return STATUSES.flatMap((status) => {
    const value = STATUS_RULES[status][effect];
    return value ? [{ status, value }] : [];
  });
}

const ADDING_TO_ATTACK = statusesWith('attackPerStack');
const MODIFYING = statusesWith('modifiersPerStack');

export function attackBonusOf(stacks: Readonly<Stacks>): number {
  let bonus = 0;
  for (const { status, value } of ADDING_TO_ATTACK) bonus += stacks[status] * value;
  return bonus;
}

/** `undefined` if no status that is held gives any. */
export function statusModifiersOf(stacks: Readonly<Stacks>): Modifiers | undefined {
  const held = MODIFYING.filter(({ status }) => stacks[status] > 0);
  if (held.length === 0) return undefined;
  return sumModifiers(held.map(({ status, value }) => multiplyModifiers(value, stacks[status])));
}
