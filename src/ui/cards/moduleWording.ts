import type { FittedModule, Mount } from '../../rules/battle/modules/definitions';
import { describeModule } from '../../rules/battle/modules/describeModule';
import { FIELD_WORDING } from '../../rules/battle/operations/fieldOperations';
import type { Catalogue } from '../../rules/catalogue';
import type { Phrase } from '../../rules/core/phrase';
import { printedReader } from '../../rules/effects/describe';
import { roadReader } from '../../rules/expedition/roadReader';
import type { Expedition } from '../../rules/expedition/state';
import { displacedBy, moduleSaleValue } from '../../rules/expedition/wagonModules';
import type { Translator } from '../../text/translator';

export const MOUNT_BACKDROPS: Readonly<Record<Mount, string>> = {
  roof: '#c9573a',
  mast: '#3f86c4',
  tail: '#3f9e5a',
  chassis: '#8a62b8',
};

export function moduleNameOf(text: Translator, { module_id, level }: FittedModule): string {
  return text.t('wagon.levelled', { name: text.name('module', module_id), level });
}

export function moduleTextOf(
  catalogue: Catalogue,
  fitted: FittedModule,
  reader = printedReader(FIELD_WORDING),
): Phrase[] {
  return describeModule(catalogue.modules, fitted, reader);
}

/** With the figures that it would have behind this party. */
export function moduleFieldTextOf(
  catalogue: Catalogue,
  run: Expedition,
  fitted: FittedModule,
): Phrase[] {
  return moduleTextOf(catalogue, fitted, roadReader(catalogue, run, null));
}

/** Says what would come off the wagon to make room, if anything would. */
export function tradeInNoteOf(
  catalogue: Catalogue,
  text: Translator,
  run: Expedition,
  { module_id }: FittedModule,
): string[] {
  const displaced = displacedBy(catalogue, run, module_id);
  if (!displaced) return [];
  const amount = moduleSaleValue(catalogue, displaced);
  return [text.t('wagon.replaces', { name: moduleNameOf(text, displaced), amount })];
}
