import { firstTowers, towerAt, towerPrice } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import type { BattleCommand } from '../../rules/battle/commands';
import type { TowerKind } from '../../rules/battle/definitions';
import { centreOf, type Tile } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { bestOf, type Policy } from '../battle/policy';
import { standingPosts, type Post } from './firepower';
import { isAtTowerLimit } from '../../rules/battle/orders/towerOrders';

/** A new tower, an upgrade or an ability, as the change that it makes on its slot. */
export interface Purchase {
  readonly command: BattleCommand;
  readonly price: number;
  readonly before: Post | undefined;
  readonly after: Post;
}

/** What a kind of ground makes of towers. The planner does the rest. */
export interface Defence {
  /** Gives what a purchase would add to the towers that stand, in any unit. */
  readonly appraiser: (battle: Battle, standing: readonly Post[]) => (purchase: Purchase) => number;
  /** Appraisals are kept until this changes, or something is bought. */
  readonly outlook: (battle: Battle) => number;
  /** It saves up rather than buy what gives under this share of the best for its gold. */
  readonly leastShare: (battle: Battle) => number;
}

interface Offer extends Purchase {
  /** For each gold. */
  readonly worth: number;
}

function builds(battle: Battle, slot: number, site: Tile, only?: TowerKind): Purchase[] {
  if (isAtTowerLimit(battle)) return [];
  const { banned = [] } = battle.setup.towers;
  const allowed = firstTowers(battle).filter(
    ({ kind }) => !banned.includes(kind) && (!only || kind === only),
  );
  return allowed.map((def) => ({
    command: { type: 'build', slot, towerId: def.id },
    price: towerPrice(battle, def),
    before: undefined,
    after: { slot, def, abilities: 0, ...centreOf(site) },
  }));
}

function upgrades(battle: Battle, before: Post): Purchase[] {
  const next = before.def.upgrades.map((id) => lookup(battle.catalogue.towers, id));
  return next
    .filter(({ level }) => level <= battle.setup.towers.maxLevel)
    .map((def) => ({
      command: { type: 'upgrade', slot: before.slot, towerId: def.id },
      price: towerPrice(battle, def),
      before,
      after: { ...before, def, abilities: 0 },
    }));
}

function abilities(battle: Battle, before: Post): Purchase[] {
  const owned = towerAt(battle, before.slot)?.abilities ?? [];
  return before.def.abilities
    .filter(({ id }) => !owned.includes(id))
    .map((ability) => ({
      command: { type: 'buyAbility', slot: before.slot, abilityId: ability.id },
      price: towerPrice(battle, ability),
      before,
      after: { ...before, abilities: before.abilities + 1 },
    }));
}

function offersIn(battle: Battle, defence: Defence, only?: TowerKind): Offer[] {
  const standing = standingPosts(battle);
  const gainOf = defence.appraiser(battle, standing);
  const purchases = battle.map.slots.flatMap((site, slot) => {
    const post = standing.find((each) => each.slot === slot);
    return post
      ? [...upgrades(battle, post), ...abilities(battle, post)]
      : builds(battle, slot, site, only);
  });
  return purchases.map((purchase) => ({ worth: gainOf(purchase) / purchase.price, ...purchase }));
}

/** Puts gold into whichever tower, upgrade or ability gives most for it. */
export function planTowers(defence: Defence, only?: TowerKind): Policy {
  let known = { key: '', offers: [] as readonly Offer[] };
  return (battle) => {
    const { towers, gold } = battle.state;
    const key = `${sumOf(towers, (tower) => tower.spent)}:${defence.outlook(battle)}`;
    if (key !== known.key) known = { key, offers: offersIn(battle, defence, only) };
    const ideal = bestOf(known.offers)?.worth ?? 0;
    const affordable = known.offers.filter(({ price }) => price <= gold);
    return bestOf(affordable, ideal * defence.leastShare(battle))?.command;
  };
}
