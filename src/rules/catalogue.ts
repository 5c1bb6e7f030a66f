import type { ExpeditionCatalogue } from './expedition/definitions';
import type { FrontierCatalogue } from './frontier/definitions';
import type { FeatCatalogue } from './hall/definitions';
import type { ScoreCatalogue } from './hall/score';
import type { TrialsCatalogue } from './trials/definitions';

/** The content of all three modes, and of the Hall. */
export type Catalogue = ExpeditionCatalogue &
  FrontierCatalogue &
  TrialsCatalogue &
  ScoreCatalogue &
  FeatCatalogue;
