import {
  figuresOf,
  figuresWith,
  type TowerFigures,
} from '../../../rules/battle/actors/towerFigures';
import {
  firstTowers,
  sellRateOf,
  sellRefund,
  towerAt,
  towerPrice,
} from '../../../rules/battle/actors/towers';
import type { Battle } from '../../../rules/battle/battle';
import type { BattleRefusal } from '../../../rules/battle/commands';
import type { TowerDef } from '../../../rules/battle/definitions';
import type { Priority } from '../../../rules/battle/fieldVocabulary';
import { ownerReader } from '../../../rules/battle/orders/cardPreviews';
import { refusalOf } from '../../../rules/battle/simulation';
import type { Tower } from '../../../rules/battle/units';
import { centreOf, type Point } from '../../../rules/core/geometry';
import type { Phrase } from '../../../rules/core/phrase';
import { lookup } from '../../../rules/core/table';
import { describePerks } from '../../../rules/effects/describe';

export interface Goods {
  readonly id: string;
  readonly price: number;
  readonly refusal: BattleRefusal | undefined;
}

export interface TowerOffer extends Goods {
  readonly figures: TowerFigures;
}

export interface AbilityOffer extends TowerOffer {
  readonly effects: readonly Phrase[];
}

export interface TowerView {
  readonly id: string;
  readonly figures: TowerFigures;
  readonly abilities: readonly AbilityOffer[];
  /** The ids of the abilities that it has bought. */
  readonly owned: readonly string[];
  readonly refund: number;
  readonly sellRate: number;
  readonly priority: Priority;
  /** Where its rally flag stands, if it keeps soldiers. */
  readonly flag: Point | null;
}

export interface SlotView {
  readonly at: Point;
  readonly tower: TowerView | null;
  /** What can be built on an empty slot, or what its tower can become. */
  readonly offers: readonly TowerOffer[];
}

function towerView(battle: Battle, tower: Tower, def: TowerDef): TowerView {
  return {
    id: def.id,
    figures: figuresOf(battle, def, tower),
    abilities: def.abilities.map((ability) => ({
      id: ability.id,
      price: towerPrice(battle, ability),
      refusal: refusalOf(battle, { type: 'buyAbility', slot: tower.slot, abilityId: ability.id }),
      figures: figuresWith(battle, tower, ability),
      effects: describePerks(ability.perks, ownerReader(battle, tower.id)),
    })),
    owned: [...tower.abilities],
    refund: sellRefund(battle, tower),
    sellRate: sellRateOf(battle),
    priority: tower.priority,
    flag: def.garrison ? tower.rally : null,
  };
}

export function slotView(battle: Battle, slot: number): SlotView | null {
  const tile = battle.map.slots[slot];
  if (!tile) return null;
  const at = centreOf(tile);
  const tower = towerAt(battle, slot);
  const offerOf = (def: TowerDef): TowerOffer => ({
    id: def.id,
    price: towerPrice(battle, def),
    refusal: refusalOf(battle, { type: tower ? 'upgrade' : 'build', slot, towerId: def.id }),
    figures: figuresOf(battle, def, tower),
  });
  if (!tower) return { at, tower: null, offers: firstTowers(battle).map(offerOf) };
  const { towers } = battle.catalogue;
  const def = lookup(towers, tower.defId);
  const offers = def.upgrades.map((id) => offerOf(lookup(towers, id)));
  return { at, tower: towerView(battle, tower, def), offers };
}
