import { lookup, type Table } from '../core/table';
import type { Power } from '../effects/combatant';
import { sumModifiers } from '../effects/modifiers';
import type { HostName } from '../effects/operationRule';
import type { Perks } from '../effects/vocabulary';

/** What a fight counts of each hero. */
export const MEASURES = [
  'showdownDamage',
  'bossBlow',
  'slainBeforeFalling',
  'secondsLastStanding',
  'partsCarried',
  'villagersSaved',
  'fixturesBroken',
  'secondsAtBraziers',
  'slainAhead',
  'secondsAtRift',
  'blowsOnSliver',
  'slainAtWagon',
  'slainByOneCard',
  'cardsInOneTurn',
  'poisonDealt',
  'damageBlocked',
  'heaviestBlow',
  'blowsUnhurt',
  'tilesWalked',
  'slain',
  'flyersSlain',
  'cardsPlayed',
] as const;

export type Measure = (typeof MEASURES)[number];

/** One hero's counts in one fight. */
export type Figures = Partial<Record<Measure, number>>;

/** The figure to reach. It rises with each level after the first, and with each trait held. */
export interface DeedGoal {
  readonly least: number;
  readonly perLevel?: number;
  readonly perTrait?: number;
}

export interface DeedDef {
  readonly id: string;
  readonly measure: Measure;
  /** Whether its figures add up over a run. Otherwise one fight must reach the goal. */
  readonly addsUp?: boolean;
  /** In the hosts where it can be done. */
  readonly goals: Readonly<Partial<Record<HostName, DeedGoal>>>;
  readonly traits: readonly string[];
}

export interface TraitDef {
  readonly id: string;
  readonly perks: Perks;
  /** What it does in a duel, if anything. */
  readonly duelPerks?: Perks;
}

export interface ScarDef {
  readonly id: string;
  readonly gift: Perks;
  readonly toll: Perks;
  /** Its gift and its toll apply there together, or not at all. */
  readonly worksInDuels: boolean;
  /** Any other comes only from an event. */
  readonly fromFalling: boolean;
}

export interface RenownCatalogue {
  /** From the rarest to the commonest, which is the order in which they are honoured. */
  readonly deeds: Table<DeedDef>;
  readonly traits: Table<TraitDef>;
  readonly scars: Table<ScarDef>;
  readonly renownTuning: { readonly mostTraits: number; readonly mostScars: number };
}

/** A deed that has reached its goal, with its real figure. */
export interface NotedDeed {
  readonly deed_id: string;
  readonly figure: number;
  /** The field that it was done on. */
  readonly map_id?: string;
}

export interface DoneDeed extends NotedDeed {
  readonly trait_id: string;
}

/** What a hero has done, and what it has made of the hero. */
export interface Renown {
  /** In the order earned. The first gives the epithet. */
  traits: string[];
  scars: string[];
  /** A trait that an event gave has none. */
  deeds: DoneDeed[];
  /** By deed: the best figure of any fight, or the total of one that adds up. */
  deed_progress: Record<string, number>;
  /** Done, and waiting for a victory to honour them. Absent, there are none. */
  owed_deeds?: NotedDeed[];
}

export function noRenown(): Renown {
  return { traits: [], scars: [], deeds: [], deed_progress: {} };
}

function perksOfScar({ gift, toll }: ScarDef): Perks {
  return {
    modifiers: sumModifiers([gift.modifiers, toll.modifiers]),
    triggers: [...(gift.triggers ?? []), ...(toll.triggers ?? [])],
  };
}

/** The perks of a hero's traits and scars in one host. */
export function renownPowersOf(
  catalogue: Pick<RenownCatalogue, 'traits' | 'scars'>,
  { traits = [], scars = [] }: Partial<Readonly<Record<'traits' | 'scars', readonly string[]>>>,
  host: HostName,
): Power[] {
  const powers: Power[] = [];
  for (const id of traits) {
    const trait = lookup(catalogue.traits, id);
    const perks = host === 'duel' ? trait.duelPerks : trait.perks;
    if (perks) powers.push({ origin: { kind: 'trait', id }, perks });
  }
  for (const id of scars) {
    const scar = lookup(catalogue.scars, id);
    if (host === 'duel' && !scar.worksInDuels) continue;
    powers.push({ origin: { kind: 'scar', id }, perks: perksOfScar(scar) });
  }
  return powers;
}

export function canTakeTrait(catalogue: RenownCatalogue, { traits }: Renown, id: string): boolean {
  return traits.length < catalogue.renownTuning.mostTraits && !traits.includes(id);
}

export function canTakeScar(catalogue: RenownCatalogue, { scars }: Renown, id: string): boolean {
  return scars.length < catalogue.renownTuning.mostScars && !scars.includes(id);
}

/** Says whether the hero could take it. */
export function giveTrait(catalogue: RenownCatalogue, hero: Renown, id: string): boolean {
  const isTaken = canTakeTrait(catalogue, hero, id);
  if (isTaken) hero.traits = [...hero.traits, id];
  return isTaken;
}

/** Says whether the hero could take it. */
export function giveScar(catalogue: RenownCatalogue, hero: Renown, id: string): boolean {
  const isTaken = canTakeScar(catalogue, hero, id);
  if (isTaken) hero.scars = [...hero.scars, id];
  return isTaken;
}

/** Drops from a stored hero whatever the catalogue no longer has. */
export function reconcileRenown({ deeds, traits, scars }: RenownCatalogue, hero: Renown): void {
  hero.traits = hero.traits.filter((id) => Object.hasOwn(traits, id));
  hero.scars = hero.scars.filter((id) => Object.hasOwn(scars, id));
  hero.deeds = hero.deeds.filter(
    ({ deed_id, trait_id }) => Object.hasOwn(deeds, deed_id) && hero.traits.includes(trait_id),
  );
}
