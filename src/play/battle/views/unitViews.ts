import { ticksToReturn } from '../../../rules/battle/actors/heroes';
import { compareInBattle, sheetInBattle } from '../../../rules/battle/actors/heroSheet';
import type { Battle } from '../../../rules/battle/battle';
import { arenaBossOf } from '../../../rules/battle/bosses/fight';
import { TICKS_PER_SECOND } from '../../../rules/battle/clock';
import { armourOf, isStunned, offspringOf } from '../../../rules/battle/combat/qualities';
import { enemyDamageOf, weaponOf } from '../../../rules/battle/combat/weapons';
import { rerollTerms } from '../../../rules/battle/orders/shopOrders';
import { refusalOf } from '../../../rules/battle/simulation';
import type { HeroUnit } from '../../../rules/battle/units';
import { TILE_UNITS } from '../../../rules/core/geometry';
import { lookup } from '../../../rules/core/table';
import type { Combatant } from '../../../rules/effects/combatant';
import type { Armour } from '../../../rules/effects/damage';
import type { ItemComparison } from '../../../rules/heroes/comparison';
import { ITEM_TYPES, type Hero, type ItemType } from '../../../rules/heroes/definitions';
import { createItem } from '../../../rules/heroes/equipment';
import { lookOf, type Look } from '../../../rules/heroes/look';
import type { HeroSheet } from '../../../rules/heroes/sheet';
import { ownerReader } from '../../../rules/battle/orders/cardPreviews';
import type { ScenePower } from '../../../scene/duel';
import { describePowers } from '../../printed';
import { wholeSeconds } from './progressViews';
import type { Resource } from '../../../rules/effects/statuses';

export interface MemberView {
  readonly unitId: number;
  readonly name: string;
  /** The first gives its epithet. */
  readonly traits?: readonly string[];
  readonly look: Look;
  readonly hp: number;
  readonly maxHp: number;
  readonly stanceCardId: string | null;
  readonly resource?: { readonly status: Resource; readonly amount: number };
  /** Until a downed hero returns, if it will. */
  readonly returnSeconds: number | null;
}

function memberView(battle: Battle, unit: HeroUnit): MemberView {
  const ticks = ticksToReturn(battle, unit);
  // Only cards spend a class's resource, so a battle without them does not show it.
  const { resource } = lookup(battle.catalogue.classes, unit.hero.class_id);
  const status = battle.setup.cards ? resource?.status : undefined;
  return {
    unitId: unit.id,
    name: unit.hero.hero_display_name,
    traits: unit.hero.traits,
    look: lookOf(unit.hero),
    hp: unit.hp,
    maxHp: unit.maxHp,
    resource: status && { status, amount: unit.statuses[status] },
    stanceCardId: unit.stance?.cardId ?? null,
    returnSeconds: ticks === null ? null : wholeSeconds(ticks),
  };
}

export function partyView(battle: Battle): readonly MemberView[] {
  return battle.state.heroes.map((unit) => memberView(battle, unit));
}

export interface HeroView extends MemberView {
  readonly hero: Hero;
  readonly sheet: HeroSheet;
  readonly block: number;
  readonly statuses: Combatant['statuses'];
  readonly powers: readonly ScenePower[];
}

export function heroView(battle: Battle, unitId: number): HeroView | null {
  const unit = battle.units.get(unitId);
  if (unit?.kind !== 'hero') return null;
  return {
    ...memberView(battle, unit),
    hero: { ...unit.hero, equipment: { ...unit.hero.equipment } },
    sheet: sheetInBattle(battle, unit),
    block: unit.block,
    statuses: { ...unit.statuses },
    powers: describePowers(unit.powers, ownerReader(battle, unit.id)),
  };
}

export interface ShopView {
  readonly offers: readonly {
    readonly type: ItemType;
    readonly itemId: string;
    readonly price: number;
    readonly affordable: boolean;
    /** One for each hero. */
    readonly comparisons: readonly ItemComparison[];
  }[];
  readonly reroll: {
    readonly free: number;
    readonly cost: number;
    readonly affordable: boolean;
    readonly isBarred?: boolean;
  };
}

export function shopView(battle: Battle, unitId: number): ShopView | null {
  const { shop, heroes } = battle.state;
  if (!shop) return null;
  const isBarred = Boolean(battle.setup.terms?.rerollsBarred);
  return {
    offers: ITEM_TYPES.map((type) => ({
      type,
      itemId: shop.offers[type],
      price: lookup(battle.catalogue.items, shop.offers[type]).price,
      affordable: refusalOf(battle, { type: 'buy', unitId, itemType: type }) !== 'notEnoughGold',
      comparisons: heroes.map((unit) =>
        compareInBattle(battle, unit, createItem(shop.offers[type])),
      ),
    })),
    reroll: {
      ...rerollTerms(battle),
      affordable: !isBarred && refusalOf(battle, { type: 'reroll' }) !== 'notEnoughGold',
      ...(isBarred && { isBarred }),
    },
  };
}

export interface EnemyView extends Armour {
  readonly enemyId: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: number;
  readonly attacksPerSecond: number;
  /** In tiles a second, and tiles. */
  readonly speed: number;
  readonly range: number;
  /** How many of its boss phases have begun. */
  readonly phase: number;
  /** It is a boss that uses its powers. */
  readonly isInArena: boolean;
  readonly leavesOffspring: boolean;
  readonly isEnraged: boolean;
  readonly isStunned: boolean;
  readonly mutations: readonly string[];
  readonly block: number;
  readonly statuses: Combatant['statuses'];
}

export function enemyView(battle: Battle, unitId: number): EnemyView | null {
  const enemy = battle.units.get(unitId);
  const weapon = enemy && weaponOf(battle, enemy);
  if (enemy?.kind !== 'enemy' || !weapon) return null;
  return {
    ...armourOf(battle, enemy),
    enemyId: enemy.defId,
    hp: enemy.hp,
    maxHp: enemy.maxHp,
    damage: enemyDamageOf(enemy, weapon),
    attacksPerSecond: TICKS_PER_SECOND / weapon.period,
    speed: (enemy.speed * TICKS_PER_SECOND) / TILE_UNITS,
    range: enemy.attackRange / TILE_UNITS,
    phase: enemy.phase,
    isInArena: enemy === arenaBossOf(battle),
    leavesOffspring: offspringOf(battle, enemy) !== null,
    isEnraged: enemy.rageSeconds > 0,
    isStunned: isStunned(battle, enemy),
    mutations: enemy.mutations,
    block: enemy.block,
    statuses: { ...enemy.statuses },
  };
}
