import { lookup } from '../core/table';
import type { HostName } from '../effects/operationRule';
import {
  canTakeTrait,
  giveTrait,
  type DeedDef,
  type Figures,
  type NotedDeed,
  type Renown,
  type RenownCatalogue,
} from './renown';

/** A hero of Trials has no level. */
export type Aspirant = Renown & { readonly level?: number };

/** A deed that a hero could still be honoured for. */
export interface OpenDeed {
  readonly deed: DeedDef;
  readonly goal: number;
  /** What earlier fights have put toward the goal. */
  readonly banked: number;
  /** The same, or the best that one fight has come to. */
  readonly progress: number;
  /** The doing of it, if it is done and only waits to be honoured. */
  readonly owed?: NotedDeed;
}

export function traitsOnOffer(catalogue: RenownCatalogue, hero: Renown, deedId: string): string[] {
  return lookup(catalogue.deeds, deedId).traits.filter((id) => canTakeTrait(catalogue, hero, id));
}

/** Where a hero fights, and beside whom. */
export interface Setting {
  readonly host: HostName;
  /** A deed is honoured once in a party, so that no two heroes have the same story. */
  readonly party?: readonly Renown[];
}

export function openDeedsOf(
  catalogue: RenownCatalogue,
  hero: Aspirant,
  { host, party = [] }: Setting,
): OpenDeed[] {
  const done = [hero, ...party].flatMap(({ deeds }) => deeds);
  return Object.values(catalogue.deeds).flatMap((deed) => {
    const rule = deed.goals[host];
    const isDone = done.some(({ deed_id }) => deed_id === deed.id);
    if (!rule || isDone || traitsOnOffer(catalogue, hero, deed.id).length === 0) return [];
    const { least, perLevel = 0, perTrait = 0 } = rule;
    const goal = least + perLevel * ((hero.level ?? 1) - 1) + perTrait * hero.traits.length;
    const progress = hero.deed_progress[deed.id] ?? 0;
    const owed = hero.owed_deeds?.find(({ deed_id }) => deed_id === deed.id);
    return { deed, goal, progress, owed, banked: deed.addsUp ? progress : 0 };
  });
}

/** Those that it is owed, in the order of their honouring, and then those that it has come nearest to. */
export function nearestDeedsOf(
  catalogue: RenownCatalogue,
  hero: Aspirant,
  setting: Setting,
): OpenDeed[] {
  const shareOf = ({ progress, goal }: OpenDeed): number => Math.min(1, progress / goal);
  const open = openDeedsOf(catalogue, hero, setting);
  // Among equals the commonest comes first, and a feat that is done or not has no progress to show.
  const counted = open.filter(({ goal, owed }) => goal > 1 && !owed);
  const nearest = counted.toReversed().sort((a, b) => shareOf(b) - shareOf(a));
  return [...open.filter(({ owed }) => owed), ...nearest];
}

/** Adds a fight's figures to a hero's progress. */
export function noteFigures(catalogue: RenownCatalogue, hero: Renown, figures: Figures): void {
  const progress = { ...hero.deed_progress };
  for (const { id, measure, addsUp } of Object.values(catalogue.deeds)) {
    const figure = figures[measure];
    const before = progress[id] ?? 0;
    if (figure) progress[id] = addsUp ? before + figure : Math.max(before, figure);
  }
  hero.deed_progress = progress;
}

/** What a hero did in one fight, the level that it took there, and the field if it had one. */
interface Showing {
  readonly figures: Figures;
  readonly level?: number;
  readonly map_id?: string;
}

/**
 * Adds the deeds that a fight has completed, once `noteFigures` has had it, to those that the hero
 * is owed, and gives the rarest of them all. One that is done again keeps its better figure.
 */
export function oweDeeds(
  catalogue: RenownCatalogue,
  hero: Renown,
  { figures, level, map_id }: Showing,
  setting: Setting,
): NotedDeed | undefined {
  const open = openDeedsOf(catalogue, { ...hero, level }, setting);
  const due = open.flatMap(({ deed, goal, banked, owed }): NotedDeed | NotedDeed[] => {
    const figure = deed.addsUp ? banked : (figures[deed.measure] ?? 0);
    const isNew = owed ? figure > owed.figure : figure >= goal;
    return isNew ? { deed_id: deed.id, figure, ...(map_id && { map_id }) } : (owed ?? []);
  });
  if (hero.owed_deeds || due.length > 0) hero.owed_deeds = due;
  return due[0];
}

/** For a deed that has been honoured or declined. */
export function strikeOffDeed(hero: Renown, { deed_id }: NotedDeed): void {
  hero.owed_deeds &&= hero.owed_deeds.filter((each) => each.deed_id !== deed_id);
}

export function honour(
  catalogue: RenownCatalogue,
  hero: Renown,
  deed: NotedDeed,
  traitId: string,
): void {
  if (!giveTrait(catalogue, hero, traitId)) return;
  strikeOffDeed(hero, deed);
  hero.deeds = [...hero.deeds, { ...deed, trait_id: traitId }];
}
