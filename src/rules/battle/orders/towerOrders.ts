import { centreOf, fromPixels, isWithin, stepToward, tileAt } from '../../core/geometry';
import { isOpen } from '../../core/grid';
import { find, lookup } from '../../core/table';
import { postOf, squadOf } from '../actors/soldiers';
import { demolish, outfit, sellRefund, towerAt, towerPrice } from '../actors/towers';
import { enlist, takeId, type Battle } from '../battle';
import { releaseLock } from '../combat/locks';
import { towerRangeOf } from '../combat/targeting';
import type { TowerDef } from '../definitions';
import { nearestOnTracks } from '../ground/lanes';
import { announceToParty, changeGold } from '../party';
import { createBody, type Tower } from '../units';
import type { OrderRules, Plan } from './orderRule';

function withTower(
  battle: Battle,
  slot: number,
  plan: (tower: Tower, def: TowerDef) => Plan,
): Plan {
  const tower = towerAt(battle, slot);
  return tower ? plan(tower, lookup(battle.catalogue.towers, tower.defId)) : 'noTower';
}

/** Pays for an improvement, which `improve` makes on the tower that it returns. */
function purchase(battle: Battle, goods: { readonly cost: number }, improve: () => Tower): Plan {
  const price = towerPrice(battle, goods);
  if (battle.state.gold < price) return 'notEnoughGold';
  return () => {
    changeGold(battle, -price, 'tower');
    const tower = improve();
    tower.spent += price;
    outfit(battle, tower);
  };
}

/** Triggers hear of each slot once, so building and selling cannot set them off without end. */
function announceFirstBuild(battle: Battle, slot: number): void {
  const { usedSlots } = battle.state;
  if (usedSlots.includes(slot)) return;
  usedSlots.push(slot);
  announceToParty(battle, 'towerBuilt');
}

export function isAtTowerLimit({ setup, state }: Battle): boolean {
  return state.towers.length >= (setup.terms?.towerLimit ?? Infinity);
}

type Type = 'build' | 'upgrade' | 'buyAbility' | 'sell' | 'rally' | 'prioritise';

export const TOWER_ORDERS: OrderRules<Type> = {
  build(battle, { slot, towerId }) {
    const tile = battle.map.slots[slot];
    const def = find(battle.catalogue.towers, towerId);
    if (!tile) return 'noSuchSlot';
    if (towerAt(battle, slot)) return 'slotTaken';
    if (def?.level !== 1) return 'notOffered';
    if (isAtTowerLimit(battle)) return 'towerLimit';
    if (def.level > battle.setup.towers.maxLevel) return 'levelLocked';
    if (battle.setup.towers.banned?.includes(def.kind)) return 'towerBanned';
    return purchase(battle, def, () => {
      const site = centreOf(tile);
      const road = nearestOnTracks(battle.terrain.tracks, site);
      battle.emit({ type: 'towerBuilt', slot, towerId });
      announceFirstBuild(battle, slot);
      return enlist<Tower>(battle, battle.state.towers, {
        kind: 'tower',
        ...createBody(takeId(battle), 'party', site, 1),
        slot,
        defId: towerId,
        spent: 0,
        abilities: [],
        priority: 'first',
        rally: stepToward(site, road, fromPixels(def.range)),
      });
    });
  },
  upgrade: (battle, { slot, towerId }) =>
    withTower(battle, slot, (tower, def) => {
      if (!def.upgrades.includes(towerId)) return 'notOffered';
      const next = lookup(battle.catalogue.towers, towerId);
      if (next.level > battle.setup.towers.maxLevel) return 'levelLocked';
      return purchase(battle, next, () => {
        tower.defId = towerId;
        battle.emit({ type: 'towerUpgraded', slot, towerId });
        return tower;
      });
    }),
  buyAbility: (battle, { slot, abilityId }) =>
    withTower(battle, slot, (tower, def) => {
      const ability = def.abilities.find(({ id }) => id === abilityId);
      if (!ability) return 'notOffered';
      if (tower.abilities.includes(abilityId)) return 'alreadyOwned';
      return purchase(battle, ability, () => {
        tower.abilities.push(abilityId);
        battle.emit({ type: 'abilityBought', slot, abilityId });
        return tower;
      });
    }),
  sell: (battle, { slot }) =>
    withTower(battle, slot, (tower) => () => {
      changeGold(battle, sellRefund(battle, tower), 'refund');
      demolish(battle, tower);
      battle.emit({ type: 'towerSold', slot, towerId: tower.defId });
    }),
  rally: (battle, { slot, point }) =>
    withTower(battle, slot, (tower, def) => {
      const at = { x: Math.round(point.x), y: Math.round(point.y) };
      if (!def.garrison) return 'noGarrison';
      if (!isWithin(at, tower, fromPixels(towerRangeOf(battle, def, tower)))) return 'outOfRange';
      if (!isOpen(battle.terrain.ground, tileAt(at))) return 'tileBlocked';
      return () => {
        tower.rally = at;
        squadOf(battle, tower).forEach((soldier, rank) => {
          releaseLock(battle, soldier);
          soldier.post = postOf(at, rank);
        });
        battle.emit({ type: 'rallied', slot, at });
      };
    }),
  prioritise: (battle, { slot, priority }) =>
    withTower(battle, slot, (tower) => () => {
      tower.priority = priority;
    }),
};
