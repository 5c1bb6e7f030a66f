import type { FittedModule, Fuel } from '../../rules/battle/modules/definitions';
import { lookup } from '../../rules/core/table';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import type { Expedition } from '../../rules/expedition/state';
import { moduleOn, mountOf } from '../../rules/expedition/wagonModules';

/** As a share of one hero's strength, at each level. */
const LEVEL_WORTH = [0.24, 0.44, 0.7];

/** How much of that the skilled bot's way of playing gets from each fuel. */
const FUEL_SHARE: Readonly<Record<Fuel, number>> = {
  time: 1,
  crew: 1,
  walking: 0.9,
  attackCards: 1.1,
  discards: 0.9,
  heroHits: 0.9,
  wagonHits: 0.7,
  nearKills: 0.8,
};

function worthOf({ modules }: ExpeditionCatalogue, { module_id, level }: FittedModule): number {
  return (LEVEL_WORTH[level - 1] ?? 0) * FUEL_SHARE[lookup(modules, module_id).fuel];
}

/** What the wagon gains by having this in place of whatever is on its mount. */
export function gainFromModule(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  fitted: FittedModule,
): number {
  const held = moduleOn(catalogue, expedition, mountOf(catalogue, fitted.module_id));
  return worthOf(catalogue, fitted) - (held ? worthOf(catalogue, held) : 0);
}
