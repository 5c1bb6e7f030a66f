import { firstTowers } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import type { Aiming, BattleCommand, CommandType } from '../../rules/battle/commands';
import { sizeOf } from '../../rules/battle/fieldMap';
import { PRIORITIES } from '../../rules/battle/fieldVocabulary';
import type { Tower } from '../../rules/battle/units';
import { centreOf, tileAt, type Tile } from '../../rules/core/geometry';
import { pickOne, rollBetween, rollChance, type Random } from '../../rules/core/random';
import { lookup } from '../../rules/core/table';
import { ITEM_TYPES } from '../../rules/heroes/definitions';
import { ifLegal, type Policy } from './policy';
import { fightShowdownAtRandom } from './showdowns';

/** The chance, each time it may act, that it does. */
const ACTS_PERCENT = 50;
/** Most of its orders stay this many tiles from whoever gets them, and the rest go anywhere. */
const SHORT_WALK_TILES = 2;
const SHORT_WALKS_PERCENT = 90;

function tileNear({ map }: Battle, random: Random, { column, row }: Tile): Tile {
  if (!rollChance(random, SHORT_WALKS_PERCENT)) {
    const { columns, rows } = sizeOf(map);
    return { column: rollBetween(random, 0, columns - 1), row: rollBetween(random, 0, rows - 1) };
  }
  const step = (): number => rollBetween(random, -SHORT_WALK_TILES, SHORT_WALK_TILES);
  return { column: column + step(), row: row + step() };
}

function anyAiming(battle: Battle, random: Random): Aiming {
  const unit = pickOne(random, [...battle.units.values()]);
  const point = centreOf(tileNear(battle, random, tileAt(unit)));
  return pickOne(random, [{}, { targetId: unit.id }, { point }]);
}

type ListCandidates = (battle: Battle, random: Random) => BattleCommand[];

function forTowers(
  conceive: (tower: Tower, battle: Battle, random: Random) => BattleCommand[],
): ListCandidates {
  return (battle, random) =>
    battle.state.towers.flatMap((tower) => conceive(tower, battle, random));
}

/** Commands of each type that might be legal. The compiler sees to it that no type is forgotten. */
const CANDIDATE_COMMANDS: Readonly<
  Record<Exclude<CommandType, 'giveUp' | 'pick' | 'chooseCard'>, ListCandidates>
> = {
  callWave: () => [{ type: 'callWave' }],
  challenge: ({ state }) => state.heroes.map(({ id }) => ({ type: 'challenge', unitId: id })),
  commission: ({ catalogue }) =>
    Object.keys(catalogue.commissions).map((commissionId) => ({
      type: 'commission',
      commissionId,
    })),
  reroll: () => [{ type: 'reroll' }],
  move: (battle, random) =>
    battle.state.heroes.map(({ id, home }) => ({
      type: 'move',
      unitId: id,
      tile: tileNear(battle, random, home),
    })),
  buy: ({ state }) =>
    state.heroes.flatMap(({ id }) =>
      ITEM_TYPES.map((itemType) => ({ type: 'buy', unitId: id, itemType })),
    ),
  playCard: (battle, random) =>
    battle.state.piles.hand.map(({ id }) => ({
      type: 'playCard',
      pileCardId: id,
      ...anyAiming(battle, random),
    })),
  discard: ({ state }) => state.piles.hand.map(({ id }) => ({ type: 'discard', pileCardId: id })),
  cast: (battle, random) =>
    battle.state.skills.map(({ skillId }) => ({
      type: 'cast',
      skillId,
      ...anyAiming(battle, random),
    })),
  usePotion: (battle, random) =>
    battle.state.potions.map((_, pocket) => ({
      type: 'usePotion',
      pocket,
      ...anyAiming(battle, random),
    })),
  build: (battle) =>
    battle.map.slots.flatMap((_, slot) =>
      firstTowers(battle).map(({ id }) => ({ type: 'build', slot, towerId: id })),
    ),
  upgrade: forTowers(({ slot, defId }, { catalogue }) =>
    lookup(catalogue.towers, defId).upgrades.map((towerId) => ({ type: 'upgrade', slot, towerId })),
  ),
  buyAbility: forTowers(({ slot, defId }, { catalogue }) =>
    lookup(catalogue.towers, defId).abilities.map(({ id }) => ({
      type: 'buyAbility',
      slot,
      abilityId: id,
    })),
  ),
  sell: forTowers(({ slot }) => [{ type: 'sell', slot }]),
  rally: forTowers((tower, battle, random) => [
    { type: 'rally', slot: tower.slot, point: centreOf(tileNear(battle, random, tileAt(tower))) },
  ]),
  prioritise: forTowers(({ slot }) =>
    PRIORITIES.map((priority) => ({ type: 'prioritise', slot, priority })),
  ),
};

/** Does anything legal, except give up. */
export function randomPolicy(random: Random): Policy {
  const fightShowdown = fightShowdownAtRandom(random);
  return (battle) => {
    const { pick, showdown, piles } = battle.state;
    if (piles.choice)
      return { type: 'chooseCard', pileCardId: pickOne(random, piles.choice.cards).id };
    if (showdown) return fightShowdown(battle);
    if (pick) return { type: 'pick', offer: pickOne(random, [...pick.offers.keys(), null]) };
    if (!rollChance(random, ACTS_PERCENT)) return undefined;
    const commands = pickOne(random, Object.values(CANDIDATE_COMMANDS))(battle, random);
    return commands.length > 0 ? ifLegal(battle, pickOne(random, commands)) : undefined;
  };
}
