import type { ItemType } from './definitions';

/** All that decides how a hero is drawn. Every `Hero` is one. */
export interface HeroLook {
  readonly race_id: string;
  readonly class_id: string;
  readonly job_id?: string | null;
  readonly level?: number;
  /** Stands for a level in Trials, which has none. */
  readonly duels_won?: number;
  readonly equipment?: Readonly<Record<ItemType, { readonly item_id: string } | null>>;
  readonly scars?: readonly string[];
}

export interface Look extends HeroLook {
  readonly job_id: string | null;
}

/** A copy of a hero's look, without the rest of its record. */
export function lookOf(hero: HeroLook): Look {
  const { race_id, class_id, job_id = null, level, equipment, scars } = hero;
  return { race_id, class_id, job_id, level, equipment: equipment && { ...equipment }, scars };
}
