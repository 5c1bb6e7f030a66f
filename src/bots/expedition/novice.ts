import { pickOne, type Random } from '../../rules/core/random';
import type { ExpeditionCommand } from '../../rules/expedition/commands';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import { heroOf, itemAt } from '../../rules/expedition/party';
import type { Expedition } from '../../rules/expedition/state';
import { looksBetter } from '../battle/equipment';

/** What the screen all but tells a player to do, the most pressing first. */
const OBVIOUS: readonly ExpeditionCommand['type'][] = [
  'forgeCard',
  'startTrial',
  'reviveHero',
  'repairWagon',
  'healHero',
  'leaveVillage',
];

/** Wears what looks better, and mends what is broken. Routes, rewards and events it leaves to chance. */
export function chooseAsNovice(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  commands: readonly ExpeditionCommand[],
  random: Random,
): ExpeditionCommand {
  function equipsBetter(command: ExpeditionCommand): boolean {
    if (command.type !== 'equip') return false;
    const item = itemAt(expedition, command.from);
    return !!item && looksBetter(catalogue, heroOf(expedition, command.heroId), item.item_id);
  }
  const [obvious] = OBVIOUS.flatMap((wanted) => commands.filter(({ type }) => type === wanted));
  const choices = commands.filter((each) =>
    each.type === 'chooseTrait' ? each.traitId !== null : each.type !== 'equip',
  );
  return commands.find(equipsBetter) ?? obvious ?? pickOne(random, choices);
}
