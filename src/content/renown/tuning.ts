import type { RenownCatalogue } from '../../rules/heroes/renown';

export const RENOWN_TUNING: RenownCatalogue['renownTuning'] = { mostTraits: 4, mostScars: 3 };
