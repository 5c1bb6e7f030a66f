import { apothecaryCommands } from './belt';
import type { ExpeditionCommand } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { roadsOf } from './endless/crossroads';
import { choicesOf } from './eventScenes';
import { refusalOf } from './expedition';
import { openNodes } from './graph';
import { pendingTraitsOf } from './honours';
import { jobsOnOffer } from './jobs';
import { offersOf } from './offers';
import { heroesOf, ownedCards, ownedItems } from './party';
import { candidatesOf } from './recruit';
import type { Expedition } from './state';
import { stockOf } from './village';
import { wainwrightCommands } from './wainwright';
import { forgeCommands } from './anvil';

function equipping(expedition: Expedition): ExpeditionCommand[] {
  return heroesOf(expedition).flatMap(({ hero_id: heroId }) =>
    expedition.run_state.inventory_state.items.map((_, index): ExpeditionCommand => ({
      type: 'equip',
      heroId,
      from: { index },
    })),
  );
}

function villageCommands(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): ExpeditionCommand[] {
  return [
    { type: 'leaveVillage' },
    { type: 'repairWagon' },
    ...heroesOf(expedition).flatMap(({ hero_id: heroId }): ExpeditionCommand[] => [
      { type: 'healHero', heroId },
      { type: 'reviveHero', heroId },
    ]),
    ...ownedItems(expedition).flatMap(({ place }): ExpeditionCommand[] => [
      { type: 'upgradeItem', place },
      { type: 'sellItem', place },
    ]),
    ...ownedCards(expedition).flatMap(({ place }): ExpeditionCommand[] => [
      { type: 'upgradeCard', place },
      { type: 'removeCard', place },
    ]),
    ...stockOf(catalogue, expedition).map((_, index): ExpeditionCommand => ({
      type: 'buyItem',
      index,
    })),
    ...wainwrightCommands(catalogue, expedition),
    ...apothecaryCommands(catalogue, expedition),
    ...equipping(expedition),
  ];
}

function conceivable(catalogue: ExpeditionCatalogue, expedition: Expedition): ExpeditionCommand[] {
  const { pending } = expedition.run_state;
  if (pending.kind === 'reward' && pending.picks.length > 0) {
    return [...pending.picks.keys(), null].map((pick) => ({ type: 'keepPick', pick }));
  }
  switch (pending.kind) {
    case 'prep':
      return [{ type: 'march' }, ...equipping(expedition)];
    case 'route':
      return [
        ...openNodes(expedition).map(({ node_id }): ExpeditionCommand => ({
          type: 'chooseNode',
          nodeId: node_id,
        })),
        ...heroesOf(expedition).map(({ hero_id }): ExpeditionCommand => ({
          type: 'startTrial',
          heroId: hero_id,
        })),
        ...equipping(expedition),
        ...forgeCommands(catalogue, expedition),
      ];
    case 'anvil':
      return [{ type: 'leaveAnvil' }, ...forgeCommands(catalogue, expedition)];
    case 'deed':
      return [...pendingTraitsOf(catalogue, expedition), null].map((traitId) => ({
        type: 'chooseTrait',
        traitId,
      }));
    case 'reward':
    case 'item':
      return offersOf(catalogue, expedition).flatMap(({ options }, offer) =>
        options.map((_, option) => ({ type: 'claim', offer, option })),
      );
    case 'village':
      return villageCommands(catalogue, expedition);
    case 'event':
      return choicesOf(catalogue, expedition).flatMap(
        ({ id: choiceId, volunteers }): ExpeditionCommand[] =>
          volunteers.length > 0
            ? volunteers.map((heroId) => ({ type: 'chooseEvent', choiceId, heroId }))
            : [{ type: 'chooseEvent', choiceId }],
      );
    case 'recruit':
      return [...candidatesOf(catalogue, expedition).keys(), null].map((candidate) => ({
        type: 'recruit',
        candidate,
      }));
    case 'job':
      return jobsOnOffer(catalogue, expedition).map(({ id }) => ({ type: 'chooseJob', jobId: id }));
    case 'crossroads':
      return roadsOf(catalogue, expedition).map((_, road) => ({ type: 'takeRoad', road }));
    case 'node_result':
    case 'chapter_result':
      return [{ type: 'proceed' }];
    case 'battle':
    case 'trial':
    case 'event_duel':
    case 'run_result':
      return [];
  }
}

/**
 * What a player may do now; the first always moves the run on. It leaves out what only undoes or
 * relabels (names, formation, unequipping), and the ends of fights, which are played elsewhere.
 */
export function legalCommands(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): ExpeditionCommand[] {
  return conceivable(catalogue, expedition).filter(
    (command) => refusalOf(catalogue, expedition, command) === null,
  );
}
