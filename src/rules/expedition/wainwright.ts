import { levelOf, TOP_MODULE_LEVEL, type FittedModule } from '../battle/modules/definitions';
import type { CommandRules } from './commandRule';
import type { ExpeditionCommand } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { pendingOf, required } from './position';
import type { Expedition } from './state';
import { pay } from './visit';
import {
  displacedBy,
  fitModule,
  fittedModule,
  moduleSaleValue,
  moduleStockOf,
  sellModule,
} from './wagonModules';

/** What paying for a module would give: its first level, or the one after that which is fitted. */
export function nextLevelOf(expedition: Expedition, moduleId: string): FittedModule | undefined {
  const level = (fittedModule(expedition, moduleId)?.level ?? 0) + 1;
  return level > TOP_MODULE_LEVEL ? undefined : { module_id: moduleId, level };
}

/** Its price, less what the module that it displaces sells for. It may be below 0. */
export function netPriceOf(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  next: FittedModule,
): number {
  const displaced = displacedBy(catalogue, expedition, next.module_id);
  const tradeIn = displaced ? moduleSaleValue(catalogue, displaced) : 0;
  return levelOf(catalogue.modules, next).price - tradeIn;
}

export function wainwrightCommands(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): ExpeditionCommand[] {
  const owned = expedition.run_state.modules.map(({ module_id }) => module_id);
  const forSale = [...new Set([...moduleStockOf(catalogue, expedition), ...owned])];
  return [
    ...forSale.map((moduleId): ExpeditionCommand => ({ type: 'buyModule', moduleId })),
    ...owned.map((moduleId): ExpeditionCommand => ({ type: 'sellModule', moduleId })),
  ];
}

export const WAINWRIGHT_RULES: CommandRules<'buyModule' | 'sellModule'> = {
  buyModule: {
    during: ['village'],
    refusal(catalogue, expedition, { moduleId }) {
      const isStocked = moduleStockOf(catalogue, expedition).includes(moduleId);
      if (!isStocked && !fittedModule(expedition, moduleId)) return 'noSuchChoice';
      const next = nextLevelOf(expedition, moduleId);
      if (!next) return 'fullyUpgraded';
      const isAffordable = netPriceOf(catalogue, expedition, next) <= expedition.run_state.gold;
      return isAffordable ? null : 'notEnoughGold';
    },
    apply(catalogue, draft, { moduleId }) {
      const { visit } = pendingOf(draft, 'village');
      const next = required(nextLevelOf(draft, moduleId), 'module');
      // Fitted first, so that the trade-in is in the purse.
      fitModule(catalogue, draft, visit, next);
      pay(draft, visit, levelOf(catalogue.modules, next).price);
    },
  },
  sellModule: {
    during: ['village'],
    refusal: (_, expedition, { moduleId }) =>
      fittedModule(expedition, moduleId) ? null : 'noSuchChoice',
    apply(catalogue, draft, { moduleId }) {
      const fitted = required(fittedModule(draft, moduleId), 'module');
      sellModule(catalogue, draft, pendingOf(draft, 'village').visit, fitted);
    },
  },
};
