import { levelOf, type FittedModule, type Fuel } from '../../rules/battle/modules/definitions';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import type { Expedition } from '../../rules/expedition/state';
import { moduleOn, mountOf } from '../../rules/expedition/wagonModules';
import { roleOf, type Needs } from '../worth/roles';

/** As a share of one hero's strength, at each level. */
const LEVEL_WORTH = [0.24, 0.44, 0.7];

/** How much of that the skilled bot's way of playing gets from each fuel. */
const FUEL_SHARE: Readonly<Record<Fuel, number>> = {
  time: 1,
  crew: 1,
  walking: 1,
  attackCards: 1.1,
  discards: 0.9,
  heroHits: 0.9,
  wagonHits: 1,
  nearKills: 0.9,
};

function worthOf({ modules }: ExpeditionCatalogue, fitted: FittedModule, needs: Needs): number {
  const roles = levelOf(modules, fitted).effects.flatMap((effect) => roleOf(effect) ?? []);
  const need = roles.length > 0 ? sumOf(roles, (role) => needs[role]) / roles.length : 1;
  const { fuel } = lookup(modules, fitted.module_id);
  return (LEVEL_WORTH[fitted.level - 1] ?? 0) * FUEL_SHARE[fuel] * need;
}

/** What the wagon gains by having this in place of whatever is on its mount. */
export function gainFromModule(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  fitted: FittedModule,
  needs: Needs,
): number {
  const held = moduleOn(catalogue, expedition, mountOf(catalogue, fitted.module_id));
  return worthOf(catalogue, fitted, needs) - (held ? worthOf(catalogue, held, needs) : 0);
}
