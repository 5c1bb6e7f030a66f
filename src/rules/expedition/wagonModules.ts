import {
  cardsOfModule,
  MOUNTS,
  TOP_MODULE_LEVEL,
  type FittedModule,
  type Mount,
} from '../battle/modules/definitions';
import type { DeckCard } from '../cards/card';
import { percentOf, sumOf } from '../core/numbers';
import { pickSome, shuffled } from '../core/random';
import { lookup } from '../core/table';
import type { ExpeditionCatalogue } from './definitions';
import { nodeStream } from './position';
import type { Expedition, Prize, Visit } from './state';

export function mountOf({ modules }: ExpeditionCatalogue, moduleId: string): Mount {
  return lookup(modules, moduleId).mount;
}

export function fittedModule(
  { run_state }: Expedition,
  moduleId: string,
): FittedModule | undefined {
  return run_state.modules.find(({ module_id }) => module_id === moduleId);
}

export function moduleOn(
  catalogue: ExpeditionCatalogue,
  { run_state }: Expedition,
  mount: Mount,
): FittedModule | undefined {
  return run_state.modules.find(({ module_id }) => mountOf(catalogue, module_id) === mount);
}

/** The other module that would have to come off to make room for this one. */
export function displacedBy(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  moduleId: string,
): FittedModule | undefined {
  const held = moduleOn(catalogue, expedition, mountOf(catalogue, moduleId));
  return held?.module_id === moduleId ? undefined : held;
}

/** The wagon's modules once this one is on, in the order of their mounts. */
export function modulesWith(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  fitted: FittedModule,
): FittedModule[] {
  const taken = mountOf(catalogue, fitted.module_id);
  return MOUNTS.flatMap((mount) =>
    mount === taken ? fitted : (moduleOn(catalogue, expedition, mount) ?? []),
  );
}

export function moduleCardsOf(catalogue: ExpeditionCatalogue, expedition: Expedition): DeckCard[] {
  return expedition.run_state.modules.flatMap((each) => cardsOfModule(catalogue.modules, each));
}

export function moduleSaleValue(catalogue: ExpeditionCatalogue, fitted: FittedModule): number {
  const levels = lookup(catalogue.modules, fitted.module_id).levels.slice(0, fitted.level);
  const listed = sumOf(levels, ({ price }) => price);
  return percentOf(listed, catalogue.expeditionTuning.village.sellRate);
}

/** Takes a module out of what the visit has gained, and says whether it was there. */
function strikeModule(visit: Visit, moduleId: string): boolean {
  const gains = visit.granted_rewards;
  visit.granted_rewards = gains.filter(
    (gain) => gain.kind !== 'module' || gain.module_id !== moduleId,
  );
  return visit.granted_rewards.length < gains.length;
}

export function sellModule(
  catalogue: ExpeditionCatalogue,
  { run_state: run }: Expedition,
  visit: Visit,
  fitted: FittedModule,
): void {
  const amount = moduleSaleValue(catalogue, fitted);
  run.modules = run.modules.filter(({ module_id }) => module_id !== fitted.module_id);
  run.gold += amount;
  strikeModule(visit, fitted.module_id);
  visit.granted_rewards.push({ kind: 'gold', amount });
  visit.consumed_resources.push({ kind: 'module', ...fitted });
}

/** Whatever else is on its mount is sold. It is one entry of the account, however often raised. */
export function fitModule(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  { module_id, level }: FittedModule,
): void {
  const displaced = displacedBy(catalogue, draft, module_id);
  if (displaced) sellModule(catalogue, draft, visit, displaced);
  draft.run_state.modules = modulesWith(catalogue, draft, { module_id, level });
  strikeModule(visit, module_id);
  visit.granted_rewards.push({ kind: 'module', module_id, level });
}

/** What this village's wainwright has: one for each mount and a few more, whatever is bought. */
export function moduleStockOf(catalogue: ExpeditionCatalogue, expedition: Expedition): string[] {
  const ids = Object.keys(catalogue.modules);
  const drawn = shuffled(nodeStream(expedition, 'wainwright'), ids);
  const firsts = MOUNTS.flatMap(
    (mount) => drawn.find((id) => mountOf(catalogue, id) === mount) ?? [],
  );
  const stock = [...new Set([...firsts, ...drawn])];
  const shelved = stock.slice(0, catalogue.expeditionTuning.village.moduleStock);
  return ids.filter((id) => shelved.includes(id));
}

/** A boss's hoard: a new module, for an empty mount if there is one, or an old one, at the top level. */
export function modulePrizesOf(catalogue: ExpeditionCatalogue, expedition: Expedition): Prize[] {
  const random = nodeStream(expedition, 'modules');
  const { modules } = expedition.run_state;
  const unowned = Object.keys(catalogue.modules).filter((id) => !fittedModule(expedition, id));
  const roomy = unowned.filter((id) => !displacedBy(catalogue, expedition, id));
  const raised = modules
    .filter(({ level }) => level < TOP_MODULE_LEVEL)
    .map(({ module_id }) => module_id);
  const fresh = pickSome(random, roomy.length > 0 ? roomy : unowned, raised.length > 0 ? 1 : 2);
  const ids = [...fresh, ...pickSome(random, raised, 1)];
  return ids.map((module_id) => ({ kind: 'module', module_id, level: TOP_MODULE_LEVEL }));
}
