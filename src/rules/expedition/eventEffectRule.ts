import type { Phrase } from '../core/phrase';
import type { Random } from '../core/random';
import type { ExpeditionRefusal } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import type { EventEffect } from './eventDefinitions';
import { localGold } from './position';
import type { Expedition, Prize, RunHero, Visit } from './state';
import { grant } from './visit';

export type EffectKind = EventEffect['kind'];
type EffectOf<Each extends EffectKind> = {
  [K in EffectKind]: Extract<EventEffect, { kind: K }>;
}[Each];

interface Setting {
  readonly catalogue: ExpeditionCatalogue;
  readonly expedition: Expedition;
}

export interface Happening extends Setting {
  readonly visit: Visit;
  readonly random: Random;
  /** The one who was put forward. */
  readonly hero: RunHero;
}

export interface EffectRule<Each extends EffectKind> {
  describe(effect: EffectOf<Each>, setting: Setting): Phrase;
  isLoss?(effect: EffectOf<Each>): boolean;
  /** Why a choice that promises this could not keep its word. */
  refusal?(expedition: Expedition, catalogue: ExpeditionCatalogue): ExpeditionRefusal | null;
  /** Why, as a gain, it would bring this party nothing. */
  whyUseless?(effect: EffectOf<Each>, setting: Setting): ExpeditionRefusal | null;
  /** Only for one that falls on a hero: whether it can on this one. */
  fits?(effect: EffectOf<Each>, hero: RunHero, catalogue: ExpeditionCatalogue): boolean;
  apply(effect: EffectOf<Each>, happening: Happening): void;
}

/** Gold stands in when the pool has run dry. */
export function give({ catalogue, expedition, visit }: Happening, prize: Prize | undefined): void {
  const amount = localGold(catalogue, expedition, catalogue.expeditionTuning.rewards.gold.treasure);
  grant(catalogue, expedition, visit, prize ?? { kind: 'gold', amount });
}
