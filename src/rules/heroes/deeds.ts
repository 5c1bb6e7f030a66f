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
    return { deed, goal, progress, banked: deed.addsUp ? progress : 0 };
  });
}

/** Those that it has come nearest to, first. */
export function nearestDeedsOf(
  catalogue: RenownCatalogue,
  hero: Aspirant,
  setting: Setting,
): OpenDeed[] {
  const shareOf = ({ progress, goal }: OpenDeed): number => Math.min(1, progress / goal);
  // Among equals the commonest comes first, and a feat that is done or not has no progress to show.
  const counted = openDeedsOf(catalogue, hero, setting).filter(({ goal }) => goal > 1);
  return counted.toReversed().sort((a, b) => shareOf(b) - shareOf(a));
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

/** The rarest deed that a fight has completed, once `noteFigures` has had it. */
export function notableDeed(
  catalogue: RenownCatalogue,
  hero: Aspirant,
  figures: Figures,
  setting: Setting,
): NotedDeed | undefined {
  const done = openDeedsOf(catalogue, hero, setting).flatMap(({ deed, goal, banked }) => {
    const figure = deed.addsUp ? banked : (figures[deed.measure] ?? 0);
    return figure >= goal ? { deed_id: deed.id, figure } : [];
  });
  return done[0];
}

export function honour(
  catalogue: RenownCatalogue,
  hero: Renown,
  deed: NotedDeed,
  traitId: string,
): void {
  if (!giveTrait(catalogue, hero, traitId)) return;
  hero.deeds = [...hero.deeds, { ...deed, trait_id: traitId }];
}
